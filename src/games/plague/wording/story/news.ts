import {
  sumOf,
  type Importance,
  type Names,
  type News,
  type Text,
  type Viewer,
} from '../../../../engine/index.ts';
import { eventsOf, type Event, type EventOf } from '../../events.ts';
import { t } from '../../locales/index.ts';
import { findName, findTitle, nameOf, placeName, titled } from '../../names.ts';
import type { FindId, HumanId } from '../../pack/index.ts';
import { ZOMBIE_ACTIONS } from '../../rules/editions.ts';
import { asSupply, effectOf, isEventCard } from '../../rules/finds.ts';
import { cardText } from '../cards.ts';
import { narrate } from './log.ts';
import type { Pack } from '../../pack/index.ts';

// A newcomer takes the lowest free number, which may be that of a zombie killed a moment before. So the short
// account gives no zombie's number: only the board and the buttons do, where each number means one zombie.

/** A line, and the last of the events that it tells. */
export interface Item extends News {
  readonly event: Event;
}

/** What the log already says in a line. */
const AS_LOGGED: Partial<Record<Event['kind'], Importance>> = {
  began: 'notable',
  aimed: 'routine',
  boarded: 'notable',
  gave: 'minor',
  took: 'minor',
  dropped: 'minor',
  lifted: 'notable',
  lowered: 'minor',
  barricaded: 'minor',
  unbarred: 'minor',
  alighted: 'minor',
  haunted: 'notable',
};

/** The events of each human who has some, with the last of them. */
function byHuman<T extends { human: HumanId }>(events: readonly T[]): { all: T[]; last: T }[] {
  const lasts = new Map(events.map((event) => [event.human, event]));
  return [...lasts.values()].map((last) => ({
    last,
    all: events.filter(({ human }) => human === last.human),
  }));
}

function findText(pack: Pack, find: FindId, who: Text): string {
  const [effect, values] = [effectOf(pack, find), { who, find: findName(pack, find) }];
  switch (effect.kind) {
    case 'ambush':
      return t('news-ambush', { who });
    case 'frenzy':
      return t('news-frenzy', { ...values, actions: ZOMBIE_ACTIONS + effect.actions });
    case 'draw':
      return t('news-draw', { ...values, finds: effect.finds });
    case 'raise':
    case 'smash':
    case 'barricade':
      return t(`news-${effect.kind}`, values);
    default:
      return t('news-found', values);
  }
}

function findLine(pack: Pack, { human, find }: EventOf<'searched' | 'drew'>): News {
  const who = nameOf(pack, human);
  if (!find) return { text: t('news-found.nothing', { who }), importance: 'minor' };
  return { text: findText(pack, find, who), importance: 'notable' };
}

/** It names the place, which counts as searched whatever was drawn. */
function searchLine(pack: Pack, event: EventOf<'searched'>): News {
  const { human, site, find } = event;
  const { text: result, importance } = findLine(pack, event);
  const text =
    find && !isEventCard(pack, find)
      ? t('news-searched', {
          who: nameOf(pack, human),
          place: placeName(pack, site),
          find: findName(pack, find),
        })
      : t('news-searched.also', { place: titled(placeName(pack, site)), result });
  return { text, importance };
}

