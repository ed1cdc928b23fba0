import type { PackFault } from '../../../../engine/index.ts';
import { WHERES } from '../effects.ts';
import { codesOf, type WrittenMap } from '../map.ts';
import { among, clashes, unless } from './fault.ts';

/** With the units, the groups of Refugees must fit one menu. */
const MOST_VILLAGES = 6;

export function villagesIn({ places }: WrittenMap): string[] {
  return Object.entries(places).flatMap(([code, { ground }]) => (ground === 'village' ? [code] : []));
}

function roadFaults({ roads, places }: WrittenMap): PackFault[] {
  const all = Object.entries(roads);
  return all.flatMap(([id, road]) => {
    const [gate = '', ...beyond] = codesOf(road);
    const named = beyond.filter((code) => code in places);
    const owner = all.find(([, { letter }]) => letter.toLowerCase() === road.letter.toLowerCase())?.[0];
    const path = ['roads', id];
    return [
      ...unless(owner === id, [...path, 'letter'], `Another road has the letter "${road.letter}".`),
      ...unless(
        places[gate]?.ground === 'town',
        path,
        `Space 1 is in town: give "${gate}" a place with the ground "town".`,
      ),
      ...unless(
        named.some((code) => places[code]?.ground === 'village'),
        path,
        'This road needs a place with the ground "village", where its Outbreaks can start.',
      ),
      ...among(named, 'a place on this road outside town', road.landmark, [...path, 'landmark']),
    ];
  });
}

function placeFaults({ roads, places }: WrittenMap): PackFault[] {
  const lanes = Object.values(roads).map(codesOf);
  return Object.entries(places).flatMap(([code, { ground }]) => {
    const lane = lanes.find((codes) => codes.includes(code));
    const path = ['places', code];
    if (!lane)
      return [{ path, message: `No road has a space "${code}". A code is a road’s letter and a number.` }];
    return [
      ...unless(lane.at(-1) !== code, path, `"${code}" is a Start, which has no name. Make the road longer.`),
      ...unless(
        ground !== 'town' || lane[0] === code,
        [...path, 'ground'],
        'Only space 1 of a road is "town".',
      ),
    ];
  });
}

export function mapFaults(map: WrittenMap): PackFault[] {
  return [
    ...unless(Object.keys(map.roads).length >= 2, ['roads'], 'A town needs two roads or more.'),
    ...clashes({ roads: map.roads }, WHERES),
    ...roadFaults(map),
    ...placeFaults(map),
    ...unless(
      villagesIn(map).length <= MOST_VILLAGES,
      ['places'],
      `There may be ${MOST_VILLAGES} villages at most.`,
    ),
  ];
}
