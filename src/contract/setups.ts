import type { Game, Option, Setup } from '../engine/game.ts';
import { optionsOf, setupFor } from '../engine/setup.ts';

/** Each variant at each number of seats, with the printed rules. */
export function playerSetups(game: Game): Setup[] {
  return game.variants.flatMap(({ id, players: { min, max } }) =>
    Array.from({ length: game.crew ? 1 : max - min + 1 }, (_, extra) => setupFor(game, id, min + extra)),
  );
}

/** Each variant at a full table, then each option's other values in the first variant that has it. */
export function optionSetups(game: Game): Setup[] {
  const printed = game.variants.map(({ id, players }) => setupFor(game, id, players.max));
  const changed = game.options.flatMap((option) => {
    const variant = game.variants.find(({ id }) => optionsOf(game, id).includes(option)) ?? game.variants[0];
    const values = option.kind === 'seat' ? ['1'] : option.choices.slice(1).map(({ id }) => id);
    return values.map((value) => setupFor(game, variant.id, variant.players.max, { [option.id]: value }));
  });
  return [...printed, ...changed];
}

/** Each variant that has a chat pace, at a full table. That pace changes who is asked what, all through a game. */
export function chatSetups(game: Game): Setup[] {
  const isPace = (option: Option): boolean =>
    option.id === 'pace' && option.kind === 'choice' && option.choices.some(({ id }) => id === 'chat');
  return game.variants
    .filter(({ id }) => optionsOf(game, id).some(isPace))
    .map(({ id, players }) => setupFor(game, id, players.max, { pace: 'chat' }));
}
