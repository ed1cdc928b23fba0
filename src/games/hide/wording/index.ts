import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';
import { board, heading } from './board.ts';
import { caption } from './captions.ts';
import { ending } from './ending.ts';
import { dm, hand } from './hand.ts';
import { prompt, task } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';

export const wording: Omit<Wording<View, Event>, 'news'> = {
  narrate,
  heading,
  task,
  prompt,
  board,
  hand,
  dm,
  caption,
  tips,
  ending,
  primer,
  topics,
};
