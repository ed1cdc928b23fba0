import type { Lesson } from '../../engine/index.ts';
import { message } from './locales/index.ts';

const RIVAL = 1;

export const lesson: Lesson = {
  pack: 'hide-lesson-1',
  players: 2,
  seed: 2,
  steps: [
    {
      title: message('lesson-hide'),
      text: message('lesson-hide.text'),
      move: 'play cellar shop',
      replies: [
        { seat: RIVAL, move: 'play cupboard car' },
        { seat: RIVAL, move: 'play cupboard market' },
      ],
    },
    {
      title: message('lesson-noise'),
      text: message('lesson-noise.text'),
      answer: message('lesson-noise.answer'),
      move: 'play cellar car',
    },
    {
      title: message('lesson-fight'),
      text: message('lesson-fight.text'),
      move: 'play cellar axe',
      replies: [
        { seat: RIVAL, move: 'play cupboard car' },
        { seat: RIVAL, move: 'play cupboard market' },
      ],
    },
    {
      title: message('lesson-tie'),
      text: message('lesson-tie.text'),
      move: 'play locker shop',
      replies: [{ seat: RIVAL, move: 'keep bite-2' }],
    },
    {
      title: message('lesson-risk'),
      text: message('lesson-risk.text'),
      answer: message('lesson-risk.answer'),
      move: 'play locker bat',
    },
  ],
  closing: message('lesson-closing'),
};
