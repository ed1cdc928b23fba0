import { membersIn, type MatchRow } from '../../store/matches.ts';
import { emptyMatch } from '../lobby/open.ts';
import { changedAt, type Match } from '../model/match.ts';
import { missingGame } from '../model/missing-game.ts';
import { addParticipant } from '../model/participants.ts';
import type { Services } from '../services.ts';
import { soundMatchFrom } from './condition.ts';
import { storedPack } from '../model/pinning.ts';

/** What the row's other columns and the index of members say. Saving it replaces the record for good. */
async function standInFor({ db, games }: Services, row: MatchRow): Promise<Match> {
  const installed = games.find(({ id }) => id === row.game);
  const game = installed ?? missingGame(row.game);
  const open = row.state === null ? 'lobby' : 'running';
  const match: Match = {
    ...emptyMatch(row, game, game.variants[0].id, changedAt(row)),
    id: row.id,
    installed: installed !== undefined,
    salvaged: true,
    status: row.openIn === null ? 'ended' : open,
    messageId: row.messageId,
    version: row.version,
  };
  // Someone who was only offered a seat has no name in the index.
  const members = (await membersIn(db, row.id)).filter(({ name }) => name !== '');
  for (const [place, member] of members.entries())
    addParticipant(match, member, { seat: place, place }).presence = member.seated ? 'seated' : 'gone';
  return match;
}

/** The match, or if its record will not load, enough of it to be ended and forgotten. Nothing else may be done to that. */
export async function salvage(services: Services, row: MatchRow): Promise<Match> {
  return soundMatchFrom(row, services.games, await storedPack(services, row)) ?? standInFor(services, row);
}
