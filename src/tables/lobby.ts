import { randomInt } from 'node:crypto';
import { counted, type Game, type Setup, type Variant } from '../engine/index.ts';
import { begin } from '../engine/play.ts';
import { secureRandom } from '../engine/random.ts';
import { playerRange, setupFor, variantOf } from '../engine/setup.ts';
import { countTables } from '../store/tables.ts';
import { announce, change, revise, tableIn, type Draft } from './draft.ts';
import type { Caller, Hall } from './hall.ts';
import { asText, nameOf } from './names.ts';
import { choose, chosenOptions, settingsOf } from './options.ts';
import { addParticipant, passHostOn, people, seated, seatOf, type Newcomer } from './participants.ts';
import { Refusal } from './refusal.ts';
import { isOpen, type Participant, type Table } from './table.ts';
import { recordStep } from './turns.ts';
import { beginWait } from './waiting.ts';

export function variantAt(table: Table): Variant {
  return variantOf(table.game, table.variant) ?? table.game.variants[0];
}

/** For as many players as are seated, or the nearest number that the variant allows. */
export function likelySetup(table: Table): Setup {
  const { min, max } = variantAt(table).players;
  return setupFor(
    table.game,
    table.variant,
    Math.min(max, Math.max(min, seated(table).length)),
    chosenOptions(table),
  );
}

export async function requireRoomFor(hall: Hall, userId: string): Promise<void> {
  const { gamesPerUser } = hall.limits;
  if ((await countTables(hall.db, { open: true, seated: userId })) >= gamesPerUser) {
    throw new Refusal(
      `You are in ${counted(gamesPerUser, 'open game')}, which is the limit. Finish or leave one first: \`/games\` lists them.`,
    );
  }
}

export async function requireRoomToOpen(hall: Hall, { userId, guildId }: Caller): Promise<void> {
  const { gamesPerServer } = hall.limits;
  await requireRoomFor(hall, userId);
  if (guildId !== null && (await countTables(hall.db, { open: true, guildId })) >= gamesPerServer) {
    throw new Refusal(
      `This server has ${counted(gamesPerServer, 'open game')}, which is the limit. Finish one, or use \`/game end\` on one.`,
    );
  }
}

export async function requireFreeChannel(hall: Hall, channelId: string): Promise<void> {
  const other = await tableIn(hall, channelId);
  if (!other) return;
  const elsewhere =
    other.guildId === null ? '' : 'Play in a thread with `/game new thread:true`, or use another channel. ';
  const what = other.status === 'lobby' ? 'a lobby open for' : 'a game of';
  throw new Refusal(
    `This channel already has ${what} ${other.game.name}. ${elsewhere}\`/game end\` closes the one here.`,
  );
}

function seatInLobby(table: Table, newcomer: Newcomer): Participant {
  const variant = variantAt(table);
  if (seated(table).length >= variant.players.max) {
    throw new Refusal(
      `This table is full: ${table.game.name} (${variant.name}) is for ${playerRange(variant)}.`,
    );
  }
  return addParticipant(table, newcomer, { seat: 0, place: table.participants.length });
}