function ownLine(pack: Pack, event: Event, events: readonly Event[], names: Names): News | undefined {
  switch (event.kind) {
    case 'searched':
      return searchLine(pack, event);
    case 'drew':
      return findLine(pack, event);
    case 'used': {
      const healed = { other: nameOf(pack, event.on), lives: event.lives };
      if (event.woke) return { text: t('news-revived', healed), importance: 'serious' };
      const isCure = asSupply(pack, event.item).kind === 'heal';
      return {
        text: isCure ? t('news-healed', healed) : (narrate(pack, event, names) ?? ''),
        importance: 'minor',
      };
    }
    case 'found-keys':
      return { text: t('news-keys', { who: nameOf(pack, event.human) }), importance: 'serious' };
    case 'car-opened':
      return { text: t('news-car-opened'), importance: 'serious' };
    case 'broke':
      return { text: t('news-broke', { opening: placeName(pack, event.opening) }), importance: 'serious' };
    case 'fainted': {
      const dies = eventsOf(events, 'died').some(({ human }) => human === event.human);
      return dies
        ? undefined
        : { text: t('news-fainted', { who: nameOf(pack, event.human) }), importance: 'critical' };
    }
    case 'died':
      return { text: t('news-died', { who: nameOf(pack, event.human) }), importance: 'critical' };
    case 'attacked': {
      // A lone attack has its result in the line of the fight.
      const isLone = eventsOf(events, 'attacked').every(
        (other) => other === event || other.human !== event.human,
      );
      if (isLone || (event.result !== 'emptied' && event.result !== 'kicked-back')) return undefined;
      const who = nameOf(pack, event.human);
      const text =
        event.result === 'emptied'
          ? t('news-emptied', { who })
          : t('news-kicked-back', { who, weapon: event.weapon ? findName(pack, event.weapon) : '' });
      return { text, importance: event.result === 'emptied' ? 'notable' : 'serious' };
    }
    default: {
      const [importance, text] = [AS_LOGGED[event.kind], narrate(pack, event, names)];
      return importance && text ? { text, importance } : undefined;
    }
  }
}

/** A spread is told after the shot that made it, and names no shooter. */
function shooterOf(spray: Event, events: readonly Event[]): HumanId | undefined {
  return eventsOf(events.slice(0, events.indexOf(spray)), 'attacked').at(-1)?.human;
}

function loneAttack(pack: Pack, { human, weapon, dice, result }: EventOf<'attacked'>): string {
  const values = { who: nameOf(pack, human), dice: dice.join(' ') };
  return result === 'kicked-back'
    ? t('news-attack.kicked-back', { ...values, weapon: weapon ? findName(pack, weapon) : '' })
    : t(`news-attack.${result}`, values);
}

function fights(pack: Pack, events: readonly Event[]): Item[] {
  const strays = eventsOf(events, 'sprayed').filter(({ hit, target }) => hit && typeof target === 'number');
  return byHuman(eventsOf(events, 'attacked')).map(({ all, last }) => {
    const who = nameOf(pack, last.human);
    const spread = strays.filter((spray) => shooterOf(spray, events) === last.human).length;
    const kills = all.filter(({ result }) => result === 'killed').length + spread;
    const text = all.length === 1 && spread === 0 ? loneAttack(pack, last) : t('news-fight', { who, kills });
    if (all.length === 1 && last.result === 'kicked-back')
      return { event: last, text, importance: 'serious' };
    return { event: last, text, importance: kills > 0 || last.dice[0] === 1 ? 'notable' : 'minor' };
  });
}

/** All wounds share a line, so that the reader's own is never crowded out by a friend's. */
function wounds(pack: Pack, events: readonly Event[]): Item[] {
  const maulings = eventsOf(events, 'mauled');
  const hurt = byHuman(maulings.filter((mauling) => mauling.wounds > 0));
  const sprayed = eventsOf(events, 'sprayed').flatMap((event): Item[] =>
    event.hit && typeof event.target === 'string'
      ? [{ event, text: t('news-sprayed', { who: nameOf(pack, event.target) }), importance: 'serious' }]
      : [],
  );
  const event = maulings.at(-1);
  if (!event) return sprayed;
  const standing = hurt.filter(({ last }) => last.lives > 0);
  const [first, second] = standing.map(({ all, last }) => ({
    who: nameOf(pack, last.human),
    wounds: sumOf(all, (mauling) => mauling.wounds),
    lives: last.lives,
  }));
  if (!first) return sprayed;
  const humans = standing.map(({ last }) =>
    t('news-bitten.one', { who: nameOf(pack, last.human), lives: last.lives }),
  );
  const text = second ? t('news-bitten.several', { humans: { commas: humans } }) : t('news-bitten', first);
  return [...sprayed, { event, text, importance: 'serious' }];
}

/** Those who were attacked and came to no harm, so that every target is accounted for. */
function misses(pack: Pack, events: readonly Event[]): Item[] {
  const dead = eventsOf(events, 'died').map(({ human }) => human);
  const spared = byHuman(eventsOf(events, 'mauled')).filter(
    ({ all, last }) => all.every((mauling) => mauling.wounds === 0) && !dead.includes(last.human),
  );
  const event = spared.at(-1)?.last;
  const humans = { and: spared.map(({ last }) => nameOf(pack, last.human)) };
  return event ? [{ event, text: t('news-unharmed', { humans }), importance: 'notable' }] : [];
}

