import { LRUCache } from 'lru-cache';
import type { Game, Variant } from '../engine/index.ts';
import { message, Refusal } from '../language/index.ts';
import type { MatchFilter } from '../store/matches.ts';
import { turnTaker } from '../store/peers.ts';
import type { Whose } from '../store/tallies.ts';
import { awayUntil, DAY } from '../users/calendar.ts';
import { readerOf, type Reader } from '../users/languages.ts';
import { profileOf, type Profile } from '../users/profiles.ts';
import { changeSettings, type TypedSettings } from '../users/settings.ts';
import { Uptime } from './clocks/uptime.ts';
import { inspection } from './damage/inspection.ts';
import { makeRepairs } from './damage/repairs.ts';
import { likelyPastGames, type NumberedMatch } from './history/past-games.ts';
import { statsOf, type GameStats } from './history/stats.ts';
import { unseatFromLobbies } from './lobby/admission.ts';
import { arrange, type Arrangement } from './lobby/arrange.ts';
import { requireRoomToOpen, roomFor, type Room } from './lobby/limits.ts';
import { openLobby } from './lobby/open.ts';
import { MatchHandle } from './match-handle.ts';
import { JustSaved } from './model/just-saved.ts';
import { lastMatchIn, listMatches, matchIn } from './model/load.ts';
import type { Match } from './model/match.ts';
import { Outbox } from './outbox/outbox.ts';
import { movableMatches, type Sought } from './pauses/moving.ts';
import { ChannelWatch } from './places/channel-watch.ts';
import { Errands } from './places/errands.ts';
import { ServerWatch } from './places/server-watch.ts';
import { heartbeat } from './reminders/heartbeat.ts';
import { reschedule } from './reminders/reminders.ts';
import { announceAbsence } from './seats/absences.ts';
import { mayReach, reach, reachInServer, reachToEnd, requestAbout } from './seats/access.ts';
import { forgetUser } from './seats/forget-user.ts';
import type { Caller, Dependencies, Services } from './services.ts';
import { boardNow, sampleBoard, type BoardView } from './views/board.ts';
import { listingsOf, type Listing } from './views/listing.ts';
import { summaryOf, type MatchSummary } from './views/summary.ts';
import { matchesAwaiting, openMatchesOf } from './views/user-matches.ts';
import { pinnedGame, storedPack } from './model/pinning.ts';
import type { PrivateId } from './model/record.ts';
import { matchInHand, privateMatch } from './private/find.ts';
import { openPrivate, type PrivateOpening } from './private/open.ts';
import { presetOptions } from './lobby/options.ts';
import { Referee } from './referee.ts';
import { needsLesson, openLesson, type Joined } from './private/lessons.ts';

/** Far more matches than can be saved while one request is under way. */
const VERSIONS_KEPT = 5000;

/** Finds a caller the match that they mean, and does what concerns no single match. */
export class Matches {
  readonly channels: ChannelWatch;
  readonly servers: ServerWatch;
  readonly referee: Referee;
  readonly #errands: Errands;
  readonly #services: Services;
  readonly #outbox: Outbox;
  readonly #inspect: () => Promise<void>;
  readonly #oneAtATime = turnTaker();

