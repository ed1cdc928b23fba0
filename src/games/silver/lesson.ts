import type { Lesson } from '../../engine/index.ts';
import { message } from './locales/index.ts';

export const lesson: Lesson = {
  pack: 'silver-lesson-1',
  players: 1,
  seed: 1,
  steps: [
    {
      title: message('lesson-walk'),
      text: message('lesson-walk.text'),
      move: 'move b19',
    },
    {
      title: message('lesson-door'),
      text: message('lesson-door.text'),
      move: 'open b19',
      dice: [2],
    },
    {
      title: message('lesson-inside'),
      text: message('lesson-inside.text'),
      move: 'move b18',
    },
    {
      title: message('lesson-loot'),
      text: message('lesson-loot.text'),
      move: 'loot',
    },
    {
      title: message('lesson-end'),
      text: message('lesson-end.text'),
      move: 'end',
    },
    {
      title: message('lesson-run'),
      text: message('lesson-run.text'),
      move: 'dash to bridge',
      dice: [5],
    },
    {
      title: message('lesson-fight'),
      text: message('lesson-fight.text'),
      move: 'fight z1',
      dice: [2, 6],
    },
    {
      title: message('lesson-streets'),
      text: message('lesson-streets.text'),
      move: 'dash to bridge',
      dice: [3],
    },
    {
      title: message('lesson-escape'),
      text: message('lesson-escape.text'),
      move: 'dash to bridge',
    },
  ],
  closing: message('lesson-closing'),
};
