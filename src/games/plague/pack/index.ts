import { readMap } from '../../../grid/index.ts';
import { message } from '../locales/index.ts';
import { readHouse } from '../maps/built-house.ts';
import { buildEstate, type Estate } from './estate.ts';
import { KEYS, sortOf, SORTS, type Find, type FindId } from './finds.ts';
import type { HouseSheet } from './houses.ts';
import { legendOf } from './legend.ts';
import { recent } from './recent.ts';
import type { Components, Scenario } from './schema.ts';

export type { Car, Estate, Opening, Place, Room, Site } from './estate.ts';
export { KEYS, type Effect, type FindId, type Gun, type Supply, type Waiting, type Weapon } from './finds.ts';
export type { OpeningId, PlaceId, RoomId, SiteId } from './houses.ts';
export { isFloor, type Ground } from './legend.ts';
export type { HumanId, Tally } from './schema.ts';

export interface House extends HouseSheet {
  readonly estate: Estate;
}

/** What one variant is played on. */
export interface Setting {
  readonly house: House;
  readonly scenario?: Scenario;
}

export interface Pack extends Omit<Components, 'finds' | 'houses' | 'scenarios'> {
  readonly hash: string;
  /** Weapons, supplies, the Keys and events, in that order. */
  readonly finds: ReadonlyMap<FindId, Find>;
  readonly deck: readonly FindId[];
  /** By variant: each house, and then each scenario. */
  readonly settings: ReadonlyMap<string, Setting>;
  /** The house as drawn, or on the map that was built for one game. Throws if that cannot be read. */
  readonly estateOn: (house: House, map: string | undefined) => Estate;
}

const KEPT_HOUSES = 64;

/** What an id stands for. The pack's faults and the state's schema have ruled out any other id. */
export function known<T>(found: T | undefined, id: string): T {
  if (found === undefined) throw new RangeError(`This pack has no "${id}".`);
  return found;
}

export function houseIdOf({ houses }: Components, { start }: Scenario): string {
  return start?.house ?? Object.keys(houses)[0] ?? '';
}

export function makePack(components: Components, hash: string): Pack {
  const { finds, houses, scenarios, ...rest } = components;
  const keys: Find = { name: message('keys'), icon: 'car-key', copies: 0, effect: { kind: 'keys' } };
  const all: [FindId, Find][] = [...Object.entries(finds), [KEYS, keys]];
  const settings = new Map<string, Setting>();
  for (const [id, sheet] of Object.entries(houses)) {
    const map = readMap(sheet.grid, sheet.map, legendOf(components));
    settings.set(id, {
      house: { ...sheet, estate: buildEstate(`${hash}:${id}`, components, map, sheet.openings) },
    });
  }
  for (const [id, scenario] of Object.entries(scenarios)) {
    const house = houseIdOf(components, scenario);
    settings.set(id, { ...known(settings.get(house), house), scenario });
  }
  const built = recent<Estate>(KEPT_HOUSES);
  return {
    ...rest,
    hash,
    finds: new Map(SORTS.flatMap((sort) => all.filter(([, { effect }]) => sortOf(effect) === sort))),
    deck: all.flatMap(([id, { copies }]) => Array.from({ length: copies }, () => id)),
    settings,
    estateOn: ({ estate }, map) =>
      map === undefined ? estate : built(map, () => readHouse({ ...components, hash }, estate.grid, map)),
  };
}
