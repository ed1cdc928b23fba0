import assert from 'node:assert/strict';
import type { League } from '../src/community/leagues/record.ts';
import { sumOf, tally } from '../src/engine/index.ts';
import { textOf, type Person, type Sandbox } from '../src/sandbox/index.ts';
import { peek } from '../test/reliability/peek.ts';
import { postsIn } from '../test/support/players.ts';
import { says } from '../test/support/says.ts';

interface Evidence {
  readonly sandbox: Sandbox;
  readonly database: string;
  readonly league: League;
  readonly csv: string;
}

type Cast = Record<'absent' | 'quitter' | 'forgotten' | 'late', Person>;

/** Checks a finished league against the games that are stored and what Discord was sent, and sums it up. */
export function auditLeague(
  { sandbox, database, league, csv }: Evidence,
  { absent, quitter, forgotten, late }: Cast,
) {
  const rows = (sql: string) => peek(database, sql);
  const { rounds, roundCount, entrants } = league;
  const tables = rounds.flatMap((round) => round.tables);
  assert.deepEqual(rows('PRAGMA integrity_check'), [{ integrity_check: 'ok' }]);
  assert.deepEqual(
    sandbox.refusals.map(({ reason }) => reason),
    [],
  );
  assert.deepEqual([league.over, rounds.length], [true, roundCount]);
  assert.deepEqual(rows(`SELECT key FROM Alarm WHERE key LIKE 'league%'`), []);

  const ids = (all: { id: string }[]) => all.map(({ id }) => id).sort();
  assert.deepEqual(
    ids(rows('SELECT id FROM "Table"')),
    ids(tables.map(({ match }) => match)),
    'one game for each table',
  );
  assert.deepEqual(
    ids(sandbox.server.threads),
    tables.map(({ match }) => match.channelId).sort(),
    'one thread for each table',
  );
  assert.deepEqual(rows('SELECT DISTINCT status FROM "Table"'), [{ status: 'finished' }]);

  const games = tally(rows('SELECT userId FROM Member').map(({ userId }) => userId));
  for (const table of ['Rating', 'Punctuality']) {
    const counted = Object.fromEntries(
      rows(`SELECT userId, games FROM ${table}`).map((row) => [row.userId, row.games]),
    );
    assert.deepEqual(counted, games, `each game counted once in ${table}`);
  }
  assert.deepEqual(
    [absent, quitter, forgotten, late].map(({ id }) => games[id]),
    [1, 2, undefined, roundCount - 1],
  );
  assert.equal(games[sandbox.manager.id], undefined);
  assert.equal(entrants.filter(({ status }) => status !== 'in').length, 3);
  assert.ok(!JSON.stringify([league, rows('SELECT * FROM Entrant')]).includes(forgotten.id));

  const pairs = tables.flatMap(({ entrants: at }) =>
    at.flatMap((one) => at.filter((other) => other > one).map((other) => `${one} ${other}`)),
  );
  assert.equal(new Set(pairs).size, pairs.length, 'nobody met anyone twice');

  const posts = postsIn(late, sandbox.channel).map(textOf);
  const posted = (pattern: RegExp) => posts.filter((text) => pattern.test(text)).length;
  for (let round = 1; round <= roundCount; round++) {
    assert.equal(posted(says('league-round', { round })), 1, `round ${round} was announced once`);
    assert.equal(posted(says('league-standings', { round })), round < roundCount ? 1 : 0);
  }
  assert.deepEqual(
    [says('league-over'), says('league-extended'), says('league-final')].map(posted),
    [1, 1, 1],
  );

  const [, ...lines] = csv
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  assert.equal(lines.length, entrants.length);
  assert.ok(lines.some(([, name]) => name === "'=1+1"));
  for (const [, , points, , , , ...each] of lines) assert.equal(sumOf(each, Number), Number(points));
  assert.match(posts.at(-1), says('league-winners', { points: Number(lines[0][2]) }));
  assert.ok(posts.at(-1).includes(lines[0][1].replace("'", '')), 'the last post names the winner');

  return rounds.map((round) => ({
    players: sumOf(round.tables, (table) => table.entrants.length),
    tables: round.tables.length,
    dropped: round.dropped.length,
  }));
}
