import { Refusal } from './refusal.ts';
import { playOf } from './saves.ts';
import type { Table } from './table.ts';

/** Started and not over, though perhaps paused. */
export function requireRunning(table: Table): void {
  playOf(table);
  if (table.status !== 'running') throw new Refusal('This game is over. Start another with `/game new`.');
}

export function requirePlaying(table: Table): void {
  requireRunning(table);
  if (table.pause?.cause === 'channel') {
    throw new Refusal(
      'This game is paused because I could not post in its channel. Use `/game resume` there once I can, or `/game move` in another.',
    );
  }
  if (table.pause) throw new Refusal('This game is paused. Use `/game resume` to carry on.');
}
