import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { hand } from './hand.ts';
import { ending, heading } from './position.ts';
import { prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';

/** No player has a secret, so there is no DM to word. */
export const wording: Omit<Wording<View, Event>, 'news' | 'dm'> = {
  narrate,
  heading,
  task: (question) => t(question === 'horde' ? 'task-zombies' : 'task-humans'),
  prompt,
  board,
  hand,
  caption,
  tips,
  ending,
  primer,
  topics,
};
