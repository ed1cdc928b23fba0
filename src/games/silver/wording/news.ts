import {
  at,
  sumOf,
  word,
  type Importance,
  type Names,
  type News,
  type Seat,
  type Viewer,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { BITE_HITS } from '../rules/combat/wounds.ts';
import { spawnCount } from '../rules/zombies/danger-zones.ts';
import {
  buildingName,
  exitCardName,
  exitName,
  itemsText,
  pilotNamed,
  placeName,
  wareName,
  waresText,
} from './names.ts';
import { doorOf, narrate } from './story.ts';
import type { Pack } from '../pack/index.ts';

// A dead zombie's number goes to the next that comes, so no zombie has a number here. Nor is anything bold,
// since the poster prints these lines.

type Of<Kind> = Event & { kind: Kind };

interface Telling {
  readonly names: Names;
  readonly reader: Viewer;
}

/** Given the last event of a thread, and all of them. */
type Teller<Kind> = (event: Of<Kind>, telling: Telling, thread: readonly Of<Kind>[]) => News | undefined;

const line = (importance: Importance, text: string): News => ({ text, importance });
const harm = (seat: Seat, { reader }: Telling): Importance => (seat === reader ? 'serious' : 'notable');
const leftOut = (): undefined => undefined;

/** For an event whose line in the log is short and plain already. */
function asLogged(pack: Pack, importance: Importance): (event: Event, telling: Telling) => News | undefined {
  return (event, { names }) => {
    const text = narrate(pack, event, names);
    return text === undefined ? undefined : line(importance, text);
  };
}

const MOST_DICE = 5;

function attacked(pack: Pack): Teller<'attacked'> {
  return ({ seat, target, weapon }, telling, thread) => {
    const rolls = thread.flatMap((event) => event.rolls);
    const hits = thread.filter(({ hit }) => hit).length;
    const fight = { who: telling.names(seat), hits };
    const ammo = sumOf(thread, ({ ammoSpent }) => ammoSpent);
    const dice = rolls.length <= MOST_DICE ? ` ${t('news-dice', { rolls: { commas: rolls } })}` : '';
    const cost = ammo > 0 && seat === telling.reader ? ` ${t('news-ammo', { ammo })}` : '';
    if (target.kind === 'zombie')
      return line(hits > 0 ? 'notable' : 'minor', t('news-fought', fight) + cost + dice);
    if (target.kind === 'door')
      return line('minor', t('news-smashed', { ...fight, building: doorOf(pack, target.id) }) + cost + dice);
    const text = t(weapon === 'teeth' ? 'news-bit' : 'news-struck', {
      ...fight,
      other: telling.names(target.id),
    });
    return line(harm(target.id, telling), text + cost + dice);
  };
}

function tellers(pack: Pack): { readonly [Kind in Event['kind']]: Teller<Kind> } {
  return {
    briefed: ({ mission }) => line('serious', word(pack.missions.get(mission).goal)),
    picked: asLogged(pack, 'minor'),
    started: ({ grounded }) => (grounded ? line('notable', t('news-grounded')) : undefined),
    walked({ seat, path, halted }, { names }) {
      const cell = at(path, path.length - 1);
      return line(
        'routine',
        t('news-walked', {
          who: names(seat),
          halted,
          place: placeName(pack, cell),
          cell: pack.grid.name(cell),
        }),
      );
    },
    waited: asLogged(pack, 'routine'),
    pushed: (event, telling) => asLogged(pack, harm(event.other, telling))(event, telling),
    checked: ({ building, barricades }) =>
      line(
        barricades > 0 ? 'minor' : 'routine',
        t('news-checked', { building: buildingName(pack, building), barricades }),
      ),
    opened: ({ seat, door }, { names }) =>
      line('minor', t('story-opened', { who: names(seat), building: doorOf(pack, door) })),
    barricaded: asLogged(pack, 'minor'),
    unbarred: ({ seat, door, left }, { names }) =>
      line('minor', t('news-unbarred', { who: names(seat), building: doorOf(pack, door), left })),
    attacked: attacked(pack),
    healed: asLogged(pack, 'minor'),
    fed: asLogged(pack, 'minor'),
    'site-revealed'({ site, token }) {
      const place = placeName(pack, at(at(pack.city.sites, site), 0));
      const { kind } = pack.tokens.get(token).effect;
      if (kind === 'clear') return line('routine', t('news-site-clear', { place }));
      return line('notable', t(`news-site-${kind}`, { place }));
    },
    'exit-revealed': ({ exit, card }) =>
      line('serious', t('news-exit', { exit: exitName(exit), card: exitCardName(pack, card) })),
    looked: ({ seat }, { names, reader }) =>
      seat === reader
        ? undefined
        : line('notable', t('news-looked', { ...pilotNamed(pack), who: names(seat) })),
    'heliport-seen': asLogged(pack, 'serious'),
    looted({ seat, building, card }, { names }, thread) {
      const items = thread.flatMap((event) => event.items);
      const find = { who: names(seat), items: itemsText(pack, items) };
      if (building === null) return items.length > 0 ? line('minor', t('story-packed', find)) : undefined;
      if (items.length > 0) return line('notable', t('news-looted', find));
      return at(pack.looting, card).zombie ? undefined : line('minor', t('story-looted-nothing', find));
    },
    equipped: asLogged(pack, 'routine'),
    dropped: asLogged(pack, 'routine'),
    supplied: asLogged(pack, 'minor'),
    gave: asLogged(pack, 'notable'),
    took: asLogged(pack, 'minor'),
    offered: asLogged(pack, 'notable'),
    traded: ({ seat, other, gives, asks }, { names }) =>
      line(
        'notable',
        t('news-traded', {
          who: names(seat),
          other: names(other),
          gives: waresText(pack, gives),
          asks: waresText(pack, asks),
        }),
      ),
    declined: ({ seat }, { names }) => line('notable', t('news-declined', { who: names(seat) })),
    withdrew: asLogged(pack, 'minor'),
    'special-taken': ({ seat, special, person }, { names }) =>
      line('critical', t('news-special', { who: names(seat), special: wareName(pack, special), person })),
    appeared({ cause, zombies: placed }, _, thread) {
      if (cause === 'horde' || cause === 'event') return undefined;
      const count = sumOf(thread, ({ zombies }) => zombies.length);
      if (cause === 'indoors')
        return line(
          'notable',
          t('news-appeared-indoors', { count, place: placeName(pack, at(placed, 0).cell) }),
        );
      return line(cause === 'street' ? 'routine' : 'notable', t(`news-appeared-${cause}`, { count }));
    },
    shambled: leftOut,
    mauled({ seat, health }, telling, thread) {
      const wounds = thread.flatMap(({ rolls }) => rolls).filter((roll) => roll >= BITE_HITS).length;
      const who = telling.names(seat);
      return wounds > 0
        ? line(harm(seat, telling), t('news-bitten', { who, wounds, health }))
        : line(
            'routine',
            t('news-dodged', { who, count: new Set(thread.flatMap(({ zombies }) => zombies)).size }),
          );
    },
    battered: ({ door, left }) =>
      line(left === 0 ? 'notable' : 'routine', t('news-battered', { building: doorOf(pack, door), left })),
    drifted: leftOut,
    haunted: asLogged(pack, 'notable'),
    // Its taker reads the card itself.
    'cards-taken': ({ seat }, { names, reader }, thread) =>
      seat === reader
        ? undefined
        : line(
            'notable',
            t('news-cards-taken', { who: names(seat), count: sumOf(thread, ({ count }) => count) }),
          ),
    'card-seen': (event, telling, thread) =>
      asLogged(pack, 'serious')({ ...event, cards: thread.flatMap(({ cards }) => cards) }, telling),
    'cards-called': asLogged(pack, 'notable'),
    'cards-shown': ({ shown }, { names }) =>
      line(
        'critical',
        t('news-cards-shown', {
          shown: { commas: shown.map(({ seat, card }) => t(`news-shows-${card}`, { who: names(seat) })) },
        }),
      ),
    turned: ({ seat }, { names }) => line('critical', t('news-turned', { who: names(seat) })),
    died: ({ seat, cards, rises }, { names }) =>
      line('critical', t(cards ? 'news-died' : 'news-put-down', { who: names(seat), rises })),
    fled: ({ seats, exit }, { names }) =>
      line('critical', t('news-fled', { who: { and: seats.map(names) }, count: seats.length, exit })),
    round: ({ level }) =>
      level === null ? undefined : line('minor', t('news-level', { level, count: spawnCount({ level }) })),
    event({ card, result }) {
      const { flavour, news = flavour } = pack.events.get(card);
      return result === 'applied' ? line('notable', word(news)) : undefined;
    },
    'no-time': ({ card }) => line(card === 'bombs' ? 'critical' : 'serious', t(`news-no-time-${card}`)),
    'last-infected': ({ seat }, { names }) => line('critical', t('news-last-infected', { who: names(seat) })),
    ended: leftOut,
  };
}

/** Events that share a thread are told in one line, where the last of them happened. */
function threadOf(pack: Pack, event: Event, index: number): string {
  switch (event.kind) {
    case 'walked':
    case 'waited':
      return `whereabouts ${event.seat}`;
    case 'mauled':
    case 'looted':
    case 'haunted':
    case 'cards-taken':
      return `${event.kind} ${event.seat}`;
    case 'attacked':
      return `attacked ${event.seat} ${event.target.kind} ${event.target.kind === 'zombie' ? '' : event.target.id}`;
    case 'appeared':
      return event.cause === 'indoors'
        ? `appeared in ${pack.city.buildingAt(at(event.zombies, 0).cell)?.id}`
        : `appeared ${event.cause}`;
    case 'battered':
      return `battered ${event.door}`;
    case 'card-seen':
      return event.kind;
    default:
      return String(index);
  }
}

/** A question that has been answered since is no longer news. */
function isAnswered({ kind }: Event, later: readonly Event[]): boolean {
  const answers: Partial<Record<Event['kind'], readonly Event['kind'][]>> = {
    'cards-called': ['cards-shown'],
    offered: ['traded', 'offered'],
    checked: ['opened'],
  };
  return answers[kind] !== undefined && later.some((event) => answers[kind]?.includes(event.kind));
}

function tell<Kind extends Event['kind']>(
  pack: Pack,
  kind: Kind,
  last: Of<Kind>,
  thread: readonly Event[],
  telling: Telling,
): News | undefined {
  return tellers(pack)[kind](
    last,
    telling,
    thread.filter((event): event is Of<Kind> => event.kind === kind),
  );
}

const DEEDS: readonly Event['kind'][] = [
  'walked',
  'waited',
  'opened',
  'barricaded',
  'unbarred',
  'attacked',
  'healed',
  'fed',
  'looted',
];

/** The reader's own move is not crowded out by the everyday things that followed it. */
function weighed(told: News, event: Event, reader: Viewer): News {
  const own = DEEDS.includes(event.kind) && 'seat' in event && event.seat === reader;
  return own && ['routine', 'minor'].includes(told.importance) ? line('notable', told.text) : told;
}

/** What to say of a move that did nothing worth a line. */
function lull(events: readonly Event[]): News[] {
  const round = events.findLast((event) => event.kind === 'round')?.round;
  if (events.length === 0 || events.some(({ kind }) => kind === 'ended')) return [];
  if (round !== undefined) return [line('routine', t('news-round', { round }))];
  return [
    line('routine', t(events.some(({ kind }) => kind === 'shambled') ? 'news-closing-in' : 'news-quiet')),
  ];
}

export function news(pack: Pack, events: readonly Event[], names: Names, reader: Viewer): News[] {
  const threads = new Map<string, Event[]>();
  events.forEach((event, index) => {
    if (isAnswered(event, events.slice(index + 1))) return;
    const key = threadOf(pack, event, index);
    const thread = threads.get(key) ?? [];
    threads.delete(key);
    threads.set(key, [...thread, event]);
  });
  const lines = [...threads.values()].flatMap((thread) => {
    const last = at(thread, thread.length - 1);
    const told = tell(pack, last.kind, last, thread, { names, reader });
    return told ? weighed(told, last, reader) : [];
  });
  return lines.length > 0 ? lines : lull(events);
}

/** What was done with a seat's figure while its player was away. */
export function recap(pack: Pack, events: readonly Event[], seat: Seat): string | undefined {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const walks = own.filter((event) => event.kind === 'walked');
  const fights = own.filter((event) => event.kind === 'attacked');
  const kills = fights.filter(({ hit, target }) => hit && target.kind === 'zombie').length;
  const cell = walks.at(-1)?.path.at(-1);
  if (cell !== undefined)
    return t('recap-walked', {
      steps: sumOf(walks, ({ path }) => path.length - 1),
      place: placeName(pack, cell),
      kills,
    });
  return fights.length > 0 || own.some(({ kind }) => kind === 'waited')
    ? t('recap-held', { kills })
    : undefined;
}
