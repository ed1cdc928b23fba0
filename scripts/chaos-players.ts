import assert from 'node:assert/strict';
import { controlId } from '../src/ui/control-id.ts';
import type { Game } from '../src/engine/index.ts';
import type { Random } from '../src/engine/random.ts';
import { textOf, type Message, type Sandbox, type Sent } from '../src/sandbox/index.ts';
import { people } from '../src/matches/model/participants.ts';
import { isOpen, type Match } from '../src/matches/model/match.ts';
import { nextAutomatic } from '../src/matches/play/waiting.ts';
import { nextMove } from '../test/support/without-discord.ts';
import { jobsOnDisk, matchOnDisk } from '../test/reliability/peek.ts';
import { control } from '../test/support/players.ts';
import { says } from '../test/support/says.ts';
import type { Host } from './chaos-host.ts';

/** Players run this far ahead of the outbox, so that a crash usually finds something in it. */
const JOBS_AHEAD = 3;

/** One move that a player meant to make. A button that gave no answer is pressed again. */
export interface Intent {
  readonly text: string;
  readonly interactions: string[];
  /** The interaction that the bot answered with the move made. */
  acknowledged?: string;
}

export interface ChaosGame {
  readonly game: Game;
  channel: string;
  /** Only a thread has one. */
  parent?: string;
  /** The channels that it has lost, with what was posted there. */
  readonly earlier: { channel: string; posts: Message[] }[];
  readonly intents: Intent[];
}

export interface ChaosRun {
  readonly sandbox: Sandbox;
  readonly host: Host;
  readonly playedGames: ChaosGame[];
  /** The latest of each game. */
  readonly current: () => ChaosGame[];
  /** Resolves after this many more requests from the bot, or when it has made none for a while. */
  readonly requests: (count: number) => Promise<void>;
  readonly closing: () => boolean;
  /** How many of the players' commands and presses are on their way. */
  unanswered: number;
}

/** What a fault may rightly make the bot answer to a move. */
const EXCUSES = [says('database-lost'), says('game-lost-channel'), says('no-game-here')];

export function newThread(sandbox: Sandbox, name: string): { channel: string; parent: string } {
  const parent = sandbox.server.addChannel(name);
  return { parent, channel: sandbox.addThread(parent, name) };
}

/** The answer, or nothing if the bot dies first. Any other silence is a failure. */
async function answerTo(run: ChaosRun, send: () => Sent): Promise<Message | undefined> {
  const { died } = await run.host.alive();
  run.unanswered += 1;
  const answer = await Promise.race([send().answer, died.then(() => undefined)]);
  run.unanswered -= 1;
  if (answer) assert.doesNotMatch(textOf(answer.message), says('fault'));
  return answer?.message;
}

/** The next command towards a started game, whatever the last crash left of the lobby. */
async function gather(run: ChaosRun, { game, channel }: ChaosGame, round: number, match?: Match) {
  const { id: variant, players } = game.variants[round % game.variants.length];
  const seats = Math.max(players.min, Math.min(3, players.max));
  const seated = match?.participants.length ?? 0;
  const command = (index: number, path: string, options = {}) =>
    answerTo(run, () => run.sandbox.user(index).sendCommand(channel, path, options));
  if (!match) await command(0, 'game new', { game: game.id, variant });
  else if (match.deadline === null) await command(0, 'game option', { name: 'deadline', value: '1 day' });
  else if (seated === seats) await command(0, 'game start');
  else if (seated < 2) await command(seated, 'game join');
  else await command(0, 'game addbot');
}

/** Types a move or presses its button, by the toss of a coin. */
async function move(run: ChaosRun, played: ChaosGame, match: Match, random: Random) {
  const { channel, intents } = played;
  const { person, text } = nextMove(match, random);
  const player = run.sandbox.user(person.userId);
  const panel = player.messages(channel).findLast(({ onlyFor, components }) => onlyFor && components.length);
  const pressed = panel !== undefined && random.below(2) === 0;
  const intent: Intent = { text, interactions: [] };
  intents.push(intent);
  const send = () => {
    // A panel goes with its channel.
    const sent =
      pressed && played.channel === channel
        ? player.sendControl(panel, controlId('sure', match.id, person.id, person.prompt, text))
        : player.sendCommand(played.channel, 'play', { move: text });
    intent.interactions.push(sent.id);
    return sent;
  };
  let answer = await answerTo(run, send);
  while (pressed && !answer && (await run.host.alive()) && played.channel === channel)
    answer = await answerTo(run, send);
  if (!answer || says('panel-stale').test(answer.content)) return;
  if (run.host.mayLog.length > 0 && EXCUSES.some((excuse) => excuse.test(answer.content))) return;
  assert.ok(answer.components.length > 0, `"${text}" was refused: ${answer.content}`);
  intent.acknowledged = intent.interactions.at(-1);
}

async function endEarly(run: ChaosRun, { channel }: ChaosGame) {
  const host = run.sandbox.user(0);
  await host.press((await host.command(channel, 'game end')).message, control('end'));
}

/** Plays game after game, each in a new channel or thread and the next variant, until the run closes. */
export async function playGames(run: ChaosRun, game: Game, random: Random): Promise<void> {
  for (let round = 0; !run.closing(); round++) {
    const name = `${game.id}-${round}`;
    const inThread = run.playedGames.length % 3 !== 2;
    const place = inThread ? newThread(run.sandbox, name) : { channel: run.sandbox.server.addChannel(name) };
    const played: ChaosGame = { game, ...place, earlier: [], intents: [] };
    run.playedGames.push(played);
    for (;;) {
      await run.host.alive();
      const { database } = run.host;
      const match = matchOnDisk(database, played.channel);
      if (match && !isOpen(match)) break;
      if (!match?.play) await gather(run, played, round, match);
      else if (match.pause || nextAutomatic(match) || jobsOnDisk(database, match.id) > JOBS_AHEAD)
        await run.requests(1);
      else if (run.closing() && played.intents.length > 0) await endEarly(run, played);
      else if (people(match).some(({ wait }) => wait)) await move(run, played, match, random);
      else assert.fail(`${game.id} is running and waits for nobody`);
    }
  }
}
