import { expect, test } from 'vitest';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { silver as ruleset } from '../../../src/games/silver/index.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';
import { position } from '../../support/position.ts';
import { components, grid } from './city.ts';

const game = builtIn(ruleset, 'silver-2');
const second = builtInComponents(ruleset, 'silver-2');

test('keeps every id of the first, and what the rulebook prints', () => {
  for (const kind of [
    'buildings',
    'characters',
    'items',
    'indoor',
    'looting',
    'events',
    'missions',
    'tokens',
  ])
    expect(Object.keys(second[kind])).toEqual(Object.keys(components[kind]));
  const printed = ({ infection, noTime, zombieFigures, fists, items, tracks }) => [
    [infection, noTime, zombieFigures, fists, tracks.full.last],
    Object.values(items).map(({ stock }) => stock),
    tracks.full.marks.map(({ round }) => round),
  ];
  expect(printed(second)).toEqual(printed(components));
});

test.each([
  ['bridge-standing', 'posted', second.exits.bridge.guards[0]],
  ['bridge-standing', 'none', 0],
  ['bridge-destroyed', 'posted', 0],
])('seeing %s with guards %s brings out %i zombies', (card, guards, count) => {
  const match = position(game, { options: { guards } });
  match.play(0, 'pick pilot');
  const now = match.state.position;
  now.sites.fill('clear');
  now.players[0].cell = grid.cell('C20');
  match.state.piles.exits.bridge.faceDown = [card];
  match.play(0, 'move f20');
  expect(match.state.position.exits.bridge.card).toBe(card);
  expect(match.state.position.zombies.filter(({ stays }) => stays)).toHaveLength(count);
});

test.each(Object.keys({ ...game.levels, ...game.baselines }))('%s plays a game to its end', (strategy) => {
  const { state } = playout(game, setupFor(game, 'standard', 1), 1, () => strategy);
  expect(game.outcome(state).score).toBeGreaterThanOrEqual(0);
});
