import { expect, test } from 'vitest';
import { zeds } from '../../../src/games/zeds/index.ts';
import { siege, type Scene } from './siege.ts';

const promptOf = (scene: Scene) => zeds.wording.prompt(siege(scene).game.view(0), String);

test('Zeds next to the Centre are a step from winning, whoever stands in it', () => {
  const prompt = promptOf({ units: 'hunt centre', foes: 'choir f1, nurses m5' });
  expect(prompt).toContain('F1: **one more step and you lose**');
  expect(prompt).toContain('M5: nobody in the way');
});

test('a card without Actions says so, and is told apart from Actions spent', () => {
  const scene = siege({ units: 'hunt centre, veterans centre', deck: ['brains-1', 'pantry'] }).play('end');
  expect(scene.story()).toContain('This card gives no Actions');
  expect(promptOf({ events: ['brains-1'], actions: 0 })).toContain('This card gives no Actions');
  expect(promptOf({ actions: 0 })).toContain('No Actions left');
});

test('The Last Ditch says what it stopped', () => {
  const scene = siege({ foes: 'choir f1', held: ['last-ditch'] }).march('forest');
  expect(scene.story()).toContain('keeps the Zeds out of the Town Centre');
});
