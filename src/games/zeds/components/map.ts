import type { Catalogued } from '../catalogued.ts';

export const ROADS = ['forest', 'mountain', 'highway', 'suburbs'] as const;
export type Road = (typeof ROADS)[number];

const INITIALS = { forest: 'f', mountain: 'm', highway: 'h', suburbs: 's' } as const;
const STEPS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
const TOWN_HUB = ['centre', 'hospital', 'lab'] as const;

export const SPACE_IDS = [
  ...TOWN_HUB,
  ...ROADS.flatMap((road) => STEPS.map((step) => `${INITIALS[road]}${step}` as const)),
];
export type SpaceId = (typeof SPACE_IDS)[number];

export type Ground =
  'centre' | 'indoors' | 'town' | 'village' | 'farm' | 'mine' | 'landmark' | 'clear' | 'start';

interface Place {
  readonly ground: Ground;

  readonly icon: string;
}

export interface Space {
  readonly id: SpaceId;
  readonly ground: Ground;

  readonly icon: string | undefined;
  readonly road: Road | undefined;
  /** Spaces from the Town Centre along its road. */
  readonly step: number;
  readonly inward: SpaceId;
  /** A Start space leads to itself. */
  readonly outward: SpaceId;
  readonly neighbours: readonly SpaceId[];
}

const TOWN: Place = { ground: 'town', icon: 'house' };
const VILLAGE: Place = { ground: 'village', icon: 'village' };

export type PlaceId = Catalogued<'place-', '.name'>;

/** Every other space is Clear, but for the Start at the far end of each road. */
const PLACES: Record<PlaceId, Place> = {
  centre: { ground: 'centre', icon: 'church' },
  hospital: { ground: 'indoors', icon: 'hospital-cross' },
  lab: { ground: 'indoors', icon: 'microscope' },
  f1: TOWN,
  f4: { ground: 'farm', icon: 'barn' },
  f5: VILLAGE,
  m1: TOWN,
  m3: { ground: 'landmark', icon: 'mountain-road' },
  m5: { ground: 'mine', icon: 'gold-mine' },
  m6: VILLAGE,
  h1: TOWN,
  h4: { ground: 'landmark', icon: 'nuclear-plant' },
  h6: VILLAGE,
  s1: TOWN,
  s2: { ground: 'landmark', icon: 'arch-bridge' },
  s4: VILLAGE,
  s5: { ground: 'landmark', icon: 'graduate-cap' },
  s6: VILLAGE,
};

export function isPlace(id: SpaceId): id is PlaceId {
  return id in PLACES;
}

/** Each road's landmark, where the Final Component may turn up. */
export const SITES: Record<Road, SpaceId> = { forest: 'f4', mountain: 'm5', highway: 'h4', suburbs: 's5' };

export const START_STEP = STEPS.length;

const ROAD_SPACES = new Map(
  ROADS.map((road) => [road, STEPS.map((step) => `${INITIALS[road]}${step}` as const)]),
);

/** From the town outwards. */
export function spacesOf(road: Road): readonly SpaceId[] {
  return ROAD_SPACES.get(road) ?? [];
}

/** Step 0 is the Town Centre, and anything past the end is the Start. */
export function spaceOn(road: Road, step: number): SpaceId {
  return spacesOf(road)[Math.min(step, START_STEP) - 1] ?? 'centre';
}

function survey(id: SpaceId): Space {
  const road = ROADS.find((each) => spacesOf(each).includes(id));
  const step = road ? spacesOf(road).indexOf(id) + 1 : 0;
  const inward = road ? spaceOn(road, step - 1) : 'centre';
  const outward = road ? spaceOn(road, step + 1) : id;
  const gates = id === 'centre' ? ROADS.map((each) => spaceOn(each, 1)) : [];
  const neighbours = (road ? [inward, outward] : [...gates, ...TOWN_HUB]).filter((other) => other !== id);
  const place = isPlace(id) ? PLACES[id] : undefined;
  const ground = place?.ground ?? (step === START_STEP ? 'start' : 'clear');
  return { id, ground, icon: place?.icon, road, step, inward, outward, neighbours };
}

const SPACES = new Map(SPACE_IDS.map((id) => [id, survey(id)]));

export function space(id: SpaceId): Space {
  return SPACES.get(id) ?? survey(id);
}

export const VILLAGES = SPACE_IDS.filter((id) => space(id).ground === 'village');

/** Town and named spaces: those that shelter a defender and can fall into Chaos. */
export function isNamed(id: SpaceId): boolean {
  return space(id).road !== undefined && isPlace(id);
}

/** Roads meet only at the Town Centre. The Hospital and Laboratory are next to nothing, except for walking. */
export function between(a: Space, b: Space): number {
  if (a.ground === 'indoors' || b.ground === 'indoors') return a.id === b.id ? 0 : Infinity;
  return a.road === b.road ? Math.abs(a.step - b.step) : a.step + b.step;
}

export function distance(from: SpaceId, to: SpaceId): number {
  return between(space(from), space(to));
}

export function roadsOf(initials: string): Road[] {
  return Array.from(initials.toLowerCase()).flatMap((initial) =>
    ROADS.filter((road) => INITIALS[road] === initial),
  );
}
