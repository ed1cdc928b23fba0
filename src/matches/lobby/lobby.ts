import { word } from '../../language/index.ts';
import { randomInt } from 'node:crypto';
import { counted, type Game, type Setup, type Variant } from '../../engine/index.ts';
import { begin } from '../../engine/play.ts';
import { secureRandom } from '../../engine/random.ts';
import { playerRange, setupFor, variantOf } from '../../engine/setup.ts';
import { countMatches } from '../../store/matches.ts';
import { announce, change, revise, matchIn, type Draft } from '../model/draft.ts';
import type { Caller, Services } from '../services.ts';
import { asText, nameOf } from '../model/names.ts';
import { choose, chosenOptions, settingsOf } from './options.ts';
import { addParticipant, passHostOn, people, seated, seatOf, type Newcomer } from '../model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { isOpen, type Participant, type Match } from '../model/match.ts';
import { recordStep } from '../play/steps.ts';
import { beginWait } from '../play/waiting.ts';

export function variantAt(match: Match): Variant {
  return variantOf(match.game, match.variant) ?? match.game.variants[0];
}

/** For as many players as are seated, or the nearest number that the variant allows. */
export function likelySetup(match: Match): Setup {
  const { min, max } = variantAt(match).players;
  return setupFor(
    match.game,
    match.variant,
    Math.min(max, Math.max(min, seated(match).length)),
    chosenOptions(match),
  );
}

export async function requireRoomFor(services: Services, userId: string): Promise<void> {
  const { gamesPerUser } = services.limits;
  if ((await countMatches(services.db, { open: true, seated: userId })) >= gamesPerUser) {
    throw new Refusal(
      `You are in ${counted(gamesPerUser, 'open game')}, which is the limit. Finish or leave one first: \`/games\` lists them.`,
    );
  }
}

export async function requireRoomToOpen(services: Services, { userId, guildId }: Caller): Promise<void> {
  const { gamesPerServer } = services.limits;
  await requireRoomFor(services, userId);
  if (guildId !== null && (await countMatches(services.db, { open: true, guildId })) >= gamesPerServer) {
    throw new Refusal(
      `This server has ${counted(gamesPerServer, 'open game')}, which is the limit. Finish one, or use \`/game end\` on one.`,
    );
  }
}

export async function requireFreeChannel(services: Services, channelId: string): Promise<void> {
  const other = await matchIn(services, channelId);
  if (!other) return;
  const elsewhere =
    other.guildId === null ? '' : 'Play in a thread with `/game new thread:true`, or use another channel. ';
  const what = other.status === 'lobby' ? 'a lobby open for' : 'a game of';
  throw new Refusal(
    `This channel already has ${what} ${word(other.game.name)}. ${elsewhere}\`/game end\` closes the one here.`,
  );
}

function seatInLobby(match: Match, newcomer: Newcomer): Participant {
  const variant = variantAt(match);
  if (seated(match).length >= variant.players.max) {
    throw new Refusal(
      `This table is full: ${word(match.game.name)} (${word(variant.name)}) is for ${word(playerRange(variant))}.`,
    );
  }
  return addParticipant(match, newcomer, { seat: 0, place: match.participants.length });
}

/** A rematch keeps the options and the computer players of the game before. */
export function openLobby(
  services: Services,
  caller: Caller,
  game: Game,
  variant: string,
  like?: Match,
): Promise<Match> {
  return services.inTurn(`opening:${caller.guildId ?? caller.channelId}`, async () => {
    await requireFreeChannel(services, caller.channelId);
    await requireRoomToOpen(services, caller);
    const kept = Object.entries(like?.options ?? {}).filter(([id]) =>
      game.options.some((option) => option.id === id && option.kind === 'choice'),
    );
    const match: Match = {
      id: randomInt(36 ** 8, 36 ** 9).toString(36),
      game,
      status: 'lobby',
      guildId: caller.guildId,
      channelId: caller.channelId,
      messageId: null,
      version: 0,
      updatedAt: services.now(),
      state: null,
      format: 1,
      variant,
      options: Object.fromEntries(kept),
      deadline: like?.deadline ?? null,
      hints: like?.hints ?? true,
      host: 0,
      participants: [],
      play: null,
      pause: null,
      pastPauses: [],
      votes: [],
      invitations: [],
      barred: [],
      nudgedAt: null,
    };
    seatInLobby(match, caller);
    const first =
      like?.participants.filter((one, _, all) => all.find(({ place }) => place === one.place) === one) ?? [];
    for (const { kind } of first) if (kind === 'computer') seatInLobby(match, null);
    await revise(services, match, (draft) => draft.jobs.push({ kind: 'lobby' }));
    return match;
  });
}

function changeLobby(services: Services, matchId: string, work: (draft: Draft) => unknown): Promise<Match> {
  return change(services, matchId, async (draft) => {
    const { match } = draft;
    if (match.status === 'running')
      throw new Refusal(
        'This game has already started. Players use `/play`; anyone can watch with `/board`.',
      );
    if (!isOpen(match)) throw new Refusal('This lobby has closed. Open another with `/game new`.');
    draft.jobs.push({ kind: 'lobby' });
    await work(draft);
    return match;
  });
}

