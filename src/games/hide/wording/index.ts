import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import type { View } from '../view.ts';
import { board, heading } from './board.ts';
import { caption } from './captions.ts';
import { dm, hand } from './hand.ts';
import { primer, topics } from './rules-pages.ts';
import { ending } from './story/ending.ts';
import { narrate } from './story/narrate.ts';
import { news } from './story/news.ts';
import { danger } from './turn/danger.ts';
import { hint } from './turn/hint.ts';
import { prompt, task } from './turn/prompt.ts';
import { tips } from './turn/tips.ts';

export function wording(pack: Pack): Wording<View, Event> {
  return {
    narrate: (event, names) => narrate(pack, event, names),
    news: (events, names, reader) => news(pack, events, names, reader),
    heading,
    task: (question) => task(pack, question),
    prompt: (view, names) => prompt(pack, view, names),
    hint: (view, chosen) => hint(pack, view, chosen),
    danger: (view) => danger(pack, view),
    board: (view, names) => board(pack, view, names),
    hand: (view) => hand(pack, view),
    dm: (view) => dm(pack, view),
    caption: (scene, view, names) => caption(pack, scene, view, names),
    tips: (view, events) => tips(pack, view, events),
    ending: (view, names) => ending(pack, view, names),
    primer,
    topics: topics(pack),
  };
}
