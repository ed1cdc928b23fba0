import { setTimeout as sleep } from 'node:timers/promises';
import { pick, quickRandom, type Random } from '../../src/engine/random.ts';
import { buttonsOf, controlsOf, selectsOf, type Message, type Person } from '../../src/sandbox/index.ts';
import type { Answer } from '../../src/sandbox/interactions.ts';
import type { Action } from '../../src/ui/control-id.ts';
import type { Club } from './club.ts';

export interface Start {
  game: string;
  /** The first is the host. */
  players: readonly Person[];
  channel: string;
  variant?: string;
  computers?: number;
  options?: Record<string, string>;
}

/** Matches the id of a control for this action, and with this ending if one is given. For `press` and `select`. */
export function control(action: Action, ending = ''): RegExp {
  return new RegExp(`^${action}:${ending && `(.*:)?${ending}$`}`);
}

/** The id of a message's first such control. */
export function controlFor(message: Message | undefined, action: Action, ending = ''): string | undefined {
  const ids = message ? controlsOf(message).map(({ custom_id }) => custom_id ?? '') : [];
  return ids.find((id) => control(action, ending).test(id));
}

/** What each of a message's controls does, in order. */
export function actionsOf(message: Message): string[] {
  return controlsOf(message).flatMap(({ custom_id }) => custom_id?.split(':')[0] ?? []);
}

/** The panel that an answer leads to: itself, or the one that follows beneath the turn's posts. */
export async function panelFrom(answering: Answer | Promise<Answer>): Promise<Message> {
  const { message, followUps } = await answering;
  const spent =
    message.embeds.length === 0 &&
    message.attachments.length === 0 &&
    controlsOf(message).length === 1 &&
    controlFor(message, 'play');
  for (let waited = 0; spent && followUps.length === 0; waited += 5) {
    if (waited > 60_000) throw new Error('No panel followed the turn');
    await sleep(5);
  }
  return spent ? followUps[0] : message;
}

/** From no game to a started one by typed commands. Gives the host's first panel. */
export async function startGame({
  game,
  players: [host, ...guests],
  channel,
  variant,
  computers = 0,
  options = {},
}: Start) {
  await host.command(channel, 'game new', { game, variant });
  for (const guest of guests) await guest.command(channel, 'game join');
  for (let count = 0; count < computers; count++) await host.command(channel, 'game addbot');
  for (const [name, value] of Object.entries(options))
    await host.command(channel, 'game option', { name, value });
  return panelFrom(host.command(channel, 'game start'));
}

/** What the whole channel sees. */
export function postsIn(reader: Person, channel: string): Message[] {
  return reader.messages(channel).filter(({ onlyFor }) => !onlyFor);
}

export function isOver(reader: Person, channel: string): boolean {
  return controlFor(postsIn(reader, channel).at(-1), 'rematch') !== undefined;
}

/** Only a panel that asks for a move offers a hint. */
export function isMyTurn(panel: Message | undefined): boolean {
  return controlFor(panel, 'hint') !== undefined;
}

export function moveButtons(panel: Message) {
  return buttonsOf(panel).filter(({ custom_id }) => custom_id?.startsWith('move:'));
}

/** Whether a panel has moves to make, wherever its game has put them: on buttons, in menus or on pages. */
export function offersMoves(panel: Message): boolean {
  return actionsOf(panel).some((action) => ['move', 'choose', 'open'].includes(action));
}

/** Opens More on a panel. Gives the id of its menu of moves, which every game has, and the moves in it. */
export async function listedMoves(person: Person, panel: Message) {
  const { message } = await person.press(panel, control('list'));
  const { custom_id, options } = selectsOf(message).find((menu) => control('move').test(menu.custom_id));
  return { id: custom_id, moves: options.map(({ value }) => value) };
}

/** Presses a move's button, and says yes if asked to confirm. */
export async function tap(person: Person, panel: Message, customId: string): Promise<Message> {
  const message = await panelFrom(person.press(panel, customId));
  const sure = controlFor(message, 'sure');
  return sure ? panelFrom(person.press(message, sure)) : message;
}

/** Makes one move by button, picking among those that need no confirming. Gives the new panel. */
export async function tapAny(person: Person, panel: Message, random: Random): Promise<Message> {
  const safe = moveButtons(panel).filter(({ style }) => style !== 4);
  if (safe.length > 0) return tap(person, panel, pick(random, safe).custom_id);
  const choices = await person.autocomplete(panel.channelId, 'play', 'move');
  return panelFrom(person.command(panel.channelId, 'play', { move: pick(random, choices).value }));
}

/** Opens the panel and plays for as long as it asks for a move. Gives the number of moves made. */
export async function takeTurn(
  person: Person,
  channel: string,
  random: Random,
  most = Infinity,
): Promise<number> {
  let panel = (await person.command(channel, 'play')).message;
  let moves = 0;
  for (; moves < most && isMyTurn(panel); moves++) panel = await tapAny(person, panel, random);
  return moves;
}

/** Whoever is awaited plays at random, until the game is over. */
export async function playOut(club: Club, channel = club.channel, random = quickRandom(1)) {
  for (let awaited = await club.awaited(channel); awaited.length > 0; awaited = await club.awaited(channel)) {
    await takeTurn(pick(random, awaited), channel, random);
    await club.settle();
  }
  if (!isOver(club.people[0], channel))
    throw new Error('Nobody is awaited, but the last post offers no rematch');
}
