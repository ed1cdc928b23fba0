import type { Wording } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { danger } from './danger.ts';
import { ending } from './ending.ts';
import { dm, hand } from './hand.ts';
import { news } from './news.ts';
import { prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';

const QUESTIONS = ['character', 'show', 'tie', 'pack', 'terms', 'offer'] as const;

export const wording: Wording<View, Event> = {
  narrate,
  news,
  heading: ({ position }) =>
    position.players.length === 0 ? t('heading-choosing') : t('heading-round', { round: position.round }),
  task: (question) => t(`task-${QUESTIONS.find((known) => known === question) ?? 'turn'}`),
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
