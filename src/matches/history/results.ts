import { sumOf } from '../../engine/index.ts';
import { word } from '../../language/index.ts';
import type { ResultRow } from '../../store/history.ts';
import type { MemberRow } from '../../store/matches.ts';
import type { Match } from '../model/match.ts';
import { isPerson, starters, type Person } from '../model/participants.ts';
import { stateOf } from '../model/saves.ts';
import { hasOwnersPack } from '../model/pinning.ts';

/** Where games with an owner's pack are counted, since any pack can be made easy to win. No variant has this id. */
export const OWNERS_PACKS = '*';

export type Company = 'alone' | 'people' | 'computers';

/** It goes by those who began the game, so that nobody can change it by coming and going. */
function companyOf(match: Match): Company {
  if (starters(match).some(({ kind }) => kind === 'computer')) return 'computers';
  return starters(match).length === 1 ? 'alone' : 'people';
}

/** Whoever gives a seat up shares its defeat, but not its win. */
function wonBy({ play }: Match, { seat, presence }: Person): boolean | null {
  if (!play?.winners || play.reverted) return null;
  if (!play.winners.includes(seat)) return false;
  return presence === 'seated' ? true : null;
}

/** Whether the computer played more of this person's seat than people did. */
function wasCarried({ participants }: Match, { place }: Person): boolean {
  const holders = participants.filter((one) => one.place === place);
  return sumOf(holders, ({ kind, moves }) => (kind === 'computer' ? moves : -moves)) > 0;
}

/** The index of the users whom a match names, with how each did. */
export function membersOf(match: Match): MemberRow[] {
  if (match.private) return [];
  const bots = companyOf(match) === 'computers';
  const members = match.participants.filter(isPerson).map((person) => {
    const won = wonBy(match, person);
    const { userId, name, presence } = person;
    return {
      userId,
      name: word(name),
      seated: presence === 'seated',
      won,
      bots: bots || (won === true && wasCarried(match, person)),
    };
  });
  const invited = match.invitations.map(({ userId }) => ({
    userId,
    name: '',
    seated: false,
    bots,
    won: null,
  }));
  const seatedLast = [...invited, ...members].sort((a, b) => Number(a.seated) - Number(b.seated));
  return [...new Map(seatedLast.map((member) => [member.userId, member])).values()];
}

/** Of a game that has just been played to its end. It names nobody. */
export function resultOf(match: Match): ResultRow {
  const { id: matchId, guildId, game, variant } = match;
  const ownersPack = hasOwnersPack(match);
  const won = membersOf(match).some((member) => member.won);
  return {
    matchId,
    guildId,
    game: game.id,
    variant: ownersPack ? OWNERS_PACKS : variant,
    company: companyOf(match),
    won,
    score: ownersPack ? null : (game.outcome(stateOf(match))?.score ?? null),
  };
}
