import { message, type Text } from '../../language/index.ts';
import { choose, type Choice } from './choices.ts';

/** Something that the host can set: the variant, one of the game's options, or one that every match has. */
export interface MatchOption {
  readonly id: string;
  readonly name: Text;
  readonly summary: Text;
  readonly houseRule: boolean;
  /** The id of the choice that follows the printed rules, if that is not the default. */
  readonly printed?: string;
  /** Whether it can still change once the game has started. */
  readonly lasting: boolean;
  /** It would only be clutter in this lobby, so it is not shown, though it can be typed. */
  readonly unlisted?: boolean;
  /** It is in the menu, but takes no room above it until it is chosen or changed. */
  readonly folded?: boolean;
  /** The first is the default. */
  readonly choices: readonly Choice[];
  readonly value: Choice;
}

export interface Settable {
  readonly option: MatchOption;
  set(typed: string): void;
}

export function listed(
  option: Omit<MatchOption, 'value'>,
  current: string,
  set: (id: string) => void,
): Settable {
  const { choices, name } = option;
  const value = choices.find(({ id }) => id === current) ?? choices[0] ?? { id: current, name: current };
  return {
    option: { ...option, value },
    set: (typed) =>
      set(choose(choices, typed, (values) => message('unknown-value', { ...values, option: name })).id),
  };
}
