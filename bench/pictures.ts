import { createCanvas, ImageData } from '@napi-rs/canvas';
import sharp from 'sharp';
import { seatsOf, type Drawing, type Game, type PictureInput } from '../src/engine/index.ts';
import { heardBy } from '../src/engine/play.ts';
import { compiled } from './compiled.ts';
import { median, ms, times, whole, type Figure } from './figures.ts';
import { nameFor, playGame, PLAYERS, usualSetup } from './games.ts';

/** The board after each turn in the middle half of a game, as its post shows it. */
function boardsOf(game: Game, number: number): PictureInput<unknown, unknown>[] {
  const { moves } = playGame(game, number);
  const names = seatsOf(usualSetup(game).seats).map((seat) => nameFor(number * PLAYERS + seat));
  const events: unknown[] = [];
  return moves.flatMap(({ step }, index) => {
    events.push(...heardBy('spectator', step.events));
    if (!step.turnEnded) return [];
    const board = { view: game.view(step.state, 'spectator'), events: events.splice(0), names, moves: [] };
    return Math.abs(index / moves.length - 0.5) <= 0.25 ? [board] : [];
  });
}

function spread<Item>(items: readonly Item[], count: number): Item[] {
  return [
    ...new Set(Array.from({ length: count }, (_, at) => items[Math.floor((at * items.length) / count)])),
  ];
}

/** Peak signal to noise, in decibels, over red, green and blue. */
async function fidelity(drawing: Drawing, bytes: Buffer): Promise<number> {
  const drawn = drawing.data();
  const decoded = await sharp(bytes).ensureAlpha().raw().toBuffer();
  let squares = 0;
  for (let at = 0; at < drawn.length; at++) squares += (drawn[at] - decoded[at]) ** 2;
  return 10 * Math.log10(255 ** 2 / (squares / (drawing.width * drawing.height * 3)));
}

/** Moving the pixels to a canvas is not timed, since the plain way would have drawn them there. */
async function plainTime(draw: () => Drawing): Promise<number> {
  const began = performance.now();
  const drawing = draw();
  const drawn = performance.now();
  const { width, height } = drawing;
  const canvas = createCanvas(width, height);
  canvas
    .getContext('2d')
    .putImageData(new ImageData(new Uint8ClampedArray(drawing.data()), width, height), 0, 0);
  canvas.data();
  const moved = performance.now();
  await canvas.encode('png');
  return drawn - began + (performance.now() - moved);
}

export async function pictures({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const { clearLayers } = await compiled<typeof import('../src/render/index.ts')>('render/index');
  const { encode } = await compiled<typeof import('../src/render/encode.ts')>('render/encode');
  const figures: Figure[] = [];
  for (const game of games) {
    const { board } = await game.pictures();
    // A running bot has drawn this game before, though at other tables.
    for (const input of spread(boardsOf(game, 0), 6)) await encode(board(input));
    const inputs = (quick ? [1] : [1, 2, 3]).flatMap((number) => spread(boardsOf(game, number), 7));
    const ours = [];
    for (const input of inputs) {
      const began = performance.now();
      const drawing = board(input);
      const { bytes } = await encode(drawing);
      const time = performance.now() - began;
      ours.push({ time, size: bytes.length, decibels: await fidelity(drawing, bytes) });
    }
    const plain = [];
    for (const input of inputs) {
      clearLayers();
      plain.push(await plainTime(() => board(input)));
    }
    const time = median(ours.map(({ time }) => time));
    const ratio = median(plain) / time;
    const largest = Math.max(...ours.map(({ size }) => size));
    const worst = Math.min(...ours.map(({ decibels }) => decibels));
    figures.push(
      {
        what: `Board to bytes, \`${game.id}\``,
        figure: `${ms(time)}; the plain way ${ms(median(plain))}: ${times(ratio)}`,
        target: 'under 60 ms, 5× or more',
        met: time < 60 && ratio >= 5,
      },
      {
        what: `Largest and least faithful board, \`${game.id}\``,
        figure: `${whole(largest / 1000)} KB, ${worst.toFixed(1)} dB`,
        target: '500 KB, 35 dB',
        met: largest <= 500_000 && worst >= 35,
      },
    );
  }
  return figures;
}
