import { sumOf, type Game } from '../engine/index.ts';
import type { Message } from '../language/index.ts';
import { matchById } from '../store/matches.ts';
import { stateLoads } from './damage/condition.ts';
import { salvage } from './damage/salvage.ts';
import { scorecardOf, type Scorecard } from './history/scorecard.ts';
import { sampleLobby } from './lobby/sample.ts';
import { change } from './model/change.ts';
import { isOpen, type Match } from './model/match.ts';
import { playOut } from './play/play-out.ts';
import type { Services } from './services.ts';
import type { LobbyView } from './views/lobby.ts';
import { endEarly } from './votes/end-early.ts';

/** What the bot does with matches on nobody's behalf, to run a competition. None of it fails on a damaged match. */
export class Referee {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  async #find(id: string): Promise<Match | undefined> {
    const row = await matchById(this.#services.db, id);
    return row ? salvage(this.#services, row) : undefined;
  }

  sampleLobby(game: Game, options: readonly Readonly<Record<string, string>>[], people: number): LobbyView {
    return sampleLobby(this.#services, game, options, people);
  }

  /** `lost` if it has been deleted, or is over and cannot be read. */
  async scorecard(id: string): Promise<Scorecard | 'open' | 'lost'> {
    const match = await this.#find(id);
    if (match && isOpen(match)) return 'open';
    return (match && stateLoads(match) ? scorecardOf(match) : undefined) ?? 'lost';
  }

  async playOut(id: string): Promise<void> {
    const match = await this.#find(id);
    if (match?.installed && stateLoads(match)) await playOut({ services: this.#services, match });
  }

  async abandon(id: string, why: Message): Promise<void> {
    const match = await this.#find(id);
    if (!match) return;
    await change({ services: this.#services, match }, (draft) => {
      draft.discarded = !isOpen(draft.match);
      if (!draft.discarded) endEarly(draft, why);
    });
  }

  /** For how much of this stretch of time nobody could play in this server. */
  async downtime(guildId: string, start: number, end: number): Promise<number> {
    const outages = await this.#services.uptime.outages(guildId);
    return sumOf(outages, ({ from, until }) => Math.max(0, Math.min(end, until) - Math.max(start, from)));
  }
}
