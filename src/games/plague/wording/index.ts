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

export const wording: Wording<View, Event> = {
  narrate,
  news,
  heading,
  task: (question) => t(question === 'horde' ? 'task-zombies' : 'task-humans'),
  prompt,
  hint,
  danger,
  board,
  hand,
  // No player has a secret, so no event is private and nothing calls for this.
  dm: hand,
  caption,
  tips,
  ending,
  primer,
  topics,
};
