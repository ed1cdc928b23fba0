import { copy, pileOf, type Random } from '../../../engine/index.ts';
import { openMinutes } from '../../../engine/play.ts';
import type { Event } from '../events.ts';
import { answersTo } from '../rules/agenda.ts';
import { playOf, type Play } from '../rules/play.ts';
import type { Table } from '../state.ts';
import { worthOf } from './worth.ts';

const SAMPLES = 4;

/** Plays out the steps that a decision adds, and no further. The decks are empty, so no card is foreseen. */
function followThrough(play: Play, depth: number): void {
  const { table } = play;
  while (table.agenda.length > depth) {
    const step = table.agenda.pop();
    if (step) answersTo(table, step)[0]?.act(play);
  }
}

/**
 * The worth of the position after a decision, tried on copies of the table with the computer's own dice.
 * `depth` is how much of the agenda lies beyond the decision.
 */
export function imagine(table: Table, random: Random, depth: number, decide: (play: Play) => void): number {
  let total = 0;
  for (let sample = 1; ; sample++) {
    const { referee, minutes } = openMinutes<Event>(random);
    const trial = { ...copy(table), fateDiscards: [] };
    const play = playOf({ table: trial, eventDeck: pileOf(), fateDeck: pileOf() }, referee);
    decide(play);
    followThrough(play, depth);
    total += worthOf(trial);
    if (!minutes.used || sample === SAMPLES) return total / sample;
  }
}
