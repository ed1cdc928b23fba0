import { word } from '../../language/index.ts';
import { LOTS, type Text } from '../../engine/index.ts';
import { defaultOf, optionsOf, playerRange, variantOf } from '../../engine/setup.ts';
import { DAY, HOUR } from '../../users/calendar.ts';
import { quoted } from '../model/names.ts';
import { seated } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { meansOff, readDuration, formatDuration } from '../../users/typed-times.ts';
import type { Match } from '../model/match.ts';

export interface Choice {
  readonly id: string;
  readonly name: Text;
  readonly summary?: Text;
}

/** Something that the host can set: the variant, one of the game's options, or one of the match's own. */
export interface Setting {
  readonly id: string;
  readonly name: Text;
  readonly summary: Text;
  readonly houseRule: boolean;
  /** Whether it can still change once the game has started. */
  readonly lasting: boolean;
  /** The first is the default. */
  readonly choices: readonly Choice[];
  readonly value: Choice;
  set(typed: string): void;
}

const DEADLINES = [12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
const YES = ['on', 'yes', 'true'];
const NO = ['off', 'no', 'false'];

const squash = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, '');

/** Finds a thing by its id or its name, whatever the case and spacing. */
export function choose<T extends Choice>(choices: readonly T[], typed: string, what: string): T {
  const wanted = squash(typed);
  const synonyms = [YES, NO].find((words) => words.includes(wanted)) ?? [];
  const found =
    choices.find(({ id }) => squash(id) === wanted) ??
    choices.find(({ id, name }) => squash(word(name)) === wanted || synonyms.includes(id));
  if (found) return found;
  throw new Refusal(
    `${quoted(typed)} is not ${what}. Choose from ${choices.map(({ id }) => `\`${id}\``).join(', ')}.`,
  );
}

type Listed = Omit<Setting, 'value' | 'set'>;

function listed(setting: Listed, current: string, set: (id: string) => void): Setting {
  const { choices, name } = setting;
  return {
    ...setting,
    value: choices.find(({ id }) => id === current) ?? choices[0] ?? { id: current, name: current },
    set: (typed) => set(choose(choices, typed, `a value for ${word(name)}`).id),
  };
}

export function variantChoices({ game }: Pick<Match, 'game'>): Choice[] {
  return game.variants.map((variant) => ({
    ...variant,
    name: `${word(variant.name)} (${word(playerRange(variant))})`,
  }));
}

function deadlineSetting(match: Match): Setting {
  const choiceOf = (deadline: number | null): Choice =>
    deadline === null
      ? { id: 'off', name: 'None' }
      : { id: formatDuration(deadline), name: formatDuration(deadline) };
  return {
    id: 'deadline',
    name: 'Turn deadline',
    summary: 'When it passes, the computer plays that one turn',
    houseRule: false,
    lasting: true,
    choices: [null, ...DEADLINES].map(choiceOf),
    value: choiceOf(match.deadline),
    set(typed) {
      match.deadline = meansOff(typed) ? null : readDuration(typed);
    },
  };
}

export function settingsOf(match: Match): Setting[] {
  const { game } = match;
  const variant = {
    id: 'variant',
    name: 'Variant',
    summary: variantOf(game, match.variant)?.summary ?? '',
    houseRule: false,
    lasting: false,
  };
  const hints = {
    id: 'hints',
    name: 'Hints',
    summary: 'Players may ask what the computer would do',
    houseRule: false,
    lasting: true,
  };
  const players = [
    { id: LOTS, name: 'Drawn by lot' },
    ...seated(match).map(({ id, name }) => ({ id: String(id + 1), name })),
  ];
  return [
    ...(game.variants.length > 1
      ? [listed({ ...variant, choices: variantChoices(match) }, match.variant, (id) => (match.variant = id))]
      : []),
    ...optionsOf(game, match.variant).map((option) =>
      listed(
        { ...option, lasting: false, choices: option.kind === 'seat' ? players : option.choices },
        match.options[option.id] ?? defaultOf(option),
        (id) => (match.options[option.id] = id),
      ),
    ),
    deadlineSetting(match),
    listed(
      {
        ...hints,
        choices: [
          { id: 'on', name: 'On' },
          { id: 'off', name: 'Off' },
        ],
      },
      match.hints ? 'on' : 'off',
      (id) => (match.hints = id === 'on'),
    ),
  ];
}

/** The game's options as its rules take them, with a named player turned into their seat. */
export function chosenOptions(match: Match): Record<string, string> {
  const settings = settingsOf(match);
  const entries = optionsOf(match.game, match.variant).map((option) => {
    const value = settings.find(({ id }) => id === option.id)?.value.id ?? defaultOf(option);
    const seat = seated(match).findIndex(({ id }) => String(id + 1) === value);
    return [option.id, option.kind === 'seat' && seat >= 0 ? String(seat) : value] as const;
  });
  return Object.fromEntries(entries);
}