/** A rematch keeps the options and the computer players of the game before. */
export function openLobby(
  hall: Hall,
  caller: Caller,
  game: Game,
  variant: string,
  like?: Table,
): Promise<Table> {
  return hall.inTurn(`opening:${caller.guildId ?? caller.channelId}`, async () => {
    await requireFreeChannel(hall, caller.channelId);
    await requireRoomToOpen(hall, caller);
    const kept = Object.entries(like?.options ?? {}).filter(([id]) =>
      game.options.some((option) => option.id === id && option.kind === 'choice'),
    );
    const table: Table = {
      id: randomInt(36 ** 8, 36 ** 9).toString(36),
      game,
      status: 'lobby',
      guildId: caller.guildId,
      channelId: caller.channelId,
      messageId: null,
      version: 0,
      updatedAt: hall.now(),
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
    seatInLobby(table, caller);
    const first =
      like?.participants.filter((one, _, all) => all.find(({ place }) => place === one.place) === one) ?? [];
    for (const { kind } of first) if (kind === 'computer') seatInLobby(table, null);
    await revise(hall, table, (draft) => draft.jobs.push({ kind: 'lobby' }));
    return table;
  });
}

function changeLobby(hall: Hall, tableId: string, work: (draft: Draft) => unknown): Promise<Table> {
  return change(hall, tableId, async (draft) => {
    const { table } = draft;
    if (table.status === 'running')
      throw new Refusal(
        'This game has already started. Players use `/play`; anyone can watch with `/board`.',
      );
    if (!isOpen(table)) throw new Refusal('This lobby has closed. Open another with `/game new`.');
    draft.jobs.push({ kind: 'lobby' });
    await work(draft);
    return table;
  });
}

export function isInCharge(table: Table, caller: Caller): boolean {
  return caller.manager || seatOf(table, caller.userId)?.id === table.host;
}

function requireHost(table: Table, caller: Caller, deed: string): void {
  const host = table.participants[table.host];
  if (!isInCharge(table, caller))
    throw new Refusal(`Only the host${host ? `, ${nameOf(host)},` : ''} can ${deed}. Ask them to.`);
}

export function join(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return changeLobby(hall, tableId, async ({ table }) => {
    if (seatOf(table, caller.userId))
      throw new Refusal('You are already in this lobby. The game begins when the host presses Start.');
    await requireRoomFor(hall, caller.userId);
    seatInLobby(table, caller);
  });
}

/** Nobody has seen a secret yet, so someone who leaves a lobby leaves no trace in it. */
export function unseat(table: Table, leaver: Participant): void {
  const host = table.participants[table.host];
  const named = table.game.options.flatMap(({ id, kind }) =>
    kind === 'seat' ? [{ id, one: table.participants[Number(table.options[id]) - 1] }] : [],
  );
  table.participants = table.participants.filter((one) => one !== leaver);
  table.participants.forEach((one, id) => Object.assign(one, { id, place: id }));
  for (const { id, one } of named) table.options[id] = one && one !== leaver ? String(one.id + 1) : '';
  table.host = host && host !== leaver ? host.id : -1;
  table.votes = [];
  passHostOn(table);
  if (people(table).length === 0) table.status = 'ended';
}

export function leaveLobby(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return changeLobby(hall, tableId, ({ table }) => {
    const person = seatOf(table, caller.userId);
    if (!person) throw new Refusal('You are not in this lobby, so there is nothing to leave.');
    unseat(table, person);
  });
}

export function addComputer(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return changeLobby(hall, tableId, ({ table }) => {
    requireHost(table, caller, 'add a computer player');
    seatInLobby(table, null);
  });
}

export function removeComputer(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return changeLobby(hall, tableId, ({ table }) => {
    requireHost(table, caller, 'remove a computer player');
    const computer = seated(table).findLast(({ kind }) => kind === 'computer');
    if (!computer) throw new Refusal('There is no computer player at this table.');
    unseat(table, computer);
  });
}

export function setOption(
  hall: Hall,
  tableId: string,
  caller: Caller,
  name: string,
  value: string,
): Promise<Table> {
  return change(hall, tableId, (draft) => {
    const { table, now } = draft;
    if (!isOpen(table)) throw new Refusal('This game is over. Start another with `/game new`.');
    requireHost(table, caller, 'change the options');
    const setting = choose(settingsOf(table), name, `an option of ${table.game.name}`);
    if (table.status === 'running' && !setting.lasting) {
      throw new Refusal(
        `${setting.name} is fixed once the game starts. Only \`deadline\` and \`hints\` can still change.`,
      );
    }
    setting.set(value);
    if (table.status === 'lobby') {
      draft.jobs.push({ kind: 'lobby' });
      return table;
    }
    // A new deadline runs from now, so that it cannot take away a turn that someone is in the middle of.
    for (const one of setting.id === 'deadline' ? seated(table) : []) {
      if (one.wait) beginWait(one, one.wait.question, now, one.wait.notice);
    }
    announce(
      draft,
      `${setting.name} is now: ${asText(choose(settingsOf(table), setting.id, '').value.name)}.`,
    );
    return table;
  });
}

export function start(hall: Hall, tableId: string, caller: Caller): Promise<Table> {
  return changeLobby(hall, tableId, (draft) => {
    const { table } = draft;
    const { game } = table;
    requireHost(table, caller, 'start the game');
    const players = seated(table);
    const variant = variantAt(table);
    const { min, max } = variant.players;
    if (players.length < min || players.length > max) {
      const remedy =
        players.length < min
          ? 'Wait for more to join, or press Add computer'
          : 'Someone must leave, or choose another variant under Options';
      throw new Refusal(
        `${game.name} (${variant.name}) is for ${playerRange(variant)}, and this lobby has ${players.length}. ${remedy}.`,
      );
    }
    const setup = likelySetup(table);
    const seed = hall.newSeed();
    const random = secureRandom(seed);
    const step = begin(game, setup, random);
    players.forEach((player, seat) => (player.seat = game.crew ? 0 : seat));
    const starter = seatOf(table, caller.userId);
    table.status = 'running';
    table.votes = [];
    table.play = {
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
