import { setTimeout as sleep } from 'node:timers/promises';
import { play } from '../src/engine/play.ts';
import { pick, secureRandom, type Random } from '../src/engine/random.ts';
import { controlsOf, selectsOf, type Answer, type Message, type Person } from '../src/sandbox/index.ts';
import { stateFromText } from '../src/store/compression.ts';
import { controlId } from '../src/ui/control-id.ts';
import type { Participant, Play } from '../src/matches/model/record.ts';
import { controlFor, isMyTurn, listedMoves, moveButtons } from '../test/support/players.ts';
import type { Session, Venue } from './town.ts';

const DANGER = 4;

/** A player with their panel open and a finger over one of its moves. */
export interface Poised {
  venue: Venue;
  person: Person;
  panel: Message;
  control: string;
  endsTurn: boolean;
}

function progressAt({ db }: Session, { matchId }: Venue) {
  const { record, state } = db
    .prepare<[string], { record: string; state: string }>('SELECT record, state FROM "Table" WHERE id = ?')
    .get(matchId);
  const { participants, play }: { participants: Participant[]; play: Play } = JSON.parse(record);
  return { awaited: participants.filter(({ wait }) => wait), state: stateFromText(state), ...play };
}

export function movesMade(session: Session, venue: Venue): number {
  return progressAt(session, venue).moves;
}

/** The moves in a panel's menus and on its buttons. A button that needs confirming is a last resort. */
function movesOn(panel: Message): string[] {
  const buttons = moveButtons(panel);
  const safe = buttons.filter(({ style }) => style !== DANGER);
  const inMenus = selectsOf(panel).flatMap(({ options }) => options.map(({ value }) => value));
  const ids = (safe.length > 0 ? safe : buttons).map(({ custom_id }) => custom_id);
  return [...ids, ...inMenus.filter((value) => value.startsWith('move:'))].map((id) => id.split(':').at(-1));
}

/** Picks one of the panel's moves, turning to one of its pages if it shows none, and to More if that has none. */
async function choose(
  person: Person,
  panel: Message,
  random: Random,
): Promise<{ panel: Message; text: string }> {
  const moves = movesOn(panel);
  if (moves.length > 0) return { panel, text: pick(random, moves) };
  const pages = controlsOf(panel).flatMap((control): { id: string; values?: string[] }[] => {
    const id = control.custom_id;
    if (!('options' in control)) return id.startsWith('open:') ? [{ id }] : [];
    return control.options.flatMap(({ value }) =>
      value.startsWith('page:') ? [{ id, values: [value] }] : [],
    );
  });
  if (pages.length === 0) {
    const back = controlFor(panel, 'list')
      ? panel
      : (await person.press(panel, controlFor(panel, 'panel'))).message;
    return { panel: back, text: pick(random, (await listedMoves(person, back)).moves) };
  }
  const { id, values } = pick(random, pages);
  return choose(person, (await person.sendControl(panel, id, { values }).answer).message, random);
}

/** Carries on with the panel in hand, or has whoever is next open theirs. Gives nothing once the game is over. */
export async function poise(
  session: Session,
  venue: Venue,
  random: Random,
  last?: { person: Person; panel: Message },
): Promise<Poised | undefined> {
  const { awaited, state, seed, counter } = progressAt(session, venue);
  if (awaited.length === 0) return undefined;
  const again = isMyTurn(last?.panel) && awaited.find(({ userId }) => userId === last.person.id);
  const { id, seat, prompt } = again || awaited[0];
  const person = venue.players[id];
  const opened = again ? last.panel : (await person.command(venue.channel, 'play')).message;
  const { text, panel } = await choose(person, opened, random);
  const played = play(venue.game, JSON.parse(state), { seat, text, random: secureRandom(seed, counter) });
  if (played.ok === false) throw new Error(`The panel offered "${text}", but: ${played.reason.id}`);
  // This is the id of the button that confirms, so that every press makes a move.
  const control = controlId('sure', venue.matchId, id, prompt, text);
  return { venue, person, panel, control, endsTurn: played.step.turnEnded };
}

export interface Pressed extends Answer {
  /** The panel asks for a move, or no post has buried it, and yet it has no picture. */
  asText: boolean;
}

/** Resolves with the next panel, which may follow a stub. Only `underLoad` may it come as text. */
export async function press(
  session: Session,
  { venue, person, panel, control }: Poised,
  underLoad = false,
): Promise<Pressed> {
  const { sandbox } = session;
  const { postedThrough } = progressAt(session, venue);
  const began = performance.now();
  const answer = await person.sendControl(panel, control).answer;
  const isStub = answer.message.embeds.length === 0 && controlFor(answer.message, 'play') !== undefined;
  const message = isStub
    ? await sandbox.until(() => answer.followUps[0], { what: `the panel that follows ${control}` })
    : answer.message;
  const settledMs = isStub ? performance.now() - began : answer.settledMs;
  const isBuried = () => !isMyTurn(message) && progressAt(session, venue).postedThrough > postedThrough;
  const asText = message.attachments.length === 0 && !isBuried();
  if (asText && !underLoad) throw new Error(`${control} was answered without a picture: ${message.content}`);
  return { ...answer, message, settledMs, asText };
}

/** Waits until every post and DM has gone. */
export async function outboxEmpty({ db }: Session): Promise<void> {
  const waiting = db.prepare<[], number>('SELECT count(*) FROM Job').pluck();
  const deadline = performance.now() + 240_000;
  while (waiting.get() > 0) {
    if (performance.now() > deadline) throw new Error(`The outbox is stuck with ${waiting.get()} jobs`);
    await sleep(10);
  }
}

/** Opens a panel at each venue, a few at a time. */
export async function poiseAll(
  session: Session,
  venues: readonly Venue[],
  random: Random,
): Promise<Poised[]> {
  const poised: Poised[] = [];
  for (let from = 0; from < venues.length; from += 4)
    poised.push(
      ...(await Promise.all(venues.slice(from, from + 4).map((one) => poise(session, one, random)))),
    );
  return poised;
}
