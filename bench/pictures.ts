import { createCanvas, ImageData } from '@napi-rs/canvas';
import { seatsOf, type Drawing, type Game, type PictureInput } from '../src/engine/index.ts';
import { legalMoves } from '../src/engine/moves.ts';
import { heardBy } from '../src/engine/play.ts';
import { compiled } from './compiled.ts';
import { median, ms, times, whole, type Figure } from './figures.ts';
import { nameFor, playGame, PLAYERS, usualSetup } from './games.ts';
import { likeness } from './likeness.ts';

const TARGET_BYTES = { panel: 70_000, board: 200_000 };

/** About as many moves as a panel has buttons for. */
const SHOWN = 8;

type Input = PictureInput<unknown, unknown>;

/** From the middle half of a game: the board after each turn, as its post shows it, and each move's panel. */
function scenesOf(game: Game, number: number): { board: Input[]; panel: Input[] } {
  const { moves } = playGame(game, number);
  const names = seatsOf(usualSetup(game).seats).map((seat) => nameFor(number * PLAYERS + seat));
  const scenes: { board: Input[]; panel: Input[] } = { board: [], panel: [] };
  let events: unknown[] = [];
  for (const [index, { step }] of moves.entries()) {
    events.push(...heardBy('spectator', step.events));
    if (Math.abs(index / moves.length - 0.5) <= 0.25) {
      const [{ seat }] = game.waiting(step.state);
      const legal = legalMoves(game, step.state, seat);
      scenes.panel.push({
        view: game.view(step.state, seat),
        events: heardBy(seat, step.events),
        names,
        moves: legal.map((move, rank) => ({ ...move, label: move.text, shown: rank < SHOWN })),
      });
      if (step.turnEnded) {
        scenes.board.push({ view: game.view(step.state, 'spectator'), events, names, moves: [] });
      }
    }
    if (step.turnEnded) events = [];
  }
  return scenes;
}

function spread<Item>(items: readonly Item[], count: number): Item[] {
  return [
    ...new Set(Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)])),
  ];
}

/** Moving the pixels to a canvas is not timed, since the plain way would have drawn them there. */
async function plainTime(draw: () => Drawing): Promise<number> {
  const began = performance.now();
  const drawing = draw();
  const pixels = drawing.data();
  const drawn = performance.now();
  const { width, height } = drawing;
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
  canvas.data();
  const moved = performance.now();
  await canvas.encode('png');
  return drawn - began + (performance.now() - moved);
}

export async function pictures({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const { atWidth, clearLayers } = await compiled<typeof import('../src/render/index.ts')>('render/index');
  const { localWorker } = await compiled<typeof import('../src/workers/tasks.ts')>('workers/tasks');
  const { FORMATS } = await compiled<typeof import('../src/workers/formats.ts')>('workers/formats');
  const { paint } = localWorker(games);
  const figures: Figure[] = [];
  for (const game of games) {
    const painters = await game.pictures();
    const [earlier, ...played] = (quick ? [0, 1] : [0, 1, 2, 3]).map((number) => scenesOf(game, number));
    for (const scene of ['board', 'panel'] as const) {
      // A running bot has drawn this game before, though at other tables.
      for (const input of spread(earlier[scene], 6)) await paint({ game: game.id, scene, input });
      const inputs = played.flatMap((scenes) => spread(scenes[scene], 7));
      const ours = [];
      for (const input of inputs) {
        const began = performance.now();
        const { bytes } = await paint({ game: game.id, scene, input });
        const time = performance.now() - began;
        const drawing = atWidth(FORMATS[scene].width, () => painters[scene](input));
        ours.push({ time, size: bytes.length, alike: await likeness(drawing, bytes, scene) });
      }
      const size = median(ours.map(({ size }) => size));
      const worst = Math.min(...ours.map(({ alike }) => alike));
      figures.push({
        what: `Median ${scene === 'board' ? 'post' : 'panel'} picture, \`${game.id}\``,
        figure: `${whole(size / 1000)} KB; at a phone's size, SSIM ${worst.toFixed(3)} or more`,
        target: `${TARGET_BYTES[scene] / 1000} KB`,
        met: size <= TARGET_BYTES[scene],
      });
      if (scene === 'panel') continue;
      const plain = [];
      for (const input of inputs) {
        clearLayers();
        plain.push(await plainTime(() => painters.board(input)));
      }
      const time = median(ours.map(({ time }) => time));
      const ratio = median(plain) / time;
      figures.push({
        what: `Board to bytes, \`${game.id}\``,
        figure: `${ms(time)}; the plain way ${ms(median(plain))}: ${times(ratio)}`,
        target: 'under 60 ms, 5× or more',
        met: time < 60 && ratio >= 5,
      });
    }
  }
  return figures;
}