  constructor(dependencies: Dependencies) {
    this.#services = {
      ...dependencies,
      uptime: new Uptime(dependencies),
      inTurn: dependencies.db.peers.inTurn,
      versions: new LRUCache({ max: VERSIONS_KEPT }),
      justSaved: new JustSaved(),
      turnEnds: new LRUCache({ max: VERSIONS_KEPT }),
      runLane: (lane) => this.#outbox.run(lane),
    };
    this.#outbox = new Outbox(this.#services);
    this.#errands = new Errands(this.#services);
    this.channels = new ChannelWatch(this.#services, this.#errands);
    this.servers = new ServerWatch(this.#services, this.#errands);
    this.referee = new Referee(this.#services);
    this.#inspect = inspection(this.#services);
  }

  #handle(caller: Caller, match: Match | undefined): MatchHandle | undefined {
    return match && new MatchHandle({ services: this.#services, caller, match });
  }

  // Finding a match

  /** The open match in the caller's channel, if there is one. */
  async findHere(caller: Caller): Promise<MatchHandle | undefined> {
    return this.#handle(caller, await matchIn(this.#services, caller.channelId));
  }

  async #findLastHere(caller: Caller): Promise<MatchHandle | undefined> {
    return this.#handle(caller, await lastMatchIn(this.#services, caller.channelId));
  }

  async here(caller: Caller): Promise<MatchHandle> {
    return (await this.findHere(caller)) ?? noGameHere();
  }

  /** The game that the caller is playing here, or else a private one that they have in hand, or else the open match. */
  async findInHand(caller: Caller): Promise<MatchHandle | undefined> {
    return this.#handle(caller, await matchInHand(this.#services, caller));
  }

  async inHand(caller: Caller): Promise<MatchHandle> {
    return (await this.findInHand(caller)) ?? noGameHere();
  }

  async findPrivate(caller: Caller, id: PrivateId): Promise<MatchHandle | undefined> {
    return this.#handle(caller, await privateMatch(this.#services, caller.userId, id));
  }

  /** The open match, or else a private one in hand, or else the last one played here. */
  async latestHere(caller: Caller): Promise<MatchHandle> {
    return (
      (await this.findHere(caller)) ??
      (await this.findInHand(caller)) ??
      (await this.#findLastHere(caller)) ??
      noGameHere()
    );
  }

  /** The last one played here, or else the open match. */
  async pastHere(caller: Caller): Promise<MatchHandle> {
    return (await this.#findLastHere(caller)) ?? this.here(caller);
  }

  /** The match that has waited longest for the caller, of those that they can reach from here. */
  async next(caller: Caller): Promise<MatchHandle | undefined> {
    const services = this.#services;
    for (const match of await matchesAwaiting(services, caller.userId)) {
      const request = requestAbout(services, match, caller);
      if (await mayReach(request)) return new MatchHandle(request);
    }
    return undefined;
  }

  async named(caller: Caller, id: string): Promise<MatchHandle> {
    return new MatchHandle(await reach(this.#services, caller, id));
  }

  /** The one with this id, or else the one here, even if it is too damaged for anything but ending. */
  async toEnd(caller: Caller, id?: string): Promise<Pick<MatchHandle, 'summary' | 'propose'>> {
    return new MatchHandle(await reachToEnd(this.#services, caller, id));
  }

  /** From any channel of its server, seen or not. With `toEnd`, even if it is too damaged for anything else. */
  async inServer(caller: Caller, id: string, toEnd = false): Promise<MatchHandle> {
    return new MatchHandle(await reachInServer(this.#services, caller, id, toEnd));
  }

  listings(ids: string[]): Promise<Listing[]> {
    return listingsOf(this.#services, ids);
  }

  /** A manager is given the likeliest, from any channel, seen or not. */
  async movable(caller: Caller, sought: Sought = {}): Promise<MatchSummary[]> {
    return (await movableMatches(this.#services, caller, sought)).map(summaryOf);
  }

  /** The most recently played first. One that will not load is left out. */
  async list(filter: MatchFilter): Promise<MatchSummary[]> {
    return (await listMatches(this.#services, filter)).map(summaryOf);
  }

  /** How a game ended, as a spectator sees it. Nothing if it is no longer stored, or was put back. */
  async finalBoard(id: string): Promise<BoardView | undefined> {
    const [match] = await listMatches(this.#services, { ids: [id], status: 'finished' });
    return match?.installed ? boardNow(this.#services, match) : undefined;
  }

  /** The game as a match has it that is pinned to this pack, if one still is. */
  async withPack(game: Game, pack: string): Promise<Game | undefined> {
    const pin = { game: game.id, pack };
    return pinnedGame([game], pin, await storedPack(this.#services, pin));
  }

  // Opening one

  /** For asking before a channel is made for the match. */
  async requireRoomToOpen(caller: Caller, game?: Game): Promise<void> {
    if (game) await this.#services.follower?.admitLobby(caller, game);
    await requireRoomToOpen(this.#services, caller);
  }

  roomFor(guildId: string, userIds: readonly string[]): Promise<Room> {
    return roomFor(this.#services, guildId, userIds);
  }

  /** `options` are as they would be typed, and are set before the lobby is first shown. */
  async open(
    caller: Caller,
    game: Game,
    variant: Variant,
    options: Readonly<Record<string, string>> = {},
  ): Promise<MatchHandle> {
    const prepare = (match: Match): void => presetOptions(match, this.#services.packs, options);
    return new MatchHandle(await openLobby(this.#services, caller, game, variant.id, prepare));
  }

  async openPrivate(caller: Caller, opening: PrivateOpening): Promise<MatchHandle> {
    return new MatchHandle(await openPrivate(this.#services, caller, opening));
  }

  async openLesson(caller: Caller, game: Game): Promise<MatchHandle> {
    return new MatchHandle(await openLesson(this.#services, caller, game));
  }

  /** Whether the game that a user has joined has a lesson, and they have played neither. */
  needsLesson(userId: string, joined: Joined): Promise<boolean> {
    return needsLesson(this.#services, userId, joined);
  }

  async arrange(
    place: { guildId: string; channelId: string },
    arrangement: Arrangement,
  ): Promise<MatchSummary> {
    return summaryOf(await arrange(this.#services, place, arrangement));
  }

  // A user's matches

  async openOf(userId: string): Promise<MatchSummary[]> {
    return (await openMatchesOf(this.#services, userId)).map(summaryOf);
  }

  likelyPast(userId: string, typed: string): Promise<NumberedMatch[]> {
    return likelyPastGames(this.#services, userId, typed);
  }

  stats(whose: Whose): Promise<GameStats[]> {
    return statsOf(this.#services, whose);
  }

  async changeSettings(caller: Caller, typed: TypedSettings): Promise<Profile> {
    const services = this.#services;
    const { db, now } = services;
    const before = awayUntil(now(), await profileOf(db, caller.userId));
    const profile = await changeSettings(db, caller.userId, typed, now());
    const until = awayUntil(now(), profile);
    // Setting much the same date again is no news.
    if (until !== undefined && Math.abs(until - (before ?? -Infinity)) >= DAY)
      await announceAbsence(services, caller, until);
    if (Object.values(typed).some((value) => value !== undefined)) await reschedule(services, caller.userId);
    return profile;
  }

  reader(userId: string, appLocale: string): Promise<Reader> {
    return readerOf(this.#services.db, userId, appLocale);
  }

  unseatFromLobbies(guildId: string, userId: string): Promise<void> {
    return unseatFromLobbies(this.#services, guildId, userId);
  }

  forgetUser(userId: string): Promise<void> {
    return forgetUser(this.#services, userId);
  }

  // What happens to the bot

  sampleBoard(game: Game): Promise<BoardView | undefined> {
    return sampleBoard(this.#services, game.id);
  }

  /** While this is off, messages wait in the outbox and use up no attempts. */
  set sending(sending: boolean) {
    this.#outbox.open = sending;
    this.#errands.open = sending;
  }

  /** Starts on tasks that have just been stored. */
  runLanes(lanes: readonly string[]): void {
    for (const lane of new Set(lanes)) void this.#outbox.run(lane);
  }

  /** Does what has fallen due. To be called every second or so. */
  tick(online: boolean): Promise<void> {
    this.servers.sweep();
    this.#errands.run();
    return this.#oneAtATime('heartbeat', async () => {
      const readable = !this.#services.troubles.all.some(({ kind }) => kind === 'database');
      if (readable) await makeRepairs(this.#services);
      await heartbeat(this.#services, this.#outbox, online);
      if (readable) await this.#inspect();
    });
  }

  /** Notes until when people could play. */
  stop(): Promise<void> {
    return this.#oneAtATime('heartbeat', () => this.#services.uptime.stop());
  }

  /** Resolves when there is nothing to check or send for now. */
  async idle(): Promise<void> {
    await this.#errands.idle();
    await this.#outbox.idle();
  }
}

function noGameHere(): never {
  throw new Refusal(message('no-game-here'));
}
