import { Breach, Endless, Stuck, TooLong } from '../../contract/index.ts';
import type { Game } from '../../engine/index.ts';

const EXCERPT = 120;

function excerpt(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  return line.length > EXCERPT ? `${line.slice(0, EXCERPT)}…` : line;
}

/** What went wrong and what to do about it, for someone who has seen the pack and not the code. */
export function adviceOn(game: Game, error: unknown): string {
  if (error instanceof Breach) return adviceOn(game, error.cause);
  if (error instanceof TooLong)
    return (
      `Discord has room for ${error.limit} characters in ${error.what}, and this has ${error.text.length}: ` +
      `"${excerpt(error.text)}". Shorten the names and texts in it, or have fewer of what it lists.`
    );
  if (error instanceof Endless)
    return (
      `The game had not ended after ${error.moves} moves. ` +
      'See that one side can win, or that something runs out, whatever the players do.'
    );
  if (error instanceof Stuck)
    return (
      `A player is asked ${game.wording.task(error.question)}, and has no move to make. ` +
      'See that there are enough cards, pieces and free spaces for it.'
    );
  const [finding = ''] = (error instanceof Error ? error.message : String(error)).split('\n');
  return (
    `The game went wrong: ${excerpt(finding)}. Undo your changes one by one to find which it cannot take. ` +
    "Deadletter should have named the line, so please report this with the pack's files."
  );
}

/** Tells one cause from another, so that a fault which every game meets is told once. */
export function causeOf(error: unknown): string {
  if (error instanceof Breach) return causeOf(error.cause);
  if (error instanceof TooLong) return error.what;
  return String(error).replace(/\n.*/s, '').replace(/\d+/g, '');
}

export function momentOf(error: unknown): string {
  if (!(error instanceof Breach) || error.cause instanceof Endless) return '';
  return error.lastMove ? `, after move ${error.moves} ("${error.lastMove}")` : ', at the start';
}
