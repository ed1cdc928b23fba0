import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import type { Game } from '../../src/engine/index.ts';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { exportOf } from '../../src/matches/history/export.ts';
import { readJob } from '../../src/matches/outbox/jobs.ts';
import { storyOf } from '../../src/matches/views/story.ts';
import { logPages } from '../../src/ui/pages/history.ts';
import { textBoard } from '../../src/ui/picture-requests.ts';
import { replayFrame } from '../../src/matches/views/board.ts';
import { verify } from '../../src/matches/history/verify.ts';
import { openDatabase, scratchPath } from '../store/sample-store.ts';
import { MONDAY, openClub } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { ROOT } from '../support/process.ts';
import { doorSays, says } from '../support/says.ts';
import { bareServices, playOn } from '../support/without-discord.ts';
import { peek } from './peek.ts';
import { annAndBen } from './watch.ts';

const FIXTURES = join(ROOT, 'test/fixtures');
const releases = readdirSync(FIXTURES).filter((name) => name.endsWith('.db'));
const stored = releases.flatMap((release) =>
  peek<{ id: string; title: string }>(
    join(FIXTURES, release),
    `SELECT id, game || ' ' || (record ->> 'variant') AS title FROM "Table" WHERE status = 'running'`,
  ).map((match) => ({ release, ...match })),
);

test('the first release left a game of each of its ten variants in mid-play', () => {
  const titles = stored.filter(({ release }) => release === '0.1.0.db').map(({ title }) => title);
  expect(new Set(titles).size).toBe(10);
});

test.each(stored)('$title, as stored by $release, plays to its end', async ({ release, id }) => {
  const path = scratchPath();
  copyFileSync(join(FIXTURES, release), path);
  const services = bareServices(await openDatabase(path), games, MONDAY);
  const unsent = await services.db.read((tx) => tx.job.findMany({ where: { matchId: id } }));
  expect(unsent.map(({ payload }) => readJob(payload).kind)).toContain('post');

  const match = await playOn(services, id, quickRandom(1));
  expect(match.status).toBe('finished');
  const opening = await replayFrame(services, match, 0);
  const log = logPages(opening.match, { moves: await storyOf(services, match, 0), history: [] });
  expect(log).not.toEqual([]);
  expect([textBoard(opening), ...log].join()).not.toMatch(/undefined|NaN|\[object /);
  expect(verify(games, await exportOf(services, match))).toMatchObject({
    kind: expect.stringMatching(/^(fair|other rules)$/),
  });
});

/** A later release of Last Door, whose state has a new field and whose events have been renamed. */
const later: Game = {
  ...lastDoor,
  rulesVersion: 2,
  saves: {
    version: 2,
    schema: z.intersection(lastDoor.saves.schema, z.object({ lamp: z.boolean() })),
    upgradeState: (state: object) => ({ ...state, lamp: true }),
    upgradeEvent: (event: { kind: string }) =>
      event.kind === 'braced' ? { ...event, kind: 'stopped' } : event,
  },
};

test('an older state and its story are upgraded as they are read, and a newer one is left alone', async () => {
  const { club, ann } = await annAndBen();
  await club.say(ann, 'play', { move: 'brace' });
  await club.stop();

  const upgraded = await openClub({ games: [later], database: club.database });
  const reader = upgraded.sandbox.user(ann.id);
  expect(await upgraded.say(reader, 'log')).toMatch(doorSays('stopped', { who: 'Ann' }));
  await upgraded.say(reader, 'undo');
  expect(JSON.parse((await upgraded.match()).state.json)).toMatchObject({ lamp: true, braced: false });
  const services = bareServices(upgraded.db(), [later], MONDAY + 1);
  const { state } = await playOn(services, (await upgraded.match()).id, quickRandom(1), 1);
  await upgraded.stop();

  await club.start();
  expect(await club.say(ann, 'play', { move: 'open' })).toMatch(says('fault.move-not-made'));
  expect(JSON.stringify(club.logs)).toContain('from a newer release');
  expect((await club.match()).state.json).toBe(state.json);
});
