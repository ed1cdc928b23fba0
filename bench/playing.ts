import { setTimeout as sleep } from 'node:timers/promises';
import { play } from '../src/engine/play.ts';
import { pick, secureRandom, type Random } from '../src/engine/random.ts';
import { buttonsOf, selectsOf, type Answer, type Message, type Person } from '../src/sandbox/index.ts';
import type { Participant, Play } from '../src/matches/model/record.ts';
import { isMyTurn, moveButtons } from '../test/support/players.ts';
import type { Session, Venue } from './town.ts';

const DANGER = 4;

/** A player with their panel open and a finger over one of its moves. */
export interface Poised {
  venue: Venue;
  person: Person;
  panel: Message;
  control: string;
  /** The choice, if the control is a menu. */
  values?: string[];
  endsTurn: boolean;
}

function progressAt({ db }: Session, { matchId }: Venue) {
  const { record, state } = db
    .prepare<[string], { record: string; state: string }>('SELECT record, state FROM "Table" WHERE id = ?')
    .get(matchId);
  const { participants, play }: { participants: Participant[]; play: Play } = JSON.parse(record);
  return { awaited: participants.filter(({ wait }) => wait), state, ...play };
}

export function movesMade(session: Session, venue: Venue): number {
  return progressAt(session, venue).moves;
}

/** Picks among the buttons that need no confirming, or else from a menu, opening one if need be. */
async function choose(person: Person, panel: Message, random: Random) {
  const buttons = moveButtons(panel);
  const safe = buttons.filter(({ style }) => style !== DANGER);
  const menu = selectsOf(panel).find(({ custom_id }) => custom_id.startsWith('move:'));
  const lists = buttonsOf(panel).filter(({ custom_id }) => custom_id?.startsWith('list:'));
  if (safe.length === 0 && !menu && lists.length > 0)
    return choose(person, (await person.press(panel, pick(random, lists).custom_id)).message, random);
  if (safe.length > 0) return { panel, control: pick(random, safe).custom_id };
  // This is the id of the button that confirms, so that every press makes a move.
  const sure = (id: string) => id.replace(/^move:/, 'sure:');
  return menu
    ? { panel, control: sure(menu.custom_id), values: [pick(random, menu.options).value] }
    : { panel, control: sure(pick(random, buttons).custom_id) };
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
  const { id, seat } = again || awaited[0];
  const person = venue.players[id];
  const panel = again ? last.panel : (await person.command(venue.channel, 'play')).message;
  const chosen = await choose(person, panel, random);
  const text = chosen.values?.[0] ?? chosen.control.split(':').at(-1);
  const played = play(venue.game, JSON.parse(state), { seat, text, random: secureRandom(seed, counter) });
  if (played.ok === false) throw new Error(`The panel offered "${text}", but: ${played.reason.id}`);
  return { venue, person, ...chosen, endsTurn: played.step.turnEnded };
}

/** Resolves when the updated panel has arrived, which must be with its picture. */
export async function press({ person, panel, control, values }: Poised): Promise<Answer> {
  const answer = await person.sendControl(panel, control, { values }).answer;
  if (answer.message.attachments.length === 0)
    throw new Error(`${control} was answered without a picture: ${answer.message.content}`);
  return answer;
}

/** Waits until every post and letter has gone. */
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
