import { IMPORTANCES, type Names } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { KEYS, type FindId, type HumanId } from '../../pack/index.ts';
import { effectOf } from '../../rules/finds.ts';
import { itemsOf } from './news.ts';
import type { Pack } from '../../pack/index.ts';

/** What can follow the zombies' march within the same round. */
const AFTERMATH: readonly Event['kind'][] = ['mauled', 'fainted', 'died', 'dropped', 'spawned', 'ended'];
const MOMENTS = 3;

/** A whole game's events, round by round. They carry no round, so it is read from whose turn they belong to. */
export function roundsOf(pack: Pack, events: readonly Event[]): Event[][] {
  const rounds: Event[][] = [[]];
  let closing = false;
  events.forEach((event, index) => {
    if (closing && !AFTERMATH.includes(event.kind)) {
      rounds.push([]);
      closing = false;
    }
    rounds.at(-1)?.push(event);
    const [before, after] = [events[index - 1], events[index + 1]];
    const isAmbush =
      before !== undefined &&
      'find' in before &&
      before.find !== null &&
      effectOf(pack, before.find).kind === 'ambush';
    const isCard = isAmbush || after?.kind === 'marched' || after?.kind === 'broke';
    // With no zombie left to march, their turn is only an arrival.
    closing ||= event.kind === 'marched' || (event.kind === 'spawned' && !isCard);
  });
  return rounds;
}

export interface Discovery {
  readonly round: number;
  readonly human: HumanId;
  readonly find: FindId;
}

export function discoveries(pack: Pack, events: readonly Event[]): Discovery[] {
  return roundsOf(pack, events).flatMap((some, index) =>
    some.flatMap((event): Discovery[] => {
      const round = index + 1;
      if (event.kind === 'found-keys') return [{ round, human: event.human, find: KEYS }];
      return 'find' in event && event.find ? [{ round, human: event.human, find: event.find }] : [];
    }),
  );
}

/** What decides a game, most of all. */
const TURNING_POINTS: readonly Event['kind'][] = ['died', 'car-opened', 'fainted', 'found-keys'];

/** The most important events of a game, in the order of happening. One of each kind comes before a second of any. */
export function turningPoints(
  pack: Pack,
  events: readonly Event[],
  names: Names,
): { round: number; text: string }[] {
  const all = roundsOf(pack, events).flatMap((some, index) =>
    itemsOf(pack, some, names).map((item) => ({ ...item, round: index + 1 })),
  );
  const weighed = all.map((item) => {
    const place = TURNING_POINTS.indexOf(item.event.kind);
    const isLastOfKind = all.findLast(({ event }) => event.kind === item.event.kind) === item;
    const weight =
      IMPORTANCES.indexOf(item.importance) + (place < 0 ? 0 : 2 - place / 2) + (isLastOfKind ? 2 : 0);
    const isEnd = item.event.kind === 'cranked' && item.event.started;
    return { ...item, weight: isEnd ? Infinity : weight };
  });
  const chosen = weighed.toSorted((a, b) => b.weight - a.weight).slice(0, MOMENTS);
  return weighed.filter((item) => chosen.includes(item)).map(({ round, text }) => ({ round, text }));
}
