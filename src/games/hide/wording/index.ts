import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { View } from '../view.ts';
import { board, heading } from './board.ts';
import { caption } from './captions.ts';
import { ending } from './story/ending.ts';
import { dm, hand } from './hand.ts';
import { news } from './story/news.ts';
import { danger } from './turn/danger.ts';
import { prompt, task } from './turn/prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story/narrate.ts';
import { tips } from './turn/tips.ts';

export const wording: Wording<View, Event> = {
  narrate,
  news,
  heading,
  task,
  prompt,
  danger,
  board,
  hand,
  dm,
  caption,
  tips,
  ending,
  primer,
  topics,
};
