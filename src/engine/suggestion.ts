import type { Text } from '../language/index.ts';
import type { Game, Setup } from './game.ts';
import { optionsOf, setupFor, variantOf } from './setup.ts';

/** A game that has been played to its end. */
export interface Played extends Pick<Setup, 'variant' | 'options'> {
  /** People and computers. */
  readonly players: number;
  /** Whether a person won. */
  readonly won: boolean;
}

/** The same table again, with something changed. */
export interface Suggestion {
  /** For a button. */
  readonly label: Text;
  readonly variant?: string;
  readonly options?: Readonly<Record<string, string>>;
  /** How many more to seat. */
  readonly computers?: number;
}

function isWorthOffering(game: Game, played: Played, suggestion: Suggestion): boolean {
  const { variant = played.variant, options = {}, computers = 0 } = suggestion;
  const changes = Object.entries(options);
  const hasRoom = played.players + computers <= (variantOf(game, variant)?.players.max ?? 0);
  const hasOptions = changes.every(([id]) => optionsOf(game, variant).some((option) => option.id === id));
  const differs =
    variant !== played.variant ||
    computers > 0 ||
    changes.some(([id, value]) => played.options[id] !== value);
  return hasRoom && hasOptions && differs;
}

export function suggestionFor(game: Game, played: Played): Suggestion | undefined {
  // A match may be older than an option.
  const whole = {
    ...played,
    options: setupFor(game, played.variant, played.players, played.options).options,
  };
  return game.suggestions?.(whole).find((suggestion) => isWorthOffering(game, whole, suggestion));
}
