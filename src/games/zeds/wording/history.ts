import type { Event } from '../events.ts';
import type { FoeId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import type { SpaceId } from '../pack/map.ts';
import { news } from './news.ts';

const MOMENTS = 3;

/** A whole game's events, turn by turn. The first is the night before. */
function turnsOf(events: readonly Event[]): Event[][] {
  const turns: Event[][] = [[]];
  for (const event of events) {
    if (event.kind === 'turn') turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

/** The spaces that Zeds took in one turn: all that they entered, unless a defender threw them straight out. */
function groundTaken(turn: readonly Event[]): SpaceId[] {
  let entered: { id: FoeId; at: SpaceId }[] = [];
  let defended: SpaceId | undefined;
  const drop = (id: FoeId, at: SpaceId): void => {
    if (at === defended) entered = entered.filter((each) => each.id !== id || each.at !== at);
  };
  for (const event of turn) {
    if (event.kind === 'melee') defended = event.attacking ? undefined : event.at;
    if (event.kind === 'action' || event.kind === 'struck') defended = undefined;
    if (event.kind === 'repelled') for (const { id, from } of event.strides) drop(id, from);
    if (event.kind === 'advanced' || event.kind === 'repelled')
      entered.push(...event.strides.map(({ id, to }) => ({ id, at: to })));
    if (event.kind === 'foe' && event.news === 'placed') entered.push(event);
    if (event.kind === 'foe' && event.news === 'destroyed') drop(event.id, event.at);
  }
  return entered.filter(({ id }) => id !== 'raiders').map(({ at }) => at);
}

/** The turn on which each space first fell to the Zeds. */
export function firstFallen(events: readonly Event[]): Map<SpaceId, number> {
  const falls = turnsOf(events).flatMap((told, turn) => groundTaken(told).map((at) => [at, turn] as const));
  return new Map(falls.reverse());
}

/** Rare events that turn a siege, the weightiest first. The end itself is told by the verdict. */
const TURNING_POINTS: readonly ((event: Event) => boolean)[] = [
  (event) => event.kind === 'rescued' && event.at !== undefined,
  (event) => event.kind === 'notice' && event.news === 'antidote',
  (event) => event.kind === 'unit' && event.news === 'killed',
  (event) => event.kind === 'notice' && event.news === 'super-weapon',
  (event) => event.kind === 'unit' && event.news === 'joined',
  (event) => event.kind === 'looted' || (event.kind === 'folk' && event.news === 'eaten'),
  (event) => event.kind === 'unit' && event.news === 'hospitalised',
  (event) => event.kind === 'foe' && event.news === 'destroyed',
  (event) => event.kind === 'place' && event.news === 'chaos',
];

/** In the order of happening, and in plain text. */
export function turningPoints(pack: Pack, events: readonly Event[]): { turn: number; text: string }[] {
  const dated = turnsOf(events).flatMap((told, turn) => told.map((event) => ({ turn, event })));
  const chosen = TURNING_POINTS.flatMap((counts) =>
    dated.filter(({ event }) => counts(event)).slice(-2),
  ).slice(0, MOMENTS);
  return dated
    .filter((each) => chosen.includes(each))
    .flatMap(({ turn, event }) =>
      news(pack, [event], String).map(({ text }) => ({
        turn,
        text: text.replace(/\*|\p{Extended_Pictographic}/gu, '').trim(),
      })),
    );
}