export function isInCharge(match: Match, caller: Caller): boolean {
  return caller.manager || seatOf(match, caller.userId)?.id === match.host;
}

function requireHost(match: Match, caller: Caller, deed: string): void {
  const host = match.participants[match.host];
  if (!isInCharge(match, caller))
    throw new Refusal(`Only the host${host ? `, ${nameOf(host)},` : ''} can ${deed}. Ask them to.`);
}

export function join(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return changeLobby(services, matchId, async ({ match }) => {
    if (seatOf(match, caller.userId))
      throw new Refusal('You are already in this lobby. The game begins when the host presses Start.');
    await requireRoomFor(services, caller.userId);
    seatInLobby(match, caller);
  });
}

/** Nobody has seen a secret yet, so someone who leaves a lobby leaves no trace in it. */
export function unseat(match: Match, leaver: Participant): void {
  const host = match.participants[match.host];
  const named = match.game.options.flatMap(({ id, kind }) =>
    kind === 'seat' ? [{ id, one: match.participants[Number(match.options[id]) - 1] }] : [],
  );
  match.participants = match.participants.filter((one) => one !== leaver);
  match.participants.forEach((one, id) => Object.assign(one, { id, place: id }));
  for (const { id, one } of named) match.options[id] = one && one !== leaver ? String(one.id + 1) : '';
  match.host = host && host !== leaver ? host.id : -1;
  match.votes = [];
  passHostOn(match);
  if (people(match).length === 0) match.status = 'ended';
}

export function leaveLobby(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return changeLobby(services, matchId, ({ match }) => {
    const person = seatOf(match, caller.userId);
    if (!person) throw new Refusal('You are not in this lobby, so there is nothing to leave.');
    unseat(match, person);
  });
}

export function addComputer(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return changeLobby(services, matchId, ({ match }) => {
    requireHost(match, caller, 'add a computer player');
    seatInLobby(match, null);
  });
}

export function removeComputer(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return changeLobby(services, matchId, ({ match }) => {
    requireHost(match, caller, 'remove a computer player');
    const computer = seated(match).findLast(({ kind }) => kind === 'computer');
    if (!computer) throw new Refusal('There is no computer player at this table.');
    unseat(match, computer);
  });
}

export function setOption(
  services: Services,
  matchId: string,
  caller: Caller,
  name: string,
  value: string,
): Promise<Match> {
  return change(services, matchId, (draft) => {
    const { match, now } = draft;
    if (!isOpen(match)) throw new Refusal('This game is over. Start another with `/game new`.');
    requireHost(match, caller, 'change the options');
    const setting = choose(settingsOf(match), name, `an option of ${word(match.game.name)}`);
    if (match.status === 'running' && !setting.lasting) {
      throw new Refusal(
        `${word(setting.name)} is fixed once the game starts. Only \`deadline\` and \`hints\` can still change.`,
      );
    }
    setting.set(value);
    if (match.status === 'lobby') {
      draft.jobs.push({ kind: 'lobby' });
      return match;
    }
    // A new deadline runs from now, so that it cannot take away a turn that someone is in the middle of.
    for (const one of setting.id === 'deadline' ? seated(match) : []) {
      if (one.wait) beginWait(one, one.wait.question, now, one.wait.notice);
    }
    announce(
      draft,
      `${word(setting.name)} is now: ${asText(word(choose(settingsOf(match), setting.id, '').value.name))}.`,
    );
    return match;
  });
}

export function start(services: Services, matchId: string, caller: Caller): Promise<Match> {
  return changeLobby(services, matchId, (draft) => {
    const { match } = draft;
    const { game } = match;
    requireHost(match, caller, 'start the game');
    const players = seated(match);
    const variant = variantAt(match);
    const { min, max } = variant.players;
    if (players.length < min || players.length > max) {
      const remedy =
        players.length < min
          ? 'Wait for more to join, or press Add computer'
          : 'Someone must leave, or choose another variant under Options';
      throw new Refusal(
        `${word(game.name)} (${word(variant.name)}) is for ${word(playerRange(variant))}, and this lobby has ${players.length}. ${remedy}.`,
      );
    }
    const setup = likelySetup(match);
    const seed = services.newSeed();
    const random = secureRandom(seed);
    const step = begin(game, setup, random);
    players.forEach((player, seat) => (player.seat = game.crew ? 0 : seat));
    const starter = seatOf(match, caller.userId);
    match.status = 'running';
    match.votes = [];
    match.play = {
      setup,
      seed,
      counter: random.counter(),
      saveVersion: game.saves.version,
      moves: -1,
      postedThrough: -1,
      unpostedTurns: 0,
      timedOut: [],
      latest: starter ? { participant: starter.id, at: draft.now } : null,
      undo: [],
      lastUndo: null,
      winners: null,
    };
    recordStep(draft, step, '');
  });
}
