import { pick, quickRandom, type Random } from '../../src/engine/random.ts';
import { buttonsOf, textOf, type Message, type Person } from '../../src/sandbox/index.ts';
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
  return (await host.command(channel, 'game start')).message;
}

/** What the whole channel sees. */
export function postsIn(reader: Person, channel: string): Message[] {
  return reader.messages(channel).filter(({ onlyFor }) => !onlyFor);
}

export function isOver(reader: Person, channel: string): boolean {
  const last = postsIn(reader, channel).at(-1);
  return last !== undefined && textOf(last).includes('Game over');
}

export function isMyTurn(panel: Message | undefined): boolean {
  return panel?.embeds.some(({ title }) => title?.startsWith('Your turn')) ?? false;
}

export function moveButtons(panel: Message) {
  return buttonsOf(panel).filter(({ custom_id }) => custom_id?.startsWith('move:'));
}

/** Presses a move's button, and says yes if asked to confirm. */
export async function tap(person: Person, panel: Message, customId: string): Promise<Message> {
  const { message } = await person.press(panel, customId);
  const asked = buttonsOf(message).some(({ label }) => label === 'Yes, do it');
  return asked ? (await person.press(message, 'Yes, do it')).message : message;
}

/** Makes one move by button, picking among those that need no confirming. Gives the new panel. */
export async function tapAny(person: Person, panel: Message, random: Random): Promise<Message> {
  const safe = moveButtons(panel).filter(({ style }) => style !== 4);
  if (safe.length > 0) return tap(person, panel, pick(random, safe).custom_id);
  const choices = await person.autocomplete(panel.channelId, 'play', 'move');
  return (await person.command(panel.channelId, 'play', { move: pick(random, choices).value })).message;
}

/** Opens the panel and plays for as long as it says "Your turn". Gives the number of moves made. */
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

/** Whoever is awaited plays at random, until the channel says "Game over". */
export async function playOut(club: Club, channel = club.channel, random = quickRandom(1)) {
  for (let awaited = await club.awaited(channel); awaited.length > 0; awaited = await club.awaited(channel)) {
    await takeTurn(pick(random, awaited), channel, random);
    await club.settle();
  }
  if (!isOver(club.people[0], channel))
    throw new Error('Nobody is awaited, but the last post does not say "Game over"');
}
