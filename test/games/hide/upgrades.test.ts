import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { position } from '../../support/position.ts';
import { hide } from './first-edition.ts';

/** The running game that release 0.1.0 saved, read from a copy in memory. */
function releasedState() {
  const database = new Database(readFileSync(new URL('../../fixtures/0.1.0.db', import.meta.url)));
  const state = database.prepare(`SELECT state FROM "Table" WHERE game = 'hide'`).pluck().get();
  database.close();
  return JSON.parse(state);
}

const upgraded = (stored) => hide.saves.schema.parse(hide.saves.upgradeState(stored, 1));

describe('a state of version 1', () => {
  it('opens with nothing lost', () => {
    const stored = releasedState();
    const renamed = JSON.stringify(stored)
      .replace('"table":', '"position":')
      .replaceAll('"plan":', '"chosen":');
    expect(upgraded(stored)).toEqual(JSON.parse(renamed));
  });

  it('keeps the cards that a seat has chosen and not yet shown', () => {
    const stored = releasedState();
    stored.secrets[1].plan = ['cellar', 'shop'];
    expect(upgraded(stored).secrets[1].chosen).toEqual(['cellar', 'shop']);
  });

  it('plays on to the end with every card in place', () => {
    const match = position(hide);
    const census = hide.audit.census(match.state);
    match.state = upgraded(releasedState());
    while (!match.outcome()) {
      const [{ seat }] = match.waiting();
      match.play(seat, match.moves(seat)[0]);
    }
    expect(hide.audit.census(match.state)).toEqual(census);
  });
});
