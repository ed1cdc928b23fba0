import { chatSetups, descriptionFaults, inspect, type Inspection } from '../../contract/index.ts';
import { at, counted, type Game, type Scene, type Viewer } from '../../engine/index.ts';
import type { Step } from '../../engine/play.ts';
import { setupFor } from '../../engine/setup.ts';
import { localWorker } from '../../workers/tasks.ts';
import { adviceOn, causeOf, momentOf } from './findings.ts';
import { pictureInput } from './scenes.ts';

/** The costly checks run at the start and the end of a game, and at about this many moves between. */
const CLOSE_LOOKS = 2;
/** Until one game has shown how long a variant runs. */
const SUPPOSED_MOVES = 400;

interface Trial extends Pick<Inspection, 'setup' | 'player'> {
  readonly players: number;
  readonly drawn?: boolean;
}

export interface Trials {
  readonly played: number;
  /** In words for a pack's author. */
  readonly faults: readonly string[];
}

/** Random play finds the odd corners, and the computer lives to see the late game. */
function trialsOf(game: Game): Trial[] {
  const usual = game.variants.flatMap(({ id, players: { min, max } }): Trial[] => [
    { setup: setupFor(game, id, min), players: min, player: 'random' },
    { setup: setupFor(game, id, max), players: max, player: 'computer', drawn: true },
  ]);
  const [first] = game.variants;
  const setup = chatSetups(game).find(({ variant }) => variant === first.id);
  return [
    ...usual,
    {
      setup: setup ?? setupFor(game, first.id, first.players.max),
      players: first.players.max,
      player: 'random',
    },
  ];
}

/** Each scene once, as the bot would draw it: the poster of the whole game, and the rest from half-way. */
async function drawScenes(
  game: Game,
  seats: number,
  steps: readonly Step<unknown, unknown>[],
): Promise<void> {
  if (!game.pictures) return;
  const { paint } = localWorker([game]);
  const halfWay = [at(steps, Math.floor((steps.length - 1) / 2))];
  const seat = game.waiting(at(halfWay, 0).state)[0]?.seat ?? 0;
  const scenes: [Scene, typeof steps, Viewer][] = [
    ['board', halfWay, 'spectator'],
    ['panel', halfWay, seat],
    ['hand', halfWay, seat],
    ['ending', steps, 'spectator'],
  ];
  await paint({ game: game.id, scene: 'cover' });
  for (const [scene, shown, viewer] of scenes)
    await paint({ game: game.id, scene, input: pictureInput(game, seats, shown, viewer) });
}

/** Holds a game to the contract. A variant is given up at its first fault, so that an endless one costs one game. */
export async function runTrials(
  game: Game,
  onProgress: (share: number) => void,
  moveLimit?: number,
): Promise<Trials> {
  const faults = new Map(descriptionFaults(game).map((error) => [causeOf(error), adviceOn(game, error)]));
  const trials = trialsOf(game);
  const faulty = new Set<string>();
  let longest = 0;
  for (const [index, { setup, players, player, drawn }] of trials.entries()) {
    onProgress(index / trials.length);
    if (faulty.has(setup.variant)) continue;
    const steps: Step<unknown, unknown>[] = [];
    const every = Math.ceil((longest || SUPPOSED_MOVES) / CLOSE_LOOKS);
    try {
      inspect(game, { setup, player, every, moveLimit, seed: index + 1, onStep: (step) => steps.push(step) });
      longest = Math.max(longest, steps.length);
      if (drawn) await drawScenes(game, setup.seats, steps);
    } catch (error) {
      faulty.add(setup.variant);
      const where = `In "${setup.variant}" with ${counted(players, 'player')}${momentOf(error)}`;
      if (!faults.has(causeOf(error))) faults.set(causeOf(error), `${where}: ${adviceOn(game, error)}`);
    }
  }
  return { played: trials.length, faults: [...faults.values()] };
}
