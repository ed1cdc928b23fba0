import { z } from 'zod';
import { at, byId, id, words, type Words } from '../../../engine/index.ts';
import type { Pack } from './index.ts';
import { lookUp } from './lookup.ts';

export type Road = string;
export type SpaceId = string;

/** The same in every town. */
export const HUB = ['centre', 'hospital', 'lab'] as const;

const NAMED_GROUNDS = ['town', 'village', 'farm', 'mine', 'landmark'] as const;
export type Ground = (typeof NAMED_GROUNDS)[number] | 'centre' | 'indoors' | 'clear' | 'start';

export const mapShape = {
  town: words(24).describe('The town’s name'),
  roads: byId(
    z.strictObject({
      name: words(12).describe('As in “the Forest road”'),
      letter: z
        .string()
        .regex(/^[a-zA-Z]$/, 'Use one letter, from a to z')
        .describe('What the codes of its spaces begin with'),
      length: z.int().min(4).max(9).describe('Its spaces, of which the last is the Start'),
      landmark: id.describe('The place on it that cards call the landmark'),
    }),
    4,
  ).describe('The roads into town, from left to right'),
  places: byId(
    z.strictObject({
      name: words(16).describe('Without “the”'),
      ground: z
        .enum(NAMED_GROUNDS)
        .describe('Decides its cover, its foraging and whether Villagers live there'),
      the: z.boolean().default(false).describe('Whether sentences put “the” before its name'),
    }),
    32,
  ).describe('The named spaces, keyed by their codes, such as f4'),
};

export type WrittenMap = z.infer<z.ZodObject<typeof mapShape>>;

export interface Space {
  readonly id: SpaceId;
  readonly ground: Ground;
  /** Only Town and named spaces on a road have one. */
  readonly place: WrittenMap['places'][string] | undefined;
  readonly road: Road | undefined;
  /** Spaces from the Town Centre along its road. */
  readonly step: number;
  readonly inward: SpaceId;
  /** A Start space leads to itself. */
  readonly outward: SpaceId;
  readonly neighbours: readonly SpaceId[];
}

export interface RoadPlan {
  readonly name: Words;
  /** From the town outwards. */
  readonly spaces: readonly SpaceId[];
  readonly start: SpaceId;
  /** Its landmark, where the Final Component may turn up. */
  readonly site: SpaceId;
}

export interface TownMap {
  readonly roads: readonly Road[];
  readonly roadPlans: ReadonlyMap<Road, RoadPlan>;
  readonly spaces: ReadonlyMap<SpaceId, Space>;
  readonly villages: readonly SpaceId[];
  /** The length of the longest road. */
  readonly depth: number;
}

export function codesOf({ letter, length }: WrittenMap['roads'][string]): SpaceId[] {
  return Array.from({ length }, (_, index) => `${letter.toLowerCase()}${index + 1}`);
}

function surveyRoad(road: Road, codes: readonly SpaceId[], places: WrittenMap['places']): Space[] {
  return codes.map((code, index) => {
    const [place, inward, outward] = [places[code], codes[index - 1] ?? 'centre', codes[index + 1] ?? code];
    const ground = place?.ground ?? (outward === code ? 'start' : 'clear');
    const neighbours = outward === code ? [inward] : [inward, outward];
    return { id: code, ground, place, road, step: index + 1, inward, outward, neighbours };
  });
}

function surveyHub(room: SpaceId, gates: readonly SpaceId[]): Space {
  const neighbours = [...(room === 'centre' ? gates : []), ...HUB.filter((other) => other !== room)];
  const ground = room === 'centre' ? room : 'indoors';
  return {
    id: room,
    ground,
    place: undefined,
    road: undefined,
    step: 0,
    inward: 'centre',
    outward: room,
    neighbours,
  };
}

export function surveyTown({ roads, places }: WrittenMap): TownMap {
  const plans = Object.entries(roads).map(([road, written]): [Road, RoadPlan] => {
    const spaces = codesOf(written);
    return [
      road,
      { name: written.name, spaces, start: at(spaces, spaces.length - 1), site: written.landmark },
    ];
  });
  const gates = plans.map(([, { spaces }]) => at(spaces, 0));
  const all = [
    ...HUB.map((room) => surveyHub(room, gates)),
    ...plans.flatMap(([road, { spaces }]) => surveyRoad(road, spaces, places)),
  ];
  return {
    roads: Object.keys(roads),
    roadPlans: new Map(plans),
    spaces: new Map(all.map((each) => [each.id, each])),
    villages: all.filter(({ ground }) => ground === 'village').map((village) => village.id),
    depth: Math.max(...all.map(({ step }) => step)),
  };
}

export function space(pack: Pack, code: SpaceId): Space {
  return lookUp(pack.spaces, code);
}

export function roadOf(pack: Pack, road: Road): RoadPlan {
  return lookUp(pack.roadPlans, road);
}

/** Town and named spaces: those that shelter a defender and can fall into Chaos. */
export function isNamed(pack: Pack, code: SpaceId): boolean {
  return space(pack, code).place !== undefined;
}

/** Whether a space has more than a code to go by. */
export function isPlace(pack: Pack, code: SpaceId): boolean {
  return isNamed(pack, code) || space(pack, code).road === undefined;
}

/** Roads meet only at the Town Centre. The Hospital and Laboratory are next to nothing, except for walking. */
export function between(a: Space, b: Space): number {
  if (a.ground === 'indoors' || b.ground === 'indoors') return a.id === b.id ? 0 : Infinity;
  return a.road === b.road ? Math.abs(a.step - b.step) : a.step + b.step;
}

export function distance(pack: Pack, from: SpaceId, to: SpaceId): number {
  return between(space(pack, from), space(pack, to));
}
