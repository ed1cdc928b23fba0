import type { PackFault } from '../../../engine/index.ts';
import { UNREACHABLE } from '../../../grid/index.ts';
import { EXITS, type City, type Components, type Exit, type Mission, type Scenario } from '../pack/index.ts';
import { deckOf, listing } from '../pack/listing.ts';
import { LAST_ROUND } from '../pack/schema/cards.ts';
import { MOST_PLAYERS } from '../pack/schema/missions.ts';
import { stepsFrom } from './city.ts';
import { eachOf, faultIf, unknown, unknownItems, unsigned } from './fault.ts';

type Path = PackFault['path'];

function faceUpFaults({ exits }: Components, path: Path, faceUp: Mission['faceUp']): PackFault[] {
  return EXITS.flatMap((exit) =>
    unknown([...path, 'faceUp', exit], faceUp[exit], Object.keys(exits[exit].cards), `${exit} card`),
  );
}

/** Whether any card that the exit could show is a way out. */
function mayOpen({ exits }: Components, { faceUp }: Mission, exit: Exit): boolean {
  const cards: Record<string, { seats: number } | { standing: boolean }> = exits[exit].cards;
  return Object.entries(cards).some(
    ([id, card]) => id === (faceUp[exit] ?? id) && ('seats' in card ? card.seats > 0 : card.standing),
  );
}

/** What depends on how many play and on the exits, which a scenario may change. */
function playFaults(components: Components, path: Path, mission: Mission): PackFault[] {
  const { players, cast = Object.keys(components.characters), fever, start, faceUp } = mission;
  const helicopter = Object.entries(components.exits.heliport.cards).find(
    ([id]) => id === faceUp.heliport,
  )?.[1];
  return [
    ...faultIf(players.max > MOST_PLAYERS, [...path, 'players'], `At most ${MOST_PLAYERS} can play.`),
    ...faultIf(
      new Set(cast).size < Math.max(players.max, cast.length),
      [...path, 'players'],
      'Each player needs a different character.',
    ),
    ...faultIf(
      fever !== undefined && players.max > 1,
      [...path, 'players'],
      'A mission with "fever" is for one player.',
    ),
    ...faultIf(
      start.kind === 'helicopter' && (helicopter?.seats ?? 0) < players.max,
      [...path, 'start'],
      'To start in the helicopter, "faceUp" must give a heliport card with a seat for everyone.',
    ),
    ...faultIf(
      !EXITS.some((exit) => mayOpen(components, mission, exit)),
      path,
      'Every exit is closed, so nobody could win.',
    ),
  ];
}

function missionFaults(components: Components, mission: Mission, id: string): PackFault[] {
  const { special, cast = [], gear, start, dealt, faceUp } = mission;
  const path = ['missions', id];
  const characters = Object.keys(components.characters);
  const sheltered = start.kind === 'buildings' ? start.buildings : [];
  const home = Object.entries(components.specials).find(([key]) => key === special)?.[1].building;
  return [
    ...unknown([...path, 'special'], special, Object.keys(components.specials), 'special'),
    ...cast.flatMap((one, index) => unknown([...path, 'cast', index], one, characters, 'character')),
    ...eachOf(gear, (items, to) => [
      ...unknown([...path, 'gear', to], to, characters, 'character'),
      ...unknownItems(components, [...path, 'gear', to], items),
    ]),
    ...sheltered.flatMap((one, index) => [
      ...unknown([...path, 'start', 'buildings', index], one, Object.keys(components.buildings), 'building'),
      ...faultIf(
        sheltered.indexOf(one) < index,
        [...path, 'start', 'buildings', index],
        'This building is listed twice.',
      ),
      ...faultIf(
        one === home,
        [...path, 'start', 'buildings', index],
        'Nobody may start where the special waits.',
      ),
    ]),
    ...EXITS.flatMap((exit) =>
      faultIf(
        (dealt[exit] ?? 0) > deckOf(components.exits[exit].cards).length,
        [...path, 'dealt', exit],
        'This is more than there are cards.',
      ),
    ),
    ...faceUpFaults(components, path, faceUp),
    ...playFaults(components, path, mission),
  ];
}

