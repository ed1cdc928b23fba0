import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { danger } from './danger.ts';
import { ending } from './ending.ts';
import { dm, hand } from './hand.ts';
import { hint } from './hints.ts';
import { news } from './news.ts';
import { prompt } from './prompt.ts';
import { primerOf, topicsOf } from './rules-pages.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';

const QUESTIONS = ['character', 'show', 'tie', 'pack', 'terms', 'offer'] as const;

export function wording(pack: Pack): Wording<View, Event> {
  return {
    narrate: (event, names) => narrate(pack, event, names),
    news: (events, names, reader) => news(pack, events, names, reader),
    heading: ({ position }) =>
      position.players.length === 0 ? t('heading-choosing') : t('heading-round', { round: position.round }),
    task: (question) => t(`task-${QUESTIONS.find((known) => known === question) ?? 'turn'}`),
    prompt: (view, names) => prompt(pack, view, names),
    danger: (view) => danger(pack, view),
    board: (view, names) => board(pack, view, names),
    hand: (view) => hand(pack, view),
    dm: (view, events) => dm(pack, view, events),
    caption: (scene, view, names) => caption(pack, scene, view, names),
    tips: (view, events) => tips(pack, view, events),
    hint: (view, chosen) => hint(pack, view, chosen),
    ending: (view, names) => ending(pack, view, names),
    primer: primerOf(pack),
    topics: topicsOf(pack),
  };
}
