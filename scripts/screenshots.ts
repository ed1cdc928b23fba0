import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { seatsOf, type Game, type Scene } from '../src/engine/index.ts';
import { legalMoves, offeredMoves } from '../src/engine/moves.ts';
import { begin, heardBy, play, type Step } from '../src/engine/play.ts';
import { quickRandom } from '../src/engine/random.ts';
import { setupFor } from '../src/engine/setup.ts';
import { games } from '../src/games/index.ts';
import { localWorker } from '../src/workers/tasks.ts';
import { openChat } from '../test/support/browser.ts';
import { build, launch, ROOT } from '../test/support/process.ts';

// Makes the pictures in docs/images. With a file name, it writes only a contact sheet there.

const IMAGES = join(ROOT, 'docs/images');
const PHONE_WIDTH = 400;
const NAMES = ['Ann', 'Ben', 'Cat', 'Dev', 'Eve', 'Fay'];
const HARD_NAMES = ['WWWWWWWWWWWWWWWWWWWW', 'Александра', '佐藤さくら', '🧟 Zed', '김민준', 'Jo'];
const { paint } = localWorker(games);

type Turn = Step<unknown, unknown>;

/** A game between computer players at a full table: each turn's last state, with all its events. */
function turnsOf(game: Game, variant: Game['variants'][number], seed: number): Turn[] {
  const random = quickRandom(seed);
  let step = begin(game, setupFor(game, variant.id, variant.players.max), random);
  const turns = [step];
  let events: Turn['events'] = [];
  for (let [wait] = game.waiting(step.state); wait; [wait] = game.waiting(step.state)) {
    const { text } = game.computer(
      game.view(step.state, wait.seat),
      legalMoves(game, step.state, wait.seat),
      random,
    );
    const played = play(game, step.state, { seat: wait.seat, text, random });
    if (!played.ok) throw new Error(played.reason.id);
    step = played.step;
    events = [...events, ...step.events];
    if (!step.turnEnded && !game.outcome(step.state)) continue;
    turns.push({ ...step, events });
    events = [];
  }
  return turns;
}

async function pictureOf(game: Game, scene: Scene, { state, events }: Turn, names: string[]) {
  const seat = game.waiting(state)[0]?.seat ?? 0;
  const viewer = scene === 'board' || scene === 'ending' ? 'spectator' : seat;
  const offers = scene === 'panel' ? offeredMoves(game, state, seat, (one) => names[one]) : [];
  const moves = offers.map((move, index) => ({
    ...move,
    shown: index < 10 && (move.rank !== undefined || offers.length <= 10),
  }));
  const heard = scene === 'ending' ? events.map(({ event }) => event) : heardBy(viewer, events);
  const input = { view: game.view(state, viewer), events: heard, names, moves };
  return Buffer.from((await paint({ game: game.id, scene, input })).bytes);
}

async function sheetOf(rows: Buffer[][], width: number) {
  const gap = 12;
  const tiles = [];
  let top = gap;
  for (const pictures of rows) {
    const small = await Promise.all(
      pictures.map((one) => sharp(one).resize(width).toBuffer({ resolveWithObject: true })),
    );
    tiles.push(
      ...small.map(({ data }, column) => ({ input: data, top, left: gap + column * (width + gap) })),
    );
    top += Math.max(...small.map(({ info }) => info.height)) + gap;
  }
  const columns = Math.max(...rows.map(({ length }) => length));
  const create = {
    width: gap + columns * (width + gap),
    height: top,
    channels: 3,
    background: '#313338',
  } as const;
  return sharp({ create }).composite(tiles);
}

/** A row for each board: its cover, opening, most crowded turn with panel and hand, that turn in grey, and ending. */
async function contactSheet(file: string) {
  const rows = [];
  for (const game of games) {
    for (const variant of game.variants.filter(({ id }, index) => index === 0 || id === 'hex')) {
      const turns = seatsOf(5).flatMap((seed) => turnsOf(game, variant, seed));
      const size = ({ state }: Turn) => JSON.stringify(game.view(state, 'spectator')).length;
      const [crowded] = turns.filter(({ state }) => !game.outcome(state)).sort((a, b) => size(b) - size(a));
      const [board, panel, hand] = [
        await pictureOf(game, 'board', crowded, HARD_NAMES),
        await pictureOf(game, 'panel', crowded, HARD_NAMES),
        await pictureOf(game, 'hand', crowded, HARD_NAMES),
      ];
      const cover = Buffer.from((await paint({ game: game.id, scene: 'cover' })).bytes);
      const whole = turnsOf(game, variant, 0);
      const last = { ...whole.at(-1), events: whole.flatMap(({ events }) => events) };
      const [opening, ending] = [
        await pictureOf(game, 'board', whole[0], NAMES),
        await pictureOf(game, 'ending', last, NAMES),
      ];
      rows.push([cover, opening, board, panel, hand, await sharp(board).greyscale().toBuffer(), ending]);
    }
  }
  await (await sheetOf(rows, PHONE_WIDTH)).toFile(file);
}

async function boards() {
  for (const game of games) {
    const turns = turnsOf(game, game.variants[0], 3);
    const board = await pictureOf(game, 'board', turns[Math.floor(turns.length * 0.4)], NAMES);
    await sharp(board)
      .resize(1000)
      .jpeg({ quality: 82 })
      .toFile(join(IMAGES, `${game.id}.jpg`));
  }
}

/** The real bot in the sandbox, on a phone: the chooser and two games' first panels. */
async function phone() {
  await build();
  const cwd = mkdtempSync(join(tmpdir(), 'deadletter-'));
  const bot = launch(['sandbox'], { cwd, env: { SANDBOX_PORT: '0' } });
  const chat = await openChat((await bot.printed(/http:\/\/127\.0\.0\.1:\d+/))[0]);
  const shots: Buffer[] = [];
  const shoot = async () => {
    await chat.page.waitForTimeout(1000);
    shots.push(await chat.page.screenshot());
  };
  try {
    await chat.command('/game new');
    await shoot();
    for (const game of ['hide', 'silver']) {
      await chat.command(`/game new game:${game}`);
      await chat.command('/game start');
      if (game === 'silver') await chat.press('Pilot');
      await shoot();
      await chat.command('/game end');
      await chat.press(/^End/);
    }
    await (await sheetOf([shots], 390)).jpeg({ quality: 85 }).toFile(join(IMAGES, 'phone.jpg'));
  } finally {
    await chat.close();
    await bot.kill('SIGTERM');
    rmSync(cwd, { recursive: true });
  }
}

if (process.argv[2]) {
  await contactSheet(process.argv[2]);
} else {
  mkdirSync(IMAGES, { recursive: true });
  await boards();
  await phone();
}
