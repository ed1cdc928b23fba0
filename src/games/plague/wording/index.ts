import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { danger } from './danger.ts';
import { ending } from './story/ending.ts';
import { hand } from './hand.ts';
import { hint } from './hint.ts';
import { heading } from './position.ts';
import { prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story/log.ts';
import { news } from './story/news.ts';
import { tips } from './tips.ts';
import type { Pack } from '../pack/index.ts';

export function wording(pack: Pack): Wording<View, Event> {
  return {
    narrate: (event, names) => narrate(pack, event, names),
    news: (events, names, reader) => news(pack, events, names, reader),
    heading: (view) => heading(pack, view),
    task: (question) => t(question === 'horde' ? 'task-zombies' : 'task-humans'),
    prompt: (view) => prompt(pack, view),
    hint: (view, chosen) => hint(pack, view, chosen),
    danger: (view) => danger(pack, view),
    board: (view, names) => board(pack, view, names),
    hand: (view) => hand(pack, view),
    // No player has a secret, so no event is private and nothing calls for this.
    dm: (view) => hand(pack, view),
    caption: (scene, view) => caption(pack, scene, view),
    tips: (view, events) => tips(pack, view, events),
    ending: (view, names) => ending(pack, view, names),
    primer: primer(pack),
    topics: topics(pack),
  };
}
