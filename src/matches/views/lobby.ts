import type { Setup } from '../../engine/index.ts';
import { optionsOf } from '../../engine/setup.ts';
import type { PackLibrary } from '../../packs/index.ts';
import { optionsAt } from '../lobby/options.ts';
import type { MatchOption } from '../lobby/settable.ts';
import { likelySetup } from '../lobby/start.ts';
import { capacityOf, variantAt, type Match } from '../model/match.ts';
import { people, seated, unready } from '../model/participants.ts';
import { summaryOf, type MatchSummary } from './summary.ts';
import { isFrozen, ratedOf, type Rated } from '../lobby/rated.ts';

/** A host who is still alone is told the lengths for a table of this many. */
const USUAL_PLAYERS = 4;

const PACES = ['chat', 'printed'] as const;

export interface PaceChoice {
  /** For how many people the waits are reckoned. */
  readonly people: number;
  readonly paces: readonly { id: (typeof PACES)[number]; waits: number; chosen: boolean }[];
}

export interface LobbyView {
  readonly match: MatchSummary;
  readonly options: readonly MatchOption[];
  /** How often a game with these players and options stands still for a person, if the game can tell. */
  readonly waits?: number;
  /** Where people may come to wait for one another, and the game has a quicker way. */
  readonly paceChoice?: PaceChoice;
  /** The participants who have yet to answer, and when computers take any empty seat. */
  readonly readyCheck?: { readonly unready: readonly number[]; readonly fillAt: number | null };
  readonly rated?: Rated;
}

function paceChoiceOf(match: Match): PaceChoice | undefined {
  const { game } = match;
  const [{ min }, max] = [variantAt(match).players, capacityOf(match)];
  const option = optionsOf(game, match.variant).find(({ id }) => id === 'pace');
  const [players, humans] = [seated(match).length, people(match).length];
  const hasChat = option?.kind === 'choice' && option.choices.some(({ id }) => id === 'chat');
  if (!hasChat || !game.waits || match.guildId === null || max === 1 || (humans < 2 && players > 1))
    return undefined;
  const supposed = Math.max(min, Math.min(max, USUAL_PLAYERS));
  const setup: Setup = likelySetup(match, humans < 2 ? supposed : players);
  const paces = PACES.map((id) => ({
    id,
    waits: ((game.waits?.({ ...setup, options: { ...setup.options, pace: id } }) ?? 0) * humans) / players,
    chosen: setup.options.pace === id,
  }));
  return { people: humans < 2 ? supposed : humans, paces };
}

export function lobbyOf(match: Match, packs: PackLibrary): LobbyView {
  const waits = match.game.waits?.(likelySetup(match));
  return {
    match: summaryOf(match),
    options: optionsAt(match, packs),
    waits: waits && (waits * people(match).length) / seated(match).length,
    paceChoice: match.status === 'lobby' && !isFrozen(match) ? paceChoiceOf(match) : undefined,
    rated: ratedOf(match),
    readyCheck: match.readyCheck && {
      unready: unready(match).map(({ id }) => id),
      fillAt: match.readyCheck.fillAt,
    },
  };
}
