import assert from 'node:assert/strict';
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pick, type Random } from '../../src/engine/random.ts';
import { textOf } from '../../src/sandbox/index.ts';
import { backUp, backupsOf } from '../../src/store/sqlite/backup.ts';
import { LONGEST_DELAY } from '../../src/store/jobs.ts';
import { DAY, HOUR } from '../../src/users/calendar.ts';
import { jobsOnDisk, matchOnDisk, peek } from '../../test/reliability/peek.ts';
import { postsIn } from '../../test/support/players.ts';
import { says } from '../../test/support/says.ts';
import type { Host } from './host.ts';
import { newThread, type ChaosGame, type Venue } from './players.ts';

export interface ChaosRun extends Venue {
  readonly host: Host;
  /** The latest of each game. */
  readonly current: () => ChaosGame[];
}

/** Strikes a bot that is playing, checks how it takes that, and leaves one playing. */
export type Fault = (run: ChaosRun, random: Random) => Promise<void>;

const POST = 'POST /channels/:channel/messages';
const STUCK_AFTER = 120_000;
/** A little over the bot's heartbeat. */
const BEAT = 1100;

const RETRYING = /"(A job failed|The owner could not be told,) and will be tried again"/;
const UNANSWERED = /"An interaction could not be answered"/;
const trouble = (kind: string) => new RegExp(`"level":50.*"trouble":"${kind}"`);

async function until<T>(what: string, look: () => T | Promise<T>, gap = 100): Promise<T> {
  for (const began = performance.now(); performance.now() - began < STUCK_AFTER; await sleep(gap)) {
    const found = await look();
    if (found) return found;
  }
  return assert.fail(`Waited in vain for ${what}`);
}

/** Returns a test of whether every message that is waiting now has gone. */
function backlogOf({ host }: ChaosRun): () => boolean {
  const [{ last }] = peek<{ last: number }>(host.database, 'SELECT max(id) AS last FROM Job');
  const sql = "SELECT id FROM Job WHERE id <= ? AND lane NOT LIKE 'autopilot:%'";
  return () => peek(host.database, sql, last).length === 0;
}

/** With no restart, and nobody's help. */
async function recovers(run: ChaosRun): Promise<void> {
  const { host, sandbox } = run;
  sandbox.faults.clear();
  const sent = backlogOf(run);
  const recovered = () => {
    host.moveClock(LONGEST_DELAY);
    return sent() && run.current().every(({ channel }) => !matchOnDisk(host.database, channel)?.pause);
  };
  await until('the outbox to empty and the games to resume', recovered, BEAT);
  host.correctClock();
}

/** What the bot says to someone who is in no game. */
async function bystander({ sandbox }: ChaosRun, path: string, options = {}): Promise<string> {
  return textOf((await sandbox.manager.command(sandbox.channel, path, options)).message);
}

function runningGame(
  run: ChaosRun,
  random: Random,
  suits: (played: ChaosGame) => boolean = () => true,
): Promise<ChaosGame> {
  return until('a game to be running', () => {
    const running = run
      .current()
      .filter((one) => suits(one) && matchOnDisk(run.host.database, one.channel)?.status === 'running');
    return running.length > 0 && pick(random, running);
  });
}

const resumeHostDown: Fault = async (run) => {
  const { gateway } = run.sandbox;
  run.host.mayLog.push(/"The gateway reported an error"/, trouble('gateway'));
  const before = gateway.identifies;
  gateway.faults = { down: 'resume' };
  gateway.drop();
  await until('a new session', () => gateway.identifies > before);
  gateway.faults = {};
  await bystander(run, 'help');
};

const invalidSessions: Fault = async (run) => {
  const { gateway } = run.sandbox;
  run.host.mayLog.push(trouble('gateway'));
  const before = gateway.identifies;
  gateway.faults = { invalidSessions: 'at once' };
  gateway.drop({ resumable: false });
  await until('a session to be refused', () => gateway.identifies > before);
  gateway.faults = {};
  await until('a new session', () => gateway.connected);
  await bystander(run, 'help');
};

const ban: Fault = async (run) => {
  const { host, sandbox } = run;
  host.mayLog.push(trouble('rest'), RETRYING, /RateLimitError|"Banned"/);
  sandbox.faults.ban({ times: Infinity }, (3 * HOUR) / 1000);
  await host.logs(trouble('rest'));
  await sleep(BEAT);
  sandbox.faults.clear();
  host.moveClock(3 * HOUR);
  await recovers(run);
  await bystander(run, 'help');
};

const sixHoursOf5xx: Fault = async (run) => {
  const { host, sandbox } = run;
  host.mayLog.push(trouble('rest'), RETRYING);
  const fault = sandbox.faults.serverError({ route: POST, times: Infinity }, 503);
  await until('a post to fail', () => fault.hits > 0);
  for (let hours = 0; hours < 6; hours += 2) {
    await sleep(BEAT);
    host.moveClock(2 * HOUR);
  }
  await recovers(run);
};

const oneChannelFailing: Fault = async (run, random) => {
  const { host, sandbox } = run;
  host.mayLog.push(RETRYING);
  const { channel } = await runningGame(run, random);
  sandbox.faults.serverError({ route: POST, channelId: channel, times: Infinity });
  const stalled = () => {
    host.moveClock(LONGEST_DELAY);
    const { pause, status } = matchOnDisk(host.database, channel);
    return pause || status !== 'running';
  };
  await until('the game to pause', stalled, BEAT);
  await recovers(run);
};

