import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { danger } from './danger.ts';
import { ending } from './ending.ts';
import { hand } from './hand.ts';
import { news } from './news.ts';
import { heading, prompt } from './panel.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';
import { topics } from './topics.ts';

export const wording: Omit<Wording<View, Event>, 'dm'> = {
  narrate,
  news,
  heading,
  task: (question) => t('task', { question }),
  prompt,
  danger,
  board,
  hand,
  caption,
  tips,
  ending,
  primer: message('primer'),
  topics,
};
