import { message, word, type Message } from '../language/index.ts';
import type { Game, Option, Setup, Variant } from './game.ts';

export const LOTS = 'lots';

export function variantOf(game: Game, id: string): Variant | undefined {
  return game.variants.find((variant) => variant.id === id);
}

export function optionsOf(game: Game, variant: string): Option[] {
  return game.options.filter((option) => option.variants?.includes(variant) ?? true);
}

export function defaultOf(option: Option): string {
  return option.kind === 'seat' ? LOTS : (option.choices[0]?.id ?? '');
}

/** The set-up for this many players, with every option that was not chosen at its default. */
export function setupFor(
  game: Game,
  variant: string,
  players: number,
  chosen: Readonly<Record<string, string>> = {},
): Setup {
  const options = optionsOf(game, variant).map(
    (option) => [option.id, chosen[option.id] ?? defaultOf(option)] as const,
  );
  return { variant, seats: game.crew ? 1 : players, options: Object.fromEntries(options) };
}

/** "1-6 players", "4 players", "1 player". */
export function playerRange({ players: { min, max } }: Pick<Variant, 'players'>): Message {
  return message('player-range', { exact: min === max, min, max });
}

/** Why a set-up from outside, such as a command line or an export, is not one that this game has. */
export function setupFault(game: Game, setup: Setup): string | undefined {
  const name = word(game.name);
  const variant = variantOf(game, setup.variant);
  if (!variant) return `${name} has these variants: ${game.variants.map(({ id }) => id).join(', ')}.`;
  const { min, max } = game.crew ? { min: 1, max: 1 } : variant.players;
  if (setup.seats < min || setup.seats > max) {
    return `${name} (${variant.id}) is for ${word(playerRange(variant))}, not ${setup.seats}.`;
  }
  const options = optionsOf(game, variant.id);
  const stray = Object.keys(setup.options).find((id) => !options.some((option) => option.id === id));
  if (stray !== undefined) {
    return `${name} has no option "${stray}". It has: ${options.map(({ id }) => id).join(', ') || 'none'}.`;
  }
  for (const option of options) {
    const allowed =
      option.kind === 'seat'
        ? [LOTS, ...Array.from({ length: setup.seats }, (_, seat) => String(seat))]
        : option.choices.map(({ id }) => id);
    // An export may be older than an option.
    if (!allowed.includes(setup.options[option.id] ?? defaultOf(option))) {
      return `The option "${option.id}" takes one of: ${allowed.join(', ')}.`;
    }
  }
  return undefined;
}