const troubledStart: Fault = async (run) => {
  const { host, sandbox } = run;
  await host.stop('SIGKILL');
  host.mayLog.push(/"The commands were not registered/, /the start will be tried again/);
  sandbox.gateway.faults = { unavailable: [sandbox.server.id] };
  sandbox.faults.serverError({ route: 'GET /gateway/bot', times: 2 }, 503);
  sandbox.faults.serverError({ route: 'PUT /applications/:application/commands', times: Infinity }, 503);
  await host.start();
  await bystander(run, 'help');
  sandbox.gateway.faults = {};
  sandbox.faults.clear();
};

const refusedToken: Fault = async ({ host, sandbox }) => {
  host.mayLog.push(RETRYING, /Expected token to be set|401|Terminating worker thread/);
  const fault = sandbox.faults.error({ route: POST }, { status: 401, code: 0 });
  const exited = host.exits(2, /^Discord refused DISCORD_TOKEN/);
  await sandbox.until(() => fault.hits > 0);
  host.holdPlayers();
  await exited;
  await host.start();
};

/** Every move that was acknowledged must be in the backup that the bot rescues, which the audit then shows. */
async function loseDatabase(run: ChaosRun, lose: () => void): Promise<void> {
  const { host } = run;
  host.mayLog.push(trouble('database'), /so nothing can be saved|"database-lost"|Cannot note what the owner/);
  host.holdPlayers();
  // Whoever had just been let through finishes reading.
  await sleep(0);
  // Or it could notice half-way, and put its rescue in a folder that is being emptied.
  host.whileFrozen(lose);
  await host.logs(trouble('database'));
  assert.match(await bystander(run, 'game new', { game: run.current()[0].game.id }), says('database-lost'));
  await host.stop('SIGKILL');
  const [rescued] = backupsOf(host.database, /^rescued-.*\.db$/);
  assert.ok(rescued, 'the database was not rescued');
  await host.run(['restore', rescued]);
  rmSync(rescued);
  await host.start();
}

const databaseRemoved: Fault = (run) =>
  loseDatabase(run, () => rmSync(dirname(run.host.database), { recursive: true }));

const databaseReplaced: Fault = async (run) => {
  const stale = join(run.host.cwd, 'stale.db');
  await backUp(run.host.database, stale);
  await run.requests(5);
  await loseDatabase(run, () => renameSync(stale, run.host.database));
};

const damagedBackup: Fault = async ({ host }) => {
  const [good, damaged, copy] = ['good', 'damaged', 'copy'].map((name) => join(host.cwd, `${name}.db`));
  await host.stop('SIGKILL');
  await backUp(host.database, good);
  const [{ page, size }] = peek<{ page: number; size: number }>(
    good,
    "SELECT rootpage AS page, page_size AS size FROM sqlite_master, pragma_page_size WHERE name = 'Move'",
  );
  writeFileSync(damaged, readFileSync(good).fill(0, (page - 1) * size, page * size));
  await Promise.all([
    host.run(['restore', damaged], /damaged/),
    host.run(['backup', copy], /damaged/, { DATABASE_URL: `file:${damaged}` }),
  ]);
  assert.ok(!existsSync(copy), 'a damaged database was backed up');
  for (const file of [good, damaged]) rmSync(file);
  await host.start();
};

/** Every game has a deadline of a day, and the audit allows no forfeit. */
const clockJumps: Fault = async (run, random) => {
  const { host } = run;
  await runningGame(run, random);
  await host.suspend(3 * DAY);
  await sleep(BEAT);
  host.moveClock(365 * DAY);
  await sleep(BEAT);
  host.correctClock();
  // More than Discord allows in a second, which discord.js counts by the clock.
  await run.requests(200);
};

const parentDeleted: Fault = async (run, random) => {
  const { host, sandbox } = run;
  const played = await runningGame(run, random, ({ parent }) => parent !== undefined);
  host.holdPlayers();
  // A post that was sent just before a kill would be sent again in the new channel.
  await until('the outbox to empty', backlogOf(run));
  const old = played.channel;
  // A move that was under way could end the game, which would then have no need to pause.
  const { id } = matchOnDisk(host.database, old);
  await until('the game to come to rest', () => run.unanswered === 0 && jobsOnDisk(host.database, id) === 0);
  host.mayLog.push(UNANSWERED, /"code":10003/);
  if (matchOnDisk(host.database, old).status === 'running') {
    played.earlier.push({ channel: old, posts: postsIn(sandbox.user(0), old) });
    sandbox.deleteChannel(played.parent);
    await until('the game to pause', () => matchOnDisk(host.database, old).pause?.cause === 'channel');
    Object.assign(played, newThread(run, 'moved'));
    const { message } = await sandbox.user(0).command(played.channel, 'game move');
    assert.match(textOf(message), says('game-moved'));
  }
  host.releasePlayers();
};

/** The quickest come first, since a short run meets only those. */
export const FAULTS: Record<string, Fault> = {
  'a ban': ban,
  'the database removed': databaseRemoved,
  'a parent deleted': parentDeleted,
  'clock jumps': clockJumps,
  'six hours of 5xx': sixHoursOf5xx,
  'the resume host down': resumeHostDown,
  'a damaged backup': damagedBackup,
  'a troubled start': troubledStart,
  'the database replaced': databaseReplaced,
  'a refused token': refusedToken,
  'invalid sessions': invalidSessions,
  'one channel failing': oneChannelFailing,
};