function ignition(pack: Pack, events: readonly Event[]): Item[] {
  const tries = eventsOf(events, 'cranked');
  const event = tries.at(-1);
  if (!event) return [];
  const who = nameOf(pack, event.human);
  return event.started
    ? [{ event, text: t('news-started', { who }), importance: 'critical' }]
    : [{ event, text: t('news-stalled', { tries: tries.length, die: event.die }), importance: 'serious' }];
}

function walks(pack: Pack, events: readonly Event[]): Item[] {
  const walkers = byHuman(eventsOf(events, 'moved')).map(({ last }) => last);
  const still = byHuman(eventsOf(events, 'held')).map(({ last }) => last);
  const told = walkers.length > 0 ? walkers : still;
  const event = told.at(-1);
  if (!event) return [];
  const values = { count: told.length, humans: { and: told.map(({ human }) => nameOf(pack, human)) } };
  const text =
    event.kind === 'moved'
      ? t('news-moved', { ...values, cell: event.route.at(-1) ?? '' })
      : t('news-held', values);
  return [{ event, text, importance: 'routine' }];
}

function horde(events: readonly Event[]): Item[] {
  const event = eventsOf(events, 'marched', 'spawned').at(-1);
  if (!event) return [];
  const arrivals = sumOf(eventsOf(events, 'spawned'), ({ zombies }) => zombies.length);
  const moved = eventsOf(events, 'marched').some(({ routes }) => routes.length > 0);
  const text = arrivals > 0 ? t('news-horde.grows', { arrivals, moved }) : t('news-horde', { moved });
  return [{ event, text, importance: 'routine' }];
}

/** Every line that a run of events is worth, in the order of happening. */
export function itemsOf(pack: Pack, events: readonly Event[], names: Names): Item[] {
  const own = events.flatMap((event) => {
    const line = ownLine(pack, event, events, names);
    return line ? { ...line, event } : [];
  });
  const folded = [fights, wounds, misses, ignition, walks].flatMap((fold) => fold(pack, events));
  return [...own, ...folded, ...horde(events)].sort(
    (a, b) => events.indexOf(a.event) - events.indexOf(b.event),
  );
}

/** A player who is told of one find alone is told what it does, too. */
function explanation(pack: Pack, events: readonly Event[], reader: Viewer): News[] {
  const [only, another] = eventsOf(events, 'searched', 'drew');
  if (reader === 'spectator' || another || !only?.find || isEventCard(pack, only.find)) return [];
  return [
    {
      text: t('news-card', { title: findTitle(pack, only.find), text: cardText(pack, only.find) }),
      importance: 'minor',
    },
  ];
}

/** What happens every turn is told only when little else did. */
export function news(pack: Pack, events: readonly Event[], names: Names, reader: Viewer): News[] {
  // The last post opens with the result, so what led to it would read as coming after. Its poster tells that.
  if (reader === 'spectator' && eventsOf(events, 'ended').length > 0) return [];
  const all = itemsOf(pack, events, names).map(({ text, importance }) => ({ text, importance }));
  const eventful = all.filter(({ importance }) => importance !== 'routine');
  const isQuiet = eventful.every(({ importance }) => importance === 'minor');
  return [...(isQuiet ? all : eventful), ...explanation(pack, events, reader)];
}

/** Where the turns that were played for a seat left its humans. */
export function recap(pack: Pack, events: readonly Event[]): string | undefined {
  const stops = byHuman(eventsOf(events, 'moved')).map(({ last }) =>
    t('recap-walked.one', { who: nameOf(pack, last.human), cell: last.route.at(-1) ?? '' }),
  );
  const still = byHuman(eventsOf(events, 'held')).map(({ last }) => nameOf(pack, last.human));
  const advances = eventsOf(events, 'marched').length;
  if (stops.length > 0) return t('recap-walked', { stops: { commas: stops } });
  if (advances > 0) return t('recap-advanced', { advances });
  return still.length > 0 ? t('recap-held', { humans: { and: still } }) : undefined;
}
