import { message, Refusal } from '../../language/index.ts';
import type { Caller } from '../../matches/index.ts';
import { lastLeague, openLeagues } from '../../store/leagues.ts';
import type { Services } from '../services.ts';
import { isModerator, requireModerator, requireServer } from '../settings/rights.ts';
import { changeLeague, loadLeague, noLeague, type Draft } from './change.ts';
import { enter, withdraw } from './entrants.ts';
import { createLeague, cutShort, hurry, setOption, type Plan } from './organising.ts';
import { leagueFrom, type League } from './record.ts';
import { homeFor } from './venue.ts';
import { viewOf, type LeagueView } from './views.ts';
import { offeredIn } from '../settings/menus.ts';
import { settingsOf } from '../settings/record.ts';
import type { Deed } from '../../store/moderation.ts';
import { logged } from '../moderation/log.ts';
import type { Visitor } from '../sight.ts';

type Work = (draft: Draft) => void | Promise<void>;

/** A server's leagues. A method that cannot be granted throws a Refusal. */
export class Leagues {
  readonly #services: Services;

  constructor(services: Services) {
    this.#services = services;
  }

  /** The id of the open league that the caller must mean, or else of the server's last. */
  async find(caller: Caller, game?: string): Promise<string> {
    const { db } = this.#services;
    const guildId = requireServer(caller);
    const open = (await openLeagues(db, guildId, game)).map(leagueFrom);
    if (open.length === 0) return (await lastLeague(db, guildId, game))?.id ?? noLeague();
    const here = open.filter(({ channelId, rounds }) =>
      [channelId, ...(rounds.at(-1)?.tables ?? []).map(({ match }) => match?.channelId)].includes(
        caller.channelId,
      ),
    );
    const [only, another] = here.length > 0 ? here : open;
    if (!only || another) throw new Refusal(message('league-which'));
    return only.id;
  }

  async view(visitor: Visitor, id: string): Promise<LeagueView> {
    return viewOf(this.#services, await this.#reach(visitor, id));
  }

  async join(visitor: Visitor, id: string): Promise<LeagueView> {
    const home = await homeFor(this.#services, await this.#reach(visitor, id));
    if (home !== undefined && (await visitor.sees(home)) === 'hidden')
      throw new Refusal(message('league-home-hidden'));
    return this.#change(visitor, id, (draft) => enter(draft, visitor.caller));
  }

  leave(visitor: Visitor, id: string): Promise<LeagueView> {
    return this.#change(visitor, id, (draft) => withdraw(draft, visitor.caller));
  }

  // For moderators

  mayOrganise(caller: Caller): Promise<boolean> {
    return isModerator(this.#services, caller);
  }

  /** Of a league made in the caller's channel. Anyone else hears that they may not before anything about the channel. */
  async wouldPlayAtHome(caller: Caller): Promise<boolean> {
    const guildId = await requireModerator(this.#services, caller);
    return (await homeFor(this.#services, { guildId, channelId: caller.channelId })) !== undefined;
  }

  async create(caller: Caller, plan: Plan): Promise<LeagueView> {
    return this.#offered(viewOf(this.#services, await createLeague(this.#services, caller, plan)));
  }

  async toOrganise(visitor: Visitor, id: string): Promise<LeagueView> {
    await requireModerator(this.#services, visitor.caller);
    const league = await this.view(visitor, id);
    requireOpen(league);
    return this.#offered(league);
  }

  async setOption(visitor: Visitor, id: string, name: string, value: string): Promise<LeagueView> {
    return this.#offered(
      await this.#organise(visitor, id, 'league-change', (draft) => setOption(draft, name, value)),
    );
  }

  hurry(visitor: Visitor, id: string, after: number): Promise<LeagueView> {
    return this.#organise(visitor, id, 'league-change', (draft) => hurry(draft, after));
  }

  end(visitor: Visitor, id: string, how: 'finish' | 'drop', after: number): Promise<LeagueView> {
    return this.#organise(visitor, id, 'league-end', (draft) => cutShort(draft, how, after));
  }

  /** For choosing its options from a menu. */
  async #offered(league: LeagueView): Promise<LeagueView> {
    const settings = await settingsOf(this.#services, league.guildId);
    return { ...league, lobby: league.lobby && offeredIn(settings, league.lobby) };
  }

  /** A league in a private channel is private too. */
  async #reach({ caller, sees }: Visitor, id: string): Promise<League> {
    const league = await loadLeague(this.#services, id);
    if (league?.guildId !== caller.guildId || (await sees(league.channelId)) === 'hidden') noLeague();
    return league;
  }

  async #organise(visitor: Visitor, id: string, deed: Deed, work: Work): Promise<LeagueView> {
    await requireModerator(this.#services, visitor.caller);
    return this.#change(visitor, id, (draft) => {
      draft.effects.push(logged(this.#services, visitor.caller, deed));
      return work(draft);
    });
  }

  async #change(visitor: Visitor, id: string, work: Work): Promise<LeagueView> {
    await this.#reach(visitor, id);
    const league = await changeLeague(this.#services, id, (draft) => {
      requireOpen(draft.league);
      return work(draft);
    });
    return viewOf(this.#services, league ?? noLeague());
  }
}

function requireOpen({ over }: Pick<League, 'over'>): void {
  if (over) throw new Refusal(message('league-is-over'));
}
