import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';
import { board, caption, hand } from './board.ts';
import { ending, heading } from './position.ts';
import { prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';

export const wording: Omit<Wording<View, Event>, 'dm'> = {
  narrate,
  heading,
  task: (question) => (question === 'horde' ? 'to move the zombies' : 'to move their humans'),
  prompt,
  board,
  hand,
  // No player has a secret.
  caption,
  tips,
  ending,
  primer,
  topics,
};
