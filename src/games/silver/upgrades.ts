import type { Seat } from '../../engine/index.ts';
import type { Event, WareId } from './events.ts';
import { isLastSurvivorsChance } from './rules/rounds/last-survivor.ts';
import { stateSchema } from './state.ts';
import { viewSchema, type View } from './view.ts';

/** The words that version 1 stored. They must not follow the catalogue. */
const SPECIALS_1 = { 'the civilian': 'civilian', 'the boat keys': 'keys', Susan: 'susan' } as const;
const WARES_1 = {
  'a rifle': 'rifle',
  'a shotgun': 'shotgun',
  'a gun': 'gun',
  'an axe': 'axe',
  'a bat': 'bat',
  'a medkit': 'medkit',
  'a barricade': 'barricade',
  ammo: 'ammo',
  ...SPECIALS_1,
} as const;

type Ware1 = keyof typeof WARES_1;

/** The events of version 1 that named things in English, and the rest, which are the same in version 2. */
type Event1 =
  | { kind: 'gave' | 'took'; seat: Seat; other: Seat; ware: Ware1 }
  | { kind: 'offered' | 'traded'; seat: Seat; other: Seat; gives: Ware1[]; asks: Ware1[] }
  | { kind: 'special-taken'; seat: Seat; name: keyof typeof SPECIALS_1; person: boolean }
  | Exclude<Event, { kind: 'gave' | 'took' | 'offered' | 'traded' | 'special-taken' }>;

function fromVersion1(event: Event1): Event {
  const idOf = (ware: Ware1): WareId => WARES_1[ware];
  switch (event.kind) {
    case 'gave':
    case 'took':
      return { ...event, ware: idOf(event.ware) };
    case 'offered':
    case 'traded':
      return { ...event, gives: event.gives.map(idOf), asks: event.asks.map(idOf) };
    case 'special-taken':
      return { kind: event.kind, seat: event.seat, special: SPECIALS_1[event.name], person: event.person };
    default:
      return event;
  }
}

export function upgradeEvent(stored: unknown, version: number): Event {
  return version === 1 ? fromVersion1(stored as Event1) : (stored as Event);
}

/** Version 1 did not record a last survivor's earlier turns, so only one that is under way counts. */
export function upgradeState(stored: unknown, version: number): unknown {
  if (version !== 1) return stored;
  const state = stateSchema.omit({ lastHadChance: true }).parse(stored);
  return { ...state, lastHadChance: isLastSurvivorsChance(state.position) };
}

/** A view has the same shape in versions 1 and 2. */
export function upgradeView(stored: unknown): View {
  return viewSchema.parse(stored);
}
