import type { OfferedMove } from '../../engine/moves.ts';
import { matching, type Suggestion } from './command.ts';

/** Parts a suggestion's move from its description. Discord's client sometimes sends both. */
const DIVIDER = ' · ';

export function suggestionOf(value: string, { label, detail }: OfferedMove): Suggestion {
  return { value, name: [value, label, detail].filter(Boolean).join(DIVIDER) };
}

export function withoutDescription(typed: string): string {
  return typed.split(DIVIDER)[0] ?? '';
}

/** With nothing typed, one move of each verb comes first. */
export function suggestMoves(moves: readonly OfferedMove[], typed: string): Suggestion[] {
  const start = typed.trim().toLowerCase();
  const first = moves.filter((move) =>
    start === '' ? move === moves.find(({ verb }) => verb === move.verb) : move.text.startsWith(start),
  );
  return matching(
    [...new Set([...first, ...moves])].map((move) => suggestionOf(move.text, move)),
    typed,
  );
}
