import type { Game } from '../engine/index.ts';
import type { Caller, Follower, LobbyView, MatchHandle, Matches } from '../matches/index.ts';
import { Daily } from './daily/daily.ts';
import { findingIn, type Finding } from './finding/index.ts';
import { followerOf } from './follower.ts';
import { moderationIn, type Moderation } from './moderation/index.ts';
import type { Dependencies, Services } from './services.ts';
import { offeredIn } from './settings/menus.ts';
import { settingsOf, type ServerSettings } from './settings/record.ts';
import { setupIn, type Setup } from './settings/setup.ts';
import { openAtHome } from './threads/home.ts';
import { forgetEntrant } from './leagues/entrants.ts';
import { Leagues } from './leagues/index.ts';
import { reputationOf, type Reputation } from './ratings/reputation.ts';

/** All that goes on in a server around its games. */
export class Community {
  readonly matches: Matches;
  readonly setup: Setup;
  readonly daily: Daily;
  readonly finding: Finding;
  readonly moderation: Moderation;
  readonly leagues: Leagues;
  readonly #services: Services;

  /** Matches and their follower each need the other, so the matches are made here. */
  constructor(dependencies: Dependencies, matchesFollowedBy: (follower: Follower) => Matches) {
    this.matches = matchesFollowedBy(followerOf(() => this.#services));
    this.#services = {
      ...dependencies,
      matches: this.matches,
      inTurn: dependencies.db.peers.inTurn,
    };
    this.daily = new Daily(this.#services);
    this.setup = setupIn(this.#services);
    this.finding = findingIn(this.#services);
    this.moderation = moderationIn(this.#services);
    this.leagues = new Leagues(this.#services);
  }

  settingsOf(guildId: string): Promise<ServerSettings> {
    return settingsOf(this.#services, guildId);
  }

  /** For choosing its options from a menu. */
  async offered(lobby: LobbyView): Promise<LobbyView> {
    const { guildId } = lobby.match;
    return guildId === null ? lobby : offeredIn(await this.settingsOf(guildId), lobby);
  }

  openAtHome(
    caller: Caller,
    game: Game,
    open: (channelId: string) => Promise<MatchHandle>,
  ): Promise<MatchHandle> {
    return openAtHome(this.#services, caller, game, open);
  }

  reputationOf(guildId: string, userId: string): Promise<Reputation | undefined> {
    return reputationOf(this.#services, guildId, userId);
  }

  /** Takes a user out of everything stored. Their matches go last, since that ends by scrubbing the file. */
  async forgetUser(userId: string): Promise<void> {
    await this.#services.db.retypeUser?.(userId);
    await this.daily.forgetUser(userId);
    await this.finding.forget(userId);
    await forgetEntrant(this.#services, userId);
    await this.matches.forgetUser(userId);
  }
}
