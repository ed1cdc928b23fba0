import type { PackFault } from '../../../../engine/index.ts';
import { punchCounters } from '../counters.ts';
import type { Components } from '../index.ts';
import { surveyTown, type Space } from '../map.ts';
import { idsOfSort, planSiege, type Start } from '../sieges.ts';
import { among, clashes, unless, type Path } from './fault.ts';

const MOST_PLAYERS = 4;

function spacesWhere(components: Components, wanted: (space: Space) => boolean): string[] {
  return [...surveyTown(components).spaces.values()].filter(wanted).map(({ id }) => id);
}

function unitFaults(components: Components, { units = {} }: Start, base: Path): PackFault[] {
  const { counters, heroIds, civilianIds } = punchCounters(components);
  const all = Object.entries(units);
  return all.flatMap(([id, { at, hits, home }]) => {
    const path = [...base, 'units', id];
    const isHero = heroIds.includes(id);
    const open = spacesWhere(
      components,
      ({ ground }) => ground !== 'start' && (isHero || ground !== 'indoors'),
    );
    const onRoad = spacesWhere(components, ({ road }) => road !== undefined).includes(at);
    return [
      ...among([...heroIds, ...civilianIds], 'a Hero or Civilians', id, path),
      ...among(open, 'a space for this unit', at, [...path, 'at']),
      ...unless(
        hits < (counters.get(id)?.steps ?? Infinity),
        [...path, 'hits'],
        'So many hits would put it out.',
      ),
      ...unless(
        !onRoad || all.find(([, other]) => other.at === at)?.[0] === id,
        [...path, 'at'],
        `Only one unit fits in "${at}".`,
      ),
      ...unless(
        !home || (!isHero && components.places[at]?.ground === 'village'),
        [...path, 'home'],
        'Only Civilians in a village can be at home.',
      ),
    ];
  });
}

function foeFaults(components: Components, { foes = {}, units, refugees }: Start, base: Path): PackFault[] {
  const { counters, zedIds } = punchCounters(components);
  const { villages } = surveyTown(components);
  const living = [
    ...(units ? Object.values(units).map(({ at }) => at) : villages),
    ...villages.map((village) => refugees[village] ?? village),
  ];
  const starts = spacesWhere(components, ({ ground }) => ground === 'start');
  return Object.entries(foes).flatMap(([id, { at, hits }]) => {
    const path = [...base, 'foes', id];
    const here = Object.values(foes).filter((other) => other.at === at).length;
    return [
      ...among([...zedIds, 'raiders'], 'a Zeds unit', id, path),
      ...among(
        spacesWhere(components, ({ road }) => road !== undefined),
        'a space on a road',
        at,
        [...path, 'at'],
      ),
      ...unless(
        hits < (counters.get(id)?.steps ?? Infinity),
        [...path, 'hits'],
        'So many hits would destroy it.',
      ),
      ...unless(!living.includes(at), [...path, 'at'], `"${at}" holds a unit, Villagers or Refugees.`),
      ...unless(
        starts.includes(at) || here <= (id === 'raiders' ? 1 : 2),
        [...path, 'at'],
        `"${at}" is too full.`,
      ),
    ];
  });
}

function listFaults(components: Components, start: Start, base: Path): PackFault[] {
  const { events, fate } = components;
  const { spaces, villages } = surveyTown(components);
  const outside = spacesWhere(components, ({ step, ground }) => step > 1 && ground !== 'start');
  const list = (
    key: 'chaos' | 'barricades' | 'held' | 'events',
    known: string[],
    what: string,
  ): PackFault[] =>
    (start[key] ?? []).flatMap((id, index, all) => [
      ...among(known, what, id, [...base, key, index]),
      ...unless(all.indexOf(id) === index, [...base, key, index], `"${id}" is listed twice.`),
    ]);
  const barred = start.barricades.map((at) => spaces.get(at)?.road ?? at);
  return [
    ...list('chaos', Object.keys(components.places), 'a named space'),
    ...list('barricades', outside, 'a space on a road outside town'),
    ...unless(
      new Set(barred).size === barred.length,
      [...base, 'barricades'],
      'A road has one Barricade at most.',
    ),
    ...list(
      'held',
      Object.keys(fate).filter((id) => fate[id]?.timing !== 'now'),
      'a Fate card that can be held',
    ),
    ...list(
      'events',
      Object.keys(events).filter((id) => events[id]?.sort !== 'guard'),
      'an Event other than the guard',
    ),
    ...Object.entries(start.refugees).flatMap(([village, at]) => [
      ...among(villages, 'a village', village, [...base, 'refugees', village]),
      ...among(
        spacesWhere(components, ({ road }) => road !== undefined),
        'a space on a road',
        at,
        [...base, 'refugees', village],
      ),
    ]),
  ];
}

function clockFaults(
  components: Components,
  scenario: Components['scenarios'][string],
  path: Path,
): PackFault[] {
  const { lastTurn, ...open } = scenario;
  if (lastTurn === undefined || idsOfSort(components, 'guard').length === 0) return [];
  const { from } = planSiege(components, open).due;
  return unless(
    lastTurn < from,
    [...path, 'lastTurn'],
    `The Guard can come on turn ${from}, so make this less.`,
  );
}

export function scenarioFaults(components: Components): PackFault[] {
  const { scenarios } = components;
  return [
    ...clashes({ scenarios }, ['standard']),
    ...Object.entries(scenarios).flatMap(([id, scenario]) => {
      const { start, players } = scenario;
      const path = ['scenarios', id];
      return [
        ...unless(players.max <= MOST_PLAYERS, [...path, 'players'], `${MOST_PLAYERS} can play at most.`),
        ...clockFaults(components, scenario, path),
        ...(start
          ? [unitFaults, foeFaults, listFaults].flatMap((find) => find(components, start, [...path, 'start']))
          : []),
      ];
    }),
  ];
}
