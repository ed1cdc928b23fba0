import assert from 'node:assert/strict';
import { controlId } from '../../src/ui/control-id.ts';
import type { Game } from '../../src/engine/index.ts';
import type { Random } from '../../src/engine/random.ts';
import {
  textOf,
  type Message,
  type Person,
  type Sandbox,
  type Sent,
  type Server,
} from '../../src/sandbox/index.ts';
import { people } from '../../src/matches/model/participants.ts';
import { isOpen, type Match } from '../../src/matches/model/match.ts';
import { nextAutomatic } from '../../src/matches/play/waiting.ts';
import { nextMove } from '../../test/support/without-discord.ts';
import { control } from '../../test/support/players.ts';
import { says } from '../../test/support/says.ts';
import type { Host } from './host.ts';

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

/** Where a group of players meet, and what they can see of the bot. */
export interface Venue {
  readonly sandbox: Sandbox;
  readonly server: Server;
  /** It runs that server's shard. */
  readonly host: Pick<Host, 'alive'>;
  /** With this, some buttons are pressed in a DM, and so through the process that has shard 0. */
  readonly dmHost?: Pick<Host, 'alive'>;
  readonly playedGames: ChaosGame[];
  readonly matchIn: (channel: string) => Match | undefined | Promise<Match | undefined>;
  readonly jobsOf: (matchId: string) => number | Promise<number>;
  readonly requests: (count: number) => Promise<void>;
  /** What a fault may rightly have made the bot answer to something that was sent at this time. */
  readonly excuses: (since: number) => readonly RegExp[];
  readonly closing: () => boolean;
  /** How many of the players' commands and presses are on their way. */
  unanswered: number;
}

export function newThread({ sandbox, server }: Venue, name: string): { channel: string; parent: string } {
  const parent = server.addChannel(name);
  return { parent, channel: sandbox.addThread(parent, name) };
}

/** The answer, or nothing if the bot dies first or has an excuse. Any other silence is a failure. */
async function answerTo(run: Venue, send: () => Sent, host = run.host): Promise<Message | undefined> {
  const { died } = await host.alive();
  const since = performance.now();
  run.unanswered += 1;
  const answer = await Promise.race([send().answer, died.then(() => undefined)]);
  run.unanswered -= 1;
  if (!answer) return undefined;
  const text = textOf(answer.message);
  if (!run.excuses(since).some((excuse) => excuse.test(text))) {
    assert.doesNotMatch(text, says('fault'));
    return answer.message;
  }
  await run.requests(5);
  return undefined;
}

/** A message in a player's DM that the audit does not count, to press buttons from. */
async function scrapIn(run: Venue, player: Person): Promise<Message | undefined> {
  const scrap = player.messages(player.dm).find(({ answers }) => answers);
  return scrap ?? answerTo(run, () => player.sendCommand(player.dm, 'help'), run.dmHost);
}

/** The next command towards a started game, whatever the last crash left of the lobby. */
async function gather(run: Venue, { game, channel }: ChaosGame, round: number, match?: Match) {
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
async function move(run: Venue, played: ChaosGame, match: Match, random: Random) {
  const { channel, intents } = played;
  const { person, text } = nextMove(match, random);
  const player = run.sandbox.user(person.userId);
  const scrap = run.dmHost && random.below(4) === 0 ? await scrapIn(run, player) : undefined;
  const host = scrap ? run.dmHost : run.host;
  const panel =
    scrap ?? player.messages(channel).findLast(({ onlyFor, components }) => onlyFor && components.length);
  const pressed = panel !== undefined && (scrap !== undefined || random.below(2) === 0);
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
  let answer = await answerTo(run, send, host);
  while (pressed && !answer && (await host.alive()) && played.channel === channel)
    answer = await answerTo(run, send, host);
  if (!answer || says('panel-stale').test(answer.content)) return;
  assert.ok(answer.components.length > 0, `"${text}" was refused: ${answer.content}`);
  intent.acknowledged = intent.interactions.at(-1);
}

async function endEarly(run: Venue, { channel }: ChaosGame) {
  const host = run.sandbox.user(0);
  await host.press((await host.command(channel, 'game end')).message, control('end'));
}

/** Plays game after game, each in a new channel or thread and the next variant, until the run closes. */
export async function playGames(run: Venue, game: Game, random: Random): Promise<void> {
  for (let round = 0; !run.closing(); round++) {
    const name = `${game.id}-${round}`;
    const inThread = run.playedGames.length % 3 !== 2;
    const place = inThread ? newThread(run, name) : { channel: run.server.addChannel(name) };
    const played: ChaosGame = { game, ...place, earlier: [], intents: [] };
    run.playedGames.push(played);
    for (;;) {
      await run.host.alive();
      const match = await run.matchIn(played.channel);
      if (match && !isOpen(match)) break;
      if (!match?.play) await gather(run, played, round, match);
      else if (match.pause || nextAutomatic(match) || (await run.jobsOf(match.id)) > JOBS_AHEAD)
        await run.requests(1);
      else if (run.closing() && played.intents.length > 0) await endEarly(run, played);
      else if (people(match).some(({ wait }) => wait)) await move(run, played, match, random);
      else assert.fail(`${game.id} is running and waits for nobody`);
    }
  }
}
