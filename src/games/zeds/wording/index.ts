import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { danger } from './danger.ts';
import { ending } from './ending.ts';
import { hand } from './hand.ts';
import { hint } from './hints.ts';
import { news } from './news.ts';
import { heading, prompt } from './panel.ts';
import { guardDue, roadCount } from './setting.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';
import { topics } from './topics.ts';

export function wording(pack: Pack): Omit<Wording<View, Event>, 'dm'> {
  return {
    narrate: (event, names) => narrate(pack, event, names),
    news: (events, names) => news(pack, events, names),
    heading: (view) => heading(pack, view),
    task: (question) => t('task', { question }),
    prompt: (view) => prompt(pack, view),
    hint: (view, chosen) => hint(pack, view, chosen),
    danger: (view) => danger(pack, view),
    board: (view) => board(pack, view),
    hand: (view) => hand(pack, view),
    caption: (scene, view) => caption(pack, scene, view),
    tips: (view, events) => tips(pack, view, events),
    ending: (view) => ending(pack, view),
    primer: message('primer', { roads: roadCount(pack), due: guardDue(pack, {}) }),
    topics: topics(pack),
  };
}
