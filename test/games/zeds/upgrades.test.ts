import { readdirSync, readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { effectAt } from '../../../src/games/zeds/pack/cards.ts';
import { upgradeEvent, upgradeState } from '../../../src/games/zeds/upgrades.ts';
import { RELEASED, unzipped } from '../../released/fixtures.ts';
import { pack, zeds } from './packs.ts';

test('a state saved by release 0.1.0 opens whole, and can be played on', () => {
  const database = new Database(readFileSync(new URL('../../fixtures/0.1.0.db', import.meta.url)));
  const saved = database
    .prepare<[], string>(`SELECT state FROM "Table" WHERE game = 'zeds' AND state IS NOT NULL`)
    .pluck()
    .all();
  database.close();
  expect(saved).not.toEqual([]);
  for (const json of saved) {
    const {
      table: { watch, ordered, ...rest },
      ...decks
    } = JSON.parse(json);
    const state = zeds.saves.schema.parse(upgradeState(JSON.parse(json)));
    expect(state).toEqual({ position: { ...rest, handovers: watch, decided: ordered }, ...decks });
    expect(legalMoves(zeds, state, 0).length > 0).toBe(zeds.outcome(state) === undefined);
  }
});

test('each option picked in a released game gets the id that its typed move gives', () => {
  const picked = readdirSync(`${RELEASED}exports`)
    .filter((file) => file.startsWith('zeds'))
    .flatMap((file) => JSON.parse(unzipped(`exports/${file}`).toString()).moves)
    .filter(({ events }) => events[0].event.order.pick?.kind === 'option');
  expect(picked).not.toEqual([]);
  for (const { move, events } of picked) {
    const { question } = events[0].event.order;
    const id = move.split(' ').slice(1).join('-');
    expect(upgradeEvent(events[0].event, 1)).toEqual({
      kind: 'chose',
      question,
      pick: { kind: 'option', id },
    });
  }
});

test('a choice that was skipped loses its labels, and becomes the card’s own effect', () => {
  const change = (stock: string, by: number) => ({ kind: 'change', stock, by });
  const branches = [
    { label: 'Technician', effects: [change('research', 1)] },
    { label: 'Vaccinator', effects: [change('infection', -3)] },
    { label: 'Paramedic', effects: [{ kind: 'discharge', count: 2 }] },
    { label: 'Gatherer', effects: [change('supplies', 4), change('ammo', 2)] },
  ];
  expect(upgradeEvent({ kind: 'skipped', effect: { kind: 'choose', branches }, road: null }, 1)).toEqual({
    kind: 'skipped',
    effect: effectAt(pack, { card: 'vips', path: [0] }),
    road: null,
  });
});

test('what was done in the Action Phase becomes an Action, and other events stay as they were', () => {
  const moved = { kind: 'moved', unit: 'okafor', from: 'centre', to: 'lab' };
  expect(upgradeEvent({ kind: 'order', order: moved }, 1)).toEqual({ kind: 'action', action: moved });
  expect(upgradeEvent({ kind: 'ate', left: 9 }, 1)).toEqual({ kind: 'ate', left: 9 });
});
