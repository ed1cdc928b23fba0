import Database from 'better-sqlite3';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { begin, play } from '../../../src/engine/play.ts';
import { secureRandom } from '../../../src/engine/random.ts';
import { RELEASED, unzipped } from '../../released/fixtures.ts';
import { OPENING_IDS, plague } from './scene.ts';

const { schema, upgradeState, upgradeEvent, upgradeView } = plague.saves;

function releasedStates() {
  const database = new Database(readFileSync(new URL('../../fixtures/0.1.0.db', import.meta.url)));
  const states = database.prepare(`SELECT state FROM "Table" WHERE game = 'plague'`).pluck().all();
  database.close();
  return states.map((json) => JSON.parse(json));
}

describe.each([0, 1])('released state %i', (index) => {
  const old = releasedStates()[index];

  it('opens whole, and each zombie keeps its goal', () => {
    const { zombies } = old.position;
    expect(zombies.some(({ order }) => order.kind === 'place')).toBe(true);
    expect(schema.parse(upgradeState(old, 1))).toEqual({
      ...old,
      position: {
        ...old.position,
        zombies: zombies.map(({ number, at, origin, order }) => ({ number, at, origin, goal: order })),
      },
    });
  });

  it('gives a queued plan the view that it would keep today', () => {
    const state = schema.parse(upgradeState(old, 1));
    const queued = upgradeView({ ...old.position, viewer: 0, findsLeft: old.deck.faceDown.length }, 1);
    expect(queued).toEqual(plague.view(state, 0));
  });

  it('is refused at the place where it is damaged', () => {
    const damaged = { ...old, position: { ...old.position, zombies: null } };
    expect(schema.safeParse(upgradeState(damaged, 1)).error.issues[0].path).toEqual(['position', 'zombies']);
  });
});

it('the events of released games become exactly those that their moves give today', () => {
  const files = readdirSync(`${RELEASED}exports`).filter((file) => file.startsWith('plague'));
  const upgraded = (told) => told.map((each) => ({ ...each, event: upgradeEvent(each.event, 1) }));
  const openings = files.flatMap((file) => {
    const { setup, seed, opening, moves } = JSON.parse(unzipped(`exports/${file}`).toString());
    const random = secureRandom(seed);
    let step = begin(plague, setup, random);
    expect(upgraded(opening)).toEqual(step.events);
    return moves.flatMap(({ seat, move, events }) => {
      step = play(plague, step.state, { seat, text: move, random }).step;
      expect(JSON.stringify(upgraded(events))).toBe(JSON.stringify(step.events));
      return step.events.flatMap(({ event }) => event.opening ?? []);
    });
  });
  expect(new Set(openings)).toEqual(new Set(['front-door', 'bedroom-window']));
});

it('every released name of an opening becomes its id', () => {
  const names = [
    'front door',
    'back door',
    'side door',
    'lounge window',
    'bedroom window',
    'kitchen window',
    'south window',
    'study window',
  ];
  expect(names.map((opening) => upgradeEvent({ kind: 'broke', opening, by: 'smash' }, 1))).toEqual(
    OPENING_IDS.map((opening) => ({ kind: 'broke', opening, by: 'smash' })),
  );
});
