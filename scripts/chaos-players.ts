import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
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
  readonly channel: string;
  readonly intents: Intent[];
}

export interface ChaosRun {
  readonly sandbox: Sandbox;
  readonly database: string;
  readonly playedGames: ChaosGame[];
  /** Resolves once a bot is ready, with a promise of its death. */
  readonly alive: () => Promise<{ died: Promise<unknown> }>;
  readonly closing: () => boolean;
}

/** The answer, or nothing if the bot dies first. Any other silence is a failure. */
async function answerTo({ alive }: ChaosRun, send: () => Sent): Promise<Message | undefined> {
  const { died } = await alive();
  const answer = await Promise.race([send().answer, died.then(() => undefined)]);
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
  else if (seated === seats) await command(0, 'game start');
  else if (seated < 2) await command(seated, 'game join');
  else await command(0, 'game addbot');
}

/** Types a move or presses its button, by the toss of a coin. */
async function move(run: ChaosRun, { channel, intents }: ChaosGame, match: Match, random: Random) {
  const { person, text } = nextMove(match, random);
  const player = run.sandbox.user(person.userId);
  const panel = player.messages(channel).findLast(({ onlyFor, components }) => onlyFor && components.length);
  const pressed = panel !== undefined && random.below(2) === 0;
  const intent: Intent = { text, interactions: [] };
  intents.push(intent);
  const send = () => {
    const sent = pressed
      ? player.sendControl(panel, controlId('sure', match.id, person.id, person.prompt, text))
      : player.sendCommand(channel, 'play', { move: text });
    intent.interactions.push(sent.id);
    return sent;
  };
  let answer = await answerTo(run, send);
  while (pressed && !answer) answer = await answerTo(run, send);
  if (!answer || says('panel-stale').test(answer.content)) return;
  assert.ok(answer.components.length > 0, `"${text}" was refused: ${answer.content}`);
  intent.acknowledged = intent.interactions.at(-1);
}

async function endEarly(run: ChaosRun, { channel }: ChaosGame) {
  const host = run.sandbox.user(0);
  await host.press((await host.command(channel, 'game end')).message, control('end'));
}

/** Plays game after game, each in a new channel and the next variant, until the run closes. */
export async function playGames(run: ChaosRun, game: Game, random: Random): Promise<void> {
  for (let round = 0; !run.closing(); round++) {
    const played: ChaosGame = {
      game,
      channel: run.sandbox.server.addChannel(`${game.id}-${round}`),
      intents: [],
    };
    run.playedGames.push(played);
    for (;;) {
      await run.alive();
      const match = matchOnDisk(run.database, played.channel);
      if (match && !isOpen(match)) break;
      if (!match?.play) await gather(run, played, round, match);
      else if (nextAutomatic(match) || jobsOnDisk(run.database, match.id) > JOBS_AHEAD) await sleep(40);
      else if (run.closing() && played.intents.length > 0) await endEarly(run, played);
      else if (people(match).some(({ wait }) => wait)) await move(run, played, match, random);
      else assert.fail(`${game.id} is running and waits for nobody`);
    }
  }
}
