import type { Lesson } from '../../engine/index.ts';
import { message } from './locales/index.ts';

const HORDE = 1;

export const lesson: Lesson = {
  pack: 'plague-lesson-1',
  players: 2,
  seed: 1,
  steps: [
    {
      title: message('lesson-walk'),
      text: message('lesson-walk.text'),
      move: 'head ada dresser',
    },
    {
      title: message('lesson-search'),
      text: message('lesson-search.text'),
      move: 'search ada',
      replies: [{ seat: HORDE, move: 'advance' }],
    },
    {
      title: message('lesson-fight'),
      text: message('lesson-fight.text'),
      move: 'attack ada z1',
      dice: [5],
    },
    {
      title: message('lesson-leave'),
      text: message('lesson-leave.text'),
      move: 'move ada j6',
      replies: [{ seat: HORDE, move: 'advance' }],
    },
    {
      title: message('lesson-bar'),
      text: message('lesson-bar.text'),
      move: 'barricade ada side-door',
    },
    {
      title: message('lesson-run'),
      text: message('lesson-run.text'),
      move: 'head ada car',
      replies: [{ seat: HORDE, move: 'advance' }],
    },
    {
      title: message('lesson-door'),
      text: message('lesson-door.text'),
      move: 'head ada car',
    },
    {
      title: message('lesson-board'),
      text: message('lesson-board.text'),
      move: 'board ada',
      replies: [{ seat: HORDE, move: 'advance' }],
    },
    {
      title: message('lesson-start'),
      text: message('lesson-start.text'),
      move: 'start ada',
      dice: [6],
    },
  ],
  closing: message('lesson-closing'),
};
