// `deadletter`, for the chaos run. It loads, and waits for a line on its input before it starts. Each line gives the
// milliseconds by which its clock is to be wrong.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import '../../dist/cli/start.js';
import { WAITS } from '../../dist/discord/gateway/waits.js';
import { games } from '../../dist/games/index.js';

// Reconnecting goes through the same steps, twenty times as fast.
WAITS.gaps = WAITS.gaps.map((gap) => gap / 20);
WAITS.identify /= 20;

// Most of a short life's work would go on fonts and first pictures, which nothing that is stored depends on.
if (process.env.CHAOS_PICTURES === 'blank') {
  const blank = () => ({ width: 8, height: 8, data: () => new Uint8Array(8 * 8 * 4) });
  for (const game of games) game.pictures = async () => ({ board: blank, cover: blank });
}

const trueNow = Date.now;
let error = 0;
Date.now = () => trueNow() + error;

const input = createInterface({ input: process.stdin });
input.on('line', (line) => (error = Number(line))).on('close', () => process.exit(1));
console.log('Loaded');
await once(input, 'line');
await import('../../dist/main.js');
