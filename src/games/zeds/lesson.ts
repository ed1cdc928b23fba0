import type { Lesson } from '../../engine/index.ts';
import { message } from './locales/index.ts';

export const lesson: Lesson = {
  pack: 'zeds-lesson-1',
  players: 1,
  seed: 1,
  steps: [
    {
      title: message('lesson-block'),
      text: message('lesson-block.text'),
      move: 'move veterans h1',
    },
    {
      title: message('lesson-fire'),
      text: message('lesson-fire.text'),
      move: 'fire veterans h2',
      dice: [5, 5],
    },
    {
      title: message('lesson-cover'),
      text: message('lesson-cover.text'),
      move: 'barricade hunt',
      dice: [4, 5],
    },
    {
      title: message('lesson-attack'),
      text: message('lesson-attack.text'),
      move: 'attack hunt f3',
      dice: [5, 5],
    },
    {
      title: message('lesson-watch'),
      text: message('lesson-watch.text'),
      move: 'move veterans m1',
    },
    {
      title: message('lesson-forage'),
      text: message('lesson-forage.text'),
      move: 'forage veterans',
      dice: [6],
    },
  ],
  closing: message('lesson-closing'),
};