function standingFaults(
  city: City,
  path: Path,
  { figures, zombies, opened }: NonNullable<Scenario['start']>,
): PackFault[] {
  const places = [
    ...figures.map(({ cell }, index) => ({ name: cell, where: [...path, 'figures', index, 'cell'] })),
    ...zombies.map((name, index) => ({ name, where: [...path, 'zombies', index] })),
  ];
  const cells = places.map(({ name }) => city.grid.parse(name));
  const fromStart = stepsFrom(city, city.starts, true);
  return places.flatMap(({ name, where }, index) => {
    const cell = cells[index];
    if (cell === undefined) return faultIf(true, where, `The map has no cell ${name}.`);
    const building = city.buildingAt(cell);
    return [
      ...faultIf(
        fromStart(cell) === UNREACHABLE,
        where,
        `${name} must be open street or floor that tokens cannot cut off.`,
      ),
      ...faultIf(
        building !== undefined && !opened.includes(building.key),
        where,
        `${name} is indoors, so "opened" must list ${building?.key}.`,
      ),
      ...faultIf(cells.indexOf(cell) < index, where, `Something else stands on ${name}.`),
    ];
  });
}

function openingFaults(
  components: Components,
  city: City | undefined,
  id: string,
  { start, players, lastTurn }: Scenario,
): PackFault[] {
  if (!start) return [];
  const path = ['scenarios', id, 'start'];
  const { figures, zombies, opened, round } = start;
  const cast = figures.map(({ character }) => character);
  return [
    ...faceUpFaults(components, path, start.faceUp),
    ...opened.flatMap((one, index) =>
      unknown([...path, 'opened', index], one, Object.keys(components.buildings), 'building'),
    ),
    ...figures.flatMap(({ character, gear = [], health = 0 }, index) => {
      const where = [...path, 'figures', index];
      const own = Object.entries(components.characters).find(([key]) => key === character)?.[1];
      return [
        ...unknown([...where, 'character'], character, Object.keys(components.characters), 'character'),
        ...faultIf(
          cast.indexOf(character) < index,
          [...where, 'character'],
          'Each figure needs a different character.',
        ),
        ...faultIf(
          own !== undefined && health > own.health,
          [...where, 'health'],
          "This is more than the character's own.",
        ),
        ...unknownItems(components, [...where, 'gear'], gear),
      ];
    }),
    ...faultIf(
      figures.length > 0 && figures.length < players.max,
      [...path, 'figures'],
      'Each player needs a figure.',
    ),
    ...faultIf(
      figures.length === 0 && zombies.length > 0,
      [...path, 'zombies'],
      'Give "figures" too, so that nobody starts on a zombie.',
    ),
    ...faultIf(
      zombies.length > components.zombieFigures,
      [...path, 'zombies'],
      'This is more than "zombieFigures".',
    ),
    ...faultIf(
      round > (lastTurn ?? components.tracks.full.last),
      [...path, 'round'],
      'This is after the last round.',
    ),
    ...(city ? standingFaults(city, path, start) : []),
  ];
}

function scenarioFaults(
  components: Components,
  city: City | undefined,
  id: string,
  scenario: Scenario,
): PackFault[] {
  const path = ['scenarios', id];
  const { start, players, lastTurn = 0 } = scenario;
  const missions = listing(components.missions);
  const base = start?.mission === undefined ? missions.all[0] : missions.find(start.mission);
  return [
    ...faultIf(missions.ids.includes(id), path, 'A mission has this id.'),
    ...faultIf(lastTurn > LAST_ROUND, [...path, 'lastTurn'], `The track has room for ${LAST_ROUND} rounds.`),
    ...unknown([...path, 'start', 'mission'], start?.mission, missions.ids, 'mission'),
    ...(base
      ? playFaults(components, path, { ...base, players, faceUp: { ...base.faceUp, ...start?.faceUp } })
      : []),
    ...openingFaults(components, city, id, scenario),
  ];
}

export function variantFaults(components: Components, city: City | undefined): PackFault[] {
  const { missions, specials, scenarios } = components;
  return [
    ...faultIf(Object.keys(missions).length === 0, ['missions'], 'There must be a mission.'),
    ...eachOf(missions, (mission, id) => missionFaults(components, mission, id)),
    ...eachOf(specials, ({ building }, id) => unsigned(components, ['specials', id, 'building'], building)),
    ...eachOf(scenarios, (scenario, id) => scenarioFaults(components, city, id, scenario)),
  ];
}
