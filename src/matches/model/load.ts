import { message, Refusal } from '../../language/index.ts';
import {
  findMatches,
  lastGameIn,
  matchById,
  openMatchIn,
  versionOf,
  type MatchFilter,
  type MatchRow,
} from '../../store/matches.ts';
import type { Caller, Services } from '../services.ts';
import { matchFrom, type Match } from './match.ts';
import { storedPack } from './pinning.ts';

/** A match that has been read once. Each `change` to it puts the saved result in its place. */
export interface Loaded {
  readonly services: Services;
  match: Match;
  /** Set once a change has been saved through it. */
  saved?: boolean;
}

/** One caller's request about one match. */
export interface MatchRequest extends Loaded {
  readonly caller: Caller;
}

export function reportDamage({ troubles }: Services, id: string): void {
  troubles.raise('damaged-game', message('trouble-damaged-game', { id }), id);
}

export async function readOrRefuse(services: Services, row: MatchRow): Promise<Match> {
  const saved = services.justSaved.matchOf(row);
  if (saved) return saved;
  const pack = await storedPack(services, row);
  try {
    return matchFrom(row, services.games, pack);
  } catch (error) {
    const open = row.openIn !== null;
    services.log.error({ err: error, table: row.id }, 'A table will not load');
    if (open) reportDamage(services, row.id);
    throw new Refusal(message('game-damaged', { open }));
  }
}

export async function load(services: Services, id: string): Promise<Loaded> {
  const row = await matchById(services.db, id);
  if (!row) throw new Refusal(message('game-not-stored'));
  return { services, match: await readOrRefuse(services, row) };
}

export function isOutdated({ services, match }: Loaded): boolean {
  return (services.versions.get(match.id) ?? 0) > match.version;
}

async function isChangedElsewhere({ services: { db }, match }: Loaded): Promise<boolean> {
  return !db.peers.alone && match.version > 0 && (await versionOf(db, match.id)) !== match.version;
}

export async function reload(loaded: Loaded): Promise<void> {
  loaded.match = (await load(loaded.services, loaded.match.id)).match;
}

/** Reads the match again only if someone else has changed it. */
export async function catchUp(loaded: Loaded): Promise<void> {
  if (isOutdated(loaded) || (await isChangedElsewhere(loaded))) await reload(loaded);
}

export async function matchIn(services: Services, channelId: string): Promise<Match | undefined> {
  const row = await openMatchIn(services.db, channelId);
  return row ? readOrRefuse(services, row) : undefined;
}

export async function lastMatchIn(services: Services, channelId: string): Promise<Match | undefined> {
  const row = await lastGameIn(services.db, channelId);
  return row ? readOrRefuse(services, row) : undefined;
}

/** A match that will not load is left out, so that it cannot hide the others. */
export async function listMatches(services: Services, filter: MatchFilter): Promise<Match[]> {
  const { db, games, log } = services;
  const matches: Match[] = [];
  for (const row of await findMatches(db, filter)) {
    const pack = await storedPack(services, row);
    try {
      matches.push(matchFrom(row, games, pack));
    } catch (error) {
      log.error({ err: error, table: row.id }, 'A table will not load');
    }
  }
  return matches;
}
