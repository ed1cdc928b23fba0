import { message } from '../../language/index.ts';
import { deleteMatch } from '../../store/matches.ts';
import {
  deleteServer,
  markRemoval,
  matchIdsOf,
  removals,
  serversWithData,
  unmarkRemoval,
} from '../../store/servers.ts';
import { covers } from '../../store/shards.ts';
import { DAY, MINUTE } from '../../users/calendar.ts';
import { loseServer, regainServer } from '../pauses/lost-channels.ts';
import type { Services } from '../services.ts';
import type { Errands } from './errands.ts';

/** The servers that a shard has as it connects, those in an outage included. */
export interface RollCall {
  readonly shard: number;
  readonly listed: ReadonlySet<string>;
  /** Whether a server would be on this shard. */
  readonly covers: (guildId: string) => boolean;
}

/**
 * Follows which servers the bot is in, and deletes the data of those that it has left if the operator asks for that.
 * So that no outage can pass for a removal, both the gateway and the REST API must say that the bot is out.
 */
export class ServerWatch {
  readonly #services: Services;
  readonly #errands: Errands;
  /** According to the gateway. */
  readonly #present = new Set<string>();
  #sweptAt = -Infinity;

  constructor(services: Services, errands: Errands) {
    this.#services = services;
    this.#errands = errands;
  }

  joined(guildId: string): Promise<void> {
    this.#present.add(guildId);
    return this.#inTurn(guildId, () => this.#regain(guildId));
  }

  left(guildId: string): Promise<void> {
    this.#present.delete(guildId);
    return this.#inTurn(guildId, () => this.#lose(guildId));
  }

  /** No event tells of a removal or a return that happened while the bot was away. */
  rollCall({ shard, listed, covers: isOnShard }: RollCall): void {
    const { db } = this.#services;
    for (const id of this.#present) if (isOnShard(id)) this.#present.delete(id);
    for (const id of listed) this.#present.add(id);
    this.#errands.add(`servers of shard ${shard}`, async () => {
      const removed = await removals(db);
      for (const id of (await serversWithData(db)).filter(isOnShard))
        if (this.#present.has(id) === removed.has(id)) this.#doubt(id);
    });
  }

  /** Looks once a minute for data whose time is up. */
  sweep(): void {
    const { db, shards, limits, now } = this.#services;
    if (limits.daysAfterRemoval === undefined || Math.abs(now() - this.#sweptAt) < MINUTE) return;
    this.#sweptAt = now();
    this.#errands.add('removals', async () => {
      for (const [id, at] of await removals(db)) {
        if (!covers(shards, id)) continue;
        // It was dated by a clock that was fast.
        if (at > now()) await this.#inTurn(id, () => this.#redate(id));
        else if (this.#isDue(at, now())) this.#doubt(id);
      }
    });
  }

  #inTurn(guildId: string, work: () => Promise<void>): Promise<void> {
    return this.#services.inTurn(`server:${guildId}`, work);
  }

  #deletionAfter(removedAt: number): number | undefined {
    const days = this.#services.limits.daysAfterRemoval;
    return days === undefined ? undefined : removedAt + days * DAY;
  }

  #isDue(removedAt: number, now: number): boolean {
    return now >= (this.#deletionAfter(removedAt) ?? Infinity);
  }

  #doubt(guildId: string): void {
    this.#errands.add(`server ${guildId}`, () => this.#inTurn(guildId, () => this.#check(guildId)));
  }

  async #check(guildId: string): Promise<void> {
    const { db, messenger } = this.#services;
    const removedAt = (await removals(db, guildId)).get(guildId);
    const isListed = (): boolean => this.#present.has(guildId);
    // The bot may be invited back while Discord is being asked.
    if (isListed() || (await messenger.isInServer(guildId)) || isListed()) {
      if (removedAt !== undefined) await this.#regain(guildId);
    } else if (removedAt === undefined) await this.#lose(guildId);
    // Ours may be fast, and a deletion cannot be undone.
    else if (this.#isDue(removedAt, await messenger.clock())) await this.#delete(guildId);
  }

  async #redate(guildId: string): Promise<void> {
    if (!this.#present.has(guildId)) await markRemoval(this.#services.db, guildId, this.#services.now());
  }

  async #regain(guildId: string): Promise<void> {
    await unmarkRemoval(this.#services.db, guildId);
    await regainServer(this.#services, guildId);
  }

  async #lose(guildId: string): Promise<void> {
    const { db, log, now } = this.#services;
    if ((await serversWithData(db, guildId)).length === 0) return;
    const deletion = this.#deletionAfter(now());
    const notice =
      deletion === undefined ? undefined : message('news-server-lost', { when: { moment: deletion } });
    await loseServer(this.#services, guildId, notice);
    await markRemoval(db, guildId, now());
    log.info(
      { server: guildId, deletion: deletion && new Date(deletion) },
      'The bot has been removed from a server',
    );
  }

  /** Reads no match, so a damaged one goes too. The removal stays on record until all is gone. */
  async #delete(guildId: string): Promise<void> {
    const { db, log, inTurn, versions, troubles } = this.#services;
    const ids = await matchIdsOf(db, guildId);
    for (const id of ids) {
      await inTurn(id, async () => {
        await deleteMatch(db, id);
        versions.set(id, Infinity);
      });
      troubles.clear('damaged-game', id);
    }
    await deleteServer(db, guildId);
    log.info({ server: guildId, games: ids.length }, "A server's data has been deleted");
  }
}
