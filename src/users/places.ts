import { rawTimeZones } from '@vvo/tzdb';
import { IANAZone } from 'luxon';
import { MORE_PLACES } from './more-places.ts';

export const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone')];

/** A city or country, and a zone that it lies in. */
export interface Place {
  readonly name: string;
  readonly key: string;
  readonly zone: string;
  /** The foremost of the zones in its country that keep the same time. */
  readonly group: string;
  readonly country: string;
  /** Whether the zone is named after it. */
  readonly namesZone: boolean;
}

/** Letters whose marks Unicode does not take apart. */
const STROKED: Readonly<Record<string, string>> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  æ: 'ae',
  ß: 'ss',
};

/** Other aliases, such as US/Central and Australia/West, do not end in a city. */
const CITY_ALIAS = /^(Africa|America|Asia|Atlantic|Europe|Pacific)\//;

/** A name without its case, accents, spaces and punctuation. */
export function keyOf(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/\bsaint\b/, 'st')
    .replace(/[^a-z\d]/gu, (sign) => STROKED[sign] ?? (/\p{L}/u.test(sign) ? sign : ''));
}

export const cityOf = (zone: string): string => zone.slice(zone.lastIndexOf('/') + 1).replaceAll('_', ' ');

function gatherPlaces(): Place[] {
  // The package may be newer than Node's own zones.
  const groups = rawTimeZones.filter(({ name }) => ZONES.includes(name) || IANAZone.isValidZone(name));
  const groupOf = new Map(groups.flatMap((group) => group.group.map((zone) => [zone, group] as const)));
  const place = (name: string, zone: string): Place => ({
    name,
    key: keyOf(name),
    zone,
    group: groupOf.get(zone)?.name ?? zone,
    country: groupOf.get(zone)?.countryName ?? '',
    namesZone: name === cityOf(zone),
  });
  const zones = new Set([...ZONES, ...groups.map(({ name }) => name)]);
  return [
    ...[...zones].map((zone) => place(cityOf(zone), zone)),
    ...groups.flatMap(({ name: zone, mainCities, countryName, group }) => {
      const aliases = group.filter((alias) => CITY_ALIAS.test(alias) && !zones.has(alias)).map(cityOf);
      return [...mainCities, ...aliases, countryName].map((name) => place(name, zone));
    }),
    ...Object.entries(MORE_PLACES).flatMap(([zone, names]) =>
      names.split(', ').map((name) => place(name, zone)),
    ),
  ].filter(({ key }) => key !== '');
}

let gathered: readonly Place[] | undefined;

/** Zones' own cities first. */
export function places(): readonly Place[] {
  return (gathered ??= gatherPlaces());
}
