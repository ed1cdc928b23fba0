import { abbreviations } from '@vvo/tzdb';
import { distance } from 'fastest-levenshtein';
import { FixedOffsetZone, IANAZone } from 'luxon';
import { excerpt, fixedFor, message, Refusal } from '../language/index.ts';
import { cityOf, keyOf, places, type Place } from './places.ts';
import { MAX_SETTING_LENGTH, tidy } from './typed-text.ts';

const OFFSET = /^(?:utc|gmt)?([-+])(\d{1,2})(?:[:.,]?(00|30|45)|[.,](0|5|50|75))?$/;

/** Named as Luxon names it, `UTC+5:30`: IANA has whole hours only, and `Etc/GMT+2` is behind UTC. */
function offsetIn(text: string): string | undefined {
  if (text === 'gmt') return 'UTC';
  const [, sign, hours, minutes = '0', fraction = '0'] =
    OFFSET.exec(text.replaceAll(' ', '').replace(/[−–]/, '-')) ?? [];
  const size = Number(`${hours ?? ''}.${fraction}`) * 60 + Number(minutes);
  if (!sign || size > (sign === '+' ? 14 : 12) * 60) return undefined;
  return FixedOffsetZone.instance(sign === '+' ? size : -size).name;
}

function zoneNamed(text: string): string | undefined {
  const name = text.replaceAll(' ', '_');
  const listed = places().find(({ zone }) => zone.toLowerCase() === name);
  if (listed) return listed.zone;
  if (!name.includes('/') || !IANAZone.isValidZone(name)) return undefined;
  return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
}

function firstOfEach(found: readonly Place[], field: 'zone' | 'group'): Place[] {
  const seen = new Set<string>();
  return found.filter((place) => !seen.has(place[field]) && seen.add(place[field]));
}

/** With or without their country. */
function placesNamed(text: string): Place[] {
  const wanted = keyOf(text);
  return places().filter(
    ({ key, country }) => wanted.startsWith(key) && [key, key + keyOf(country)].includes(wanted),
  );
}

/** One zone for each place of this name. */
function zonesOfPlace(text: string): string[] {
  const found = placesNamed(text);
  // Sydney is the one in Australia, whatever Nova Scotia has.
  const foremost = found.some(({ namesZone, zone, group }) => namesZone && zone === group);
  const meant = foremost ? found.filter(({ namesZone }) => namesZone) : found;
  return firstOfEach(meant, 'group').map(({ zone }) => zone);
}

/** Among so many names, any looser likeness finds a stranger: Boston is two letters from Vostok. */
function isSlipFor(typed: string, key: string): boolean {
  if (typed.length < 5 || !key.startsWith(typed.charAt(0))) return typed === key;
  const letters = (text: string): string => text.split('').sort().join('');
  const gap = distance(typed, key);
  return gap <= 1 || (gap === 2 && (typed.length >= 10 || letters(typed) === letters(key)));
}

function refusalOf(text: string, typed: string): Refusal {
  const values = { typed: excerpt(typed) };
  if (/^(utc|gmt)? ?[-+−–]? ?\d/.test(text)) return new Refusal(message('not-an-offset', values));
  // "EST" would ignore daylight saving, and "IST" is three different zones.
  if (Object.values(abbreviations).includes(text.toUpperCase())) {
    return new Refusal(message('zone-abbreviated', values));
  }
  const city = keyOf(cityOf(text));
  const near = places().find(({ key }) => key === city) ?? places().find(({ key }) => isSlipFor(city, key));
  return new Refusal(
    near
      ? message('zone-misspelt', { ...values, place: near.name, example: near.zone })
      : message('unknown-zone', values),
  );
}

/** A translation may list its own names for cities. */
function inEnglishName(typed: string): string {
  const text = tidy(typed);
  return fixedFor(text)?.toLowerCase() ?? text;
}

export function readZone(typed: string): string {
  // A pasted command holds a suggestion's label in place of its value.
  const text = inEnglishName(typed).replace(/^.* \((\S+\/\S+)\)$/, '$1');
  const named = zoneNamed(text) ?? offsetIn(text);
  if (named) return named;
  const [zone, ...others] = zonesOfPlace(text);
  if (zone === undefined) throw refusalOf(text, typed);
  if (others.length === 0) return zone;
  const zones = { or: [zone, ...others].map((example) => message('zone-example', { example })) };
  throw new Refusal(message('zone-ambiguous', { typed: excerpt(typed), zones }));
}

/** The zones that what is typed so far could become, the likeliest first. */
export function suggestZones(typed: string): { name: string; value: string }[] {
  if (typed.length > MAX_SETTING_LENGTH) return [];
  const text = inEnglishName(typed);
  const offset = offsetIn(text);
  if (offset) return [{ name: offset, value: offset }];
  const wanted = keyOf(text);
  const words = text.split(/[ /,]/).map(keyOf);
  const zoneHas = (zone: string, word: string): boolean =>
    zone.toLowerCase().replace(/[-_]/g, '').includes(word);
  const found = [
    ...placesNamed(text),
    ...places().filter(({ key }) => key.startsWith(wanted)),
    ...places().filter(({ zone }) => zone.toLowerCase().startsWith(text)),
    ...places().filter(({ key, zone }) => words.every((word) => key.includes(word) || zoneHas(zone, word))),
  ];
  return firstOfEach(found, 'zone').map(({ name, zone, namesZone }) => ({
    name: namesZone ? zone : `${name} (${zone})`,
    value: zone,
  }));
}
