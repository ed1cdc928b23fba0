import { expect, test } from 'vitest';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { newest, zeds } from './packs.ts';
import { siege } from './siege.ts';

test('at chat pace, command passes after every second turn', () => {
  const scene = siege({ units: 'hunt centre', pace: 'chat', deck: ['gun-club', 'rats', 'damp', 'harvest'] });
  const commands = [1, 2, 3, 4].map(() => zeds.crew(scene.play('end').match.state));
  expect(commands).toEqual([0, 1, 1, 2]);
});

test.each([
  ['chat', [0, 0, 1, 1]],
  ['printed', [1, 2, 3, 4]],
] as const)('at %s pace, command runs so past a turn with no Actions', (pace, commands) => {
  const scene = siege({
    units: 'schmidt centre',
    cup: [],
    deck: ['brains-1', 'gun-club', 'rats', 'damp'],
    ...(pace === 'chat' && { pace }),
  });
  expect(commands.map(() => zeds.crew(scene.play('end').match.state))).toEqual(commands);
});

test('chat pace changes nothing else, and is kept in a save', () => {
  const [printed, chat] = ['printed', 'chat'].map((pace) =>
    playout(newest, setupFor(newest, 'standard', 4, { pace }), 1, () => 'random'),
  );
  expect(chat.events).toEqual(printed.events);
  const { handovers } = chat.state.position;
  expect(newest.saves.schema.parse(chat.state).position).toEqual({
    ...printed.state.position,
    pace: 'chat',
    handovers,
  });
});
