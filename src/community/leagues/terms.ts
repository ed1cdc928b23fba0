import type { Game } from '../../engine/index.ts';
import { playerRange } from '../../engine/setup.ts';
import { excerpt, message, Refusal } from '../../language/index.ts';
import { chooseOption, MINUTE, type LobbyView, type MatchOption } from '../../matches/index.ts';
import type { Services } from '../services.ts';
import type { Terms } from './record.ts';

/** Beside a game's own. Hints, sides and who may join are the league's to say. */
const ORGANISERS = ['pack', 'variant', 'deadline', 'language'];

export const DEFAULT_OPTIONS = { pace: 'chat', deadline: '1 day' };

/** Fewer people make a quicker game, and two make for a fair change of sides. */
const usualSize = (game: Game): number => (game.crew || game.loneSeat ? 2 : 4);

/** A lobby like the league's, which is stored nowhere. It offers only the options that an organiser may set. */
export function sampleLobby(
  { matches }: Services,
  game: Game,
  { options, asked }: Pick<Terms, 'options' | 'asked'>,
  change: Readonly<Record<string, string>> = {},
): LobbyView {
  const lobby = matches.referee.sampleLobby(game, [options, change], asked ?? usualSize(game));
  const own = lobby.match.game.options.flatMap(({ id, kind }) => (kind === 'choice' ? id : []));
  return { ...lobby, options: lobby.options.filter(({ id }) => ORGANISERS.includes(id) || own.includes(id)) };
}

function typedValue({ id, value }: MatchOption): string {
  if (id !== 'deadline') return value.id;
  if (value.id === 'off') throw new Refusal(message('league-needs-deadline'));
  return `${Number(value.id) / MINUTE} minutes`;
}

/** The terms with an option changed, if one is named. Refuses what a lobby would. */
export function termsOf(
  services: Services,
  game: Game,
  before: Pick<Terms, 'options' | 'asked'>,
  typed?: { readonly name: string; readonly value: string },
): Terms {
  const change = typed && {
    [chooseOption(game, sampleLobby(services, game, before).options, typed.name).id]: typed.value,
  };
  const { match, options } = sampleLobby(services, game, before, change);
  const { min, max } = match.variant.players;
  const cooperative = game.crew !== undefined || max === 1;
  const least = cooperative ? min : Math.max(min, 2);
  // A language that nobody chose is left to the server.
  const kept = options.filter(({ id }) => id !== 'language' || id in { ...before.options, ...change });
  return {
    options: Object.fromEntries(kept.map((option) => [option.id, typedValue(option)])),
    variant: match.variant.id,
    asked: before.asked,
    table: { size: Math.max(least, match.players.length), least, most: max },
    cooperative,
  };
}

export function requireAskedSize({ asked, table: { size, least, most } }: Terms): void {
  if (asked !== null && asked !== size)
    throw new Refusal(
      message('league-table-size', { range: playerRange({ players: { min: least, max: most } }) }),
    );
}

/** Reads "pace: printed, deadline=12 hours". */
export function readOptions(typed = ''): { name: string; value: string }[] {
  return typed
    .split(/[,;](?!\d)|\s(?=[\p{L}-]+=)/u)
    .filter((part) => part.trim() !== '')
    .map((part) => {
      const [, name, value] = /^([^:=]+)[:=](.+)$/.exec(part.trim()) ?? [];
      if (!name || !value) throw new Refusal(message('league-bad-option', { typed: excerpt(part.trim()) }));
      return { name: name.trim(), value: value.trim() };
    });
}
