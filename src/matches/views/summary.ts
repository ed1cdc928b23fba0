import type { Game, Suggestion, Variant } from '../../engine/index.ts';
import { word } from '../../language/index.ts';
import { suggestionAfter } from '../history/suggestions.ts';
import { advertOf, type Advert } from '../model/listing.ts';
import { capacityOf, variantAt, type Match } from '../model/match.ts';
import { packIdOf } from '../model/pinning.ts';
import { seated } from '../model/participants.ts';
import type { Participant, PrivateId } from '../model/record.ts';
import type { PauseCause } from '../pauses/pauses.ts';

export interface PlayerSummary extends Readonly<
  Pick<Participant, 'id' | 'seat' | 'kind' | 'userId' | 'presence'>
> {
  /** As written, so it must be escaped for chat. */
  readonly name: string;
  readonly host: boolean;
  readonly wait?: { readonly question: string; readonly since: number };
}

/** What anyone may know about a match. */
export interface MatchSummary extends Readonly<
  Pick<
    Match,
    'id' | 'status' | 'guildId' | 'channelId' | 'updatedAt' | 'hints' | 'locked' | 'deadline' | 'arranged'
  >
> {
  readonly game: Game;
  readonly variant: Variant;
  readonly packId: string;
  readonly started: boolean;
  /** How many can sit down. */
  readonly seats: number;
  readonly byInvitation: boolean;
  readonly advert: Advert | null;
  /** Set if it belongs to one person and to no channel. */
  readonly private?: PrivateId;
  readonly pause?: PauseCause;
  /** Seats, once it has been played to its end. */
  readonly winners?: readonly number[];
  /** What to try next, once it has been played to its end. */
  readonly suggestion?: Suggestion;
  /** Everyone who has had a seat, by id. */
  readonly participants: readonly PlayerSummary[];
  /** Those who have one now, in order of play. */
  readonly players: readonly PlayerSummary[];
}

export function summaryOf(match: Match): MatchSummary {
  const { id, game, status, guildId, channelId, updatedAt, hints } = match;
  const playerOf = ({ id, seat, kind, userId, presence, name, wait }: Participant): PlayerSummary => ({
    id,
    seat,
    kind,
    userId,
    presence,
    name: word(name),
    host: id === match.host,
    wait: wait ? { question: wait.question, since: wait.since } : undefined,
  });
  return {
    id,
    game,
    status,
    guildId,
    channelId,
    updatedAt,
    hints,
    locked: match.locked,
    deadline: match.deadline,
    arranged: match.arranged,
    variant: variantAt(match),
    packId: packIdOf(match),
    started: match.play !== null,
    seats: capacityOf(match),
    byInvitation: match.admission.invitation,
    advert: advertOf(match),
    private: match.private && { purpose: match.private.purpose, key: match.private.key },
    pause: match.pause?.cause,
    winners: match.play?.winners ?? undefined,
    suggestion: suggestionAfter(match),
    participants: match.participants.map(playerOf),
    players: seated(match).map(playerOf),
  };
}
