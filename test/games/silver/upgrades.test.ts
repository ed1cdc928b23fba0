import Database from 'better-sqlite3';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { begin, play } from '../../../src/engine/play.ts';
import { secureRandom } from '../../../src/engine/random.ts';
import { message } from '../../../src/games/silver/locales/index.ts';
import { RELEASED, unzipped } from '../../released/fixtures.ts';
import { pack, scene, silver } from './city.ts';

const { saves, plans } = silver;
const files = readdirSync(`${RELEASED}exports`).filter((file) => file.startsWith('silver_'));

test('the running games of release 0.1.0 open with nothing lost', () => {
  const database = new Database(readFileSync(new URL('../../fixtures/0.1.0.db', import.meta.url)));
  const states = database.prepare(`SELECT state FROM "Table" WHERE game = 'silver'`).pluck().all();
  database.close();
  expect(states).toHaveLength(6);
  for (const text of states)
    expect(saves.schema.parse(saves.upgradeState(JSON.parse(text), 1))).toEqual({
      ...JSON.parse(text),
      lastHadChance: expect.any(Boolean),
    });
});

test.each([
  ['living', false],
  ['dead', true],
] as const)(
  'a turn under way in version 1, with the other player %s, is a last chance: %s',
  (status, had) => {
    const match = scene({ pilot: 'AD6', thug: 'A19' });
    match.player(1).status = status;
    const stored = JSON.parse(JSON.stringify({ ...match.state, lastHadChance: undefined }));
    expect(saves.upgradeState(stored, 1)).toEqual({ ...match.state, lastHadChance: had });
  },
);

/** The first move of an export that today's rules forbid: a zombie player's walk through the living. */
const FORBIDDEN = { 'silver_freedom_4_arsenal-full.json.gz': { seat: 2, move: 'move h7' } };

test.each(files)('the events of %s, upgraded, are those that its moves give today', (file) => {
  const record = JSON.parse(unzipped(`exports/${file}`).toString());
  const random = secureRandom(record.seed);
  let step = begin(silver, record.setup, random);
  for (const { seat, move, events } of record.moves) {
    const played = play(silver, step.state, { seat, text: move, random });
    if (!played.ok) {
      expect({ seat, move }).toEqual(FORBIDDEN[file]);
      for (const player of step.state.position.players)
        if (player.status === 'living') player.status = 'dead';
      expect(legalMoves(silver, step.state, seat).map(({ text }) => text)).toContain(move);
      break;
    }
    step = played.step;
    expect(events.map(({ event }) => saves.upgradeEvent(event, 1))).toEqual(
      step.events.map(({ event }) => event),
    );
  }
});

test('every name that version 1 stored becomes an id', () => {
  const gives = ['a rifle', 'a shotgun', 'a gun', 'an axe', 'a bat', 'a medkit', 'a barricade', 'ammo'];
  const asks = ['the civilian', 'the boat keys', 'Susan'];
  expect(saves.upgradeEvent({ kind: 'traded', seat: 0, other: 1, gives, asks }, 1)).toEqual({
    kind: 'traded',
    seat: 0,
    other: 1,
    gives: pack.items.ids,
    asks: ['civilian', 'keys', 'susan'],
  });
});

test.each([
  { kind: 'gave', seat: 0, other: 1, ware: 'axe' },
  { kind: 'special-taken', seat: 0, special: 'susan', person: true },
])('a $kind event of version 2 is left as it is', (event) => {
  expect(saves.upgradeEvent(event, 2)).toEqual(event);
});

test('a queued plan goes on from its upgraded view, and still notices what has changed', () => {
  const match = scene({ pilot: 'AD6', thug: 'A19' });
  const queued = saves.upgradeView(JSON.parse(JSON.stringify(match.view(0))), 1);
  const follow = () => plans.follow('gun-shop', queued, match.view(0), legalMoves(silver, match.state, 0));
  expect(queued).toEqual(match.view(0));
  expect(follow()).toMatchObject({ text: 'move y6' });
  match.player(0).health -= 1;
  expect(follow()).toEqual({ stop: message('stop-wounded') });
});
