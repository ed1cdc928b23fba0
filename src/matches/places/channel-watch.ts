import { LRUCache } from 'lru-cache';
import { openChannelsOf } from '../../store/servers.ts';
import { listMatches } from '../model/load.ts';
import { channelLane } from '../outbox/jobs.ts';
import { isLost, loseChannel, loseLane } from '../pauses/lost-channels.ts';
import type { Services } from '../services.ts';
import type { Errands } from './errands.ts';

const CHANNELS_KEPT = 50_000;

/** Finds the games whose channel has gone with no event: a thread with its parent, or any while the bot was down. */
export class ChannelWatch {
  readonly #services: Services;
  readonly #errands: Errands;
  /** A thread never changes its parent, so Discord is asked once. */
  readonly #places = new LRUCache<string, { readonly parentId: string | null }>({ max: CHANNELS_KEPT });
  readonly #deleted = new LRUCache<string, true>({ max: CHANNELS_KEPT });

  constructor(services: Services, errands: Errands) {
    this.#services = services;
    this.#errands = errands;
  }

  /** `guildId` is given for a channel that may have had threads. */
  deleted(channelId: string, guildId?: string): Promise<void> {
    if (guildId !== undefined) {
      this.#deleted.set(channelId, true);
      this.#errands.add(`threads of ${guildId}`, () =>
        this.#doubt(guildId, (id) => !this.#places.has(id) || this.#isOrphan(id)),
      );
    }
    return loseChannel(this.#services, channelId);
  }

  /** A server's list leaves out archived threads as well as deleted ones. */
  listed(guildId: string, channelIds: ReadonlySet<string>): void {
    this.#errands.add(`channels of ${guildId}`, () => this.#doubt(guildId, (id) => !channelIds.has(id)));
  }

  #isOrphan(channelId: string): boolean {
    return this.#deleted.has(this.#places.get(channelId)?.parentId ?? '');
  }

  async #doubt(guildId: string, isInDoubt: (channelId: string) => boolean): Promise<void> {
    for (const id of (await openChannelsOf(this.#services.db, guildId)).filter(isInDoubt))
      this.#errands.add(`channel ${id}`, () => this.#check(id));
  }

  async #check(channelId: string): Promise<void> {
    const services = this.#services;
    const [match] = await listMatches(services, { open: true, channelId });
    if (!match || isLost(match)) return;
    const place = await services.messenger.locate(channelId);
    if (typeof place === 'object') this.#places.set(channelId, place);
    // Discord may still answer for a thread just after its parent has gone.
    if (place === 'deleted' || this.#isOrphan(channelId))
      await loseLane({ services, match }, channelLane(channelId));
  }
}
