import type { SetupView } from '../../community/index.ts';
import { ENGLISH, languageChoices, t, word } from '../../language/index.ts';
import { DAY, durationMessage, HOUR, type Choice } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { menu, picker, type Picker, type Row } from '../controls.ts';
import { LIMIT } from '../screen.ts';
import { roleMention } from '../text.ts';

export const TOPICS = [
  'home',
  'results',
  'daily',
  'language',
  'pace',
  'deadline',
  'missed',
  'games',
  'packs',
  'lobbies',
  'moderators',
  'ping',
] as const;

export type Topic = (typeof TOPICS)[number];

export const DEADLINES = [12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];
export const LOBBY_LIMITS = [1, 2, 3, 5, 10];
/** The value of a menu's entry for no deadline, or no limit. */
export const NONE = 'none';

/** One line of the set-up screen, and the menus that change it. */
export interface Setting {
  readonly id: Topic;
  readonly value: string;
  readonly menus: readonly Row[];
  readonly canClear?: boolean;
}

function picked(id: Topic, of: Picker['of'], chosen: string | null): Setting {
  const isRole = of === 'roles';
  return {
    id,
    value: chosen === null ? t('setup-none') : isRole ? roleMention(chosen) : `<#${chosen}>`,
    menus: [picker(controlId('configure', id), t(isRole ? 'setup.role' : 'setup.channel'), of, chosen)],
    canClear: chosen !== null,
  };
}

function entriesOf(
  choices: readonly Choice[],
  isChosen: (id: string) => boolean,
): Parameters<typeof menu>[2] {
  return choices.slice(0, LIMIT.choices).map(({ id, name, summary }) => ({
    value: id,
    label: word(name),
    description: summary && word(summary),
    chosen: isChosen(id),
  }));
}

function oneOf(id: Topic, choices: readonly Choice[], chosen: string | number): Setting {
  const entries = entriesOf(choices, (each) => each === String(chosen));
  return {
    id,
    value: entries.find((entry) => entry.chosen)?.label ?? String(chosen),
    menus: [menu(controlId('configure', id), t('setup.value'), entries)],
  };
}

function share(all: readonly Choice[], barred: readonly string[]): string {
  const count = all.filter(({ id }) => !barred.includes(id)).length;
  return count === all.length ? t('setup-all') : t('setup-some', { count, total: all.length });
}

function gamesSetting({ games, settings: { barredGames } }: SetupView): Setting {
  const all = games.map(({ game: { id, name } }) => ({ id, name }));
  const entries = entriesOf(all, (id) => !barredGames.includes(id));
  return {
    id: 'games',
    value: share(all, barredGames),
    menus: [menu(controlId('configure', 'games'), t('setup.games'), entries, 'some')],
  };
}

/** A game at a time, since all the packs together might not fit a menu. */
function packsSetting(
  { games, settings: { barredGames, barredPacks } }: SetupView,
  gameId: string | undefined,
): Setting[] {
  const packed = games.filter(({ game, packs }) => packs.length > 1 && !barredGames.includes(game.id));
  const open = packed.find(({ game }) => game.id === gameId) ?? packed[0];
  if (!open) return [];
  const whose = entriesOf(
    packed.map(({ game: { id, name } }) => ({ id, name })),
    (id) => id === open.game.id,
  );
  const packs = entriesOf(open.packs, (id) => !barredPacks.includes(id));
  const menus = [
    menu(controlId('setup', 'packs'), t('setup.whose-packs'), whose),
    menu(controlId('configure', 'packs', open.game.id), t('setup.packs'), packs, 'some'),
  ];
  return [
    {
      id: 'packs',
      value: share(
        packed.flatMap((one) => one.packs),
        barredPacks,
      ),
      menus,
    },
  ];
}

/** `gameId` says whose packs are on offer. */
export function settingsIn(view: SetupView, gameId?: string): Setting[] {
  const { settings } = view;
  const paces = (['printed', 'chat'] as const).map((id) => ({ id, name: t(`setup-pace.${id}`) }));
  const deadlines = DEADLINES.map((length) => ({ id: String(length), name: durationMessage(length) }));
  const missed = (['keep', 'offer'] as const).map((id) => ({ id, name: t(`setup-missed.${id}`) }));
  const limits = LOBBY_LIMITS.map((count) => ({
    id: String(count),
    name: t('setup-lobbies.most', { count }),
  }));
  return [
    picked('home', 'homes', settings.home?.channelId ?? null),
    picked('results', 'channels', settings.resultsChannelId),
    picked('daily', 'channels', settings.dailyChannelId),
    oneOf('language', languageChoices(), settings.language ?? ENGLISH),
    oneOf('pace', paces, settings.pace),
    oneOf('deadline', [{ id: NONE, name: t('setup-none') }, ...deadlines], settings.deadline ?? NONE),
    oneOf('missed', missed, settings.vacateMissedSeats ? 'offer' : 'keep'),
    gamesSetting(view),
    ...packsSetting(view, gameId),
    oneOf('lobbies', [{ id: NONE, name: t('setup-lobbies.any') }, ...limits], settings.lobbiesEach ?? NONE),
    picked('moderators', 'roles', settings.moderatorRoleId),
    picked('ping', 'roles', settings.pingRoleId),
  ];
}
