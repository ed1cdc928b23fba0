import { sumOf, word, type PackFault } from '../../../../engine/index.ts';
import { MOST_HUMANS } from '../../rules/editions.ts';
import { mapLines } from '../../wording/map.ts';
import { topics } from '../../wording/rules-pages.ts';
import { sortOf } from '../finds.ts';
import { houseIdOf, makePack } from '../index.ts';
import type { Components } from '../schema.ts';
import { checkHouse } from './houses.ts';
import { idFaults, markFaults } from './names.ts';
import { scenarioFaults } from './scenarios.ts';

/** What a hand, the poster and the zombie player's entry have room for. */
const MOST = { cards: 44, supplies: 8, events: 12 };
/** In characters. The map is the fixed part of the text board. */
const LONGEST = { topic: 1800, map: 1100 };

function* castFaults({ humans, houses }: Components): Generator<PackFault> {
  const names = Object.entries(humans).map(([id, { name }]) => ({
    id,
    initial: Array.from(word(name).toUpperCase())[0],
  }));
  if (names.length < MOST_HUMANS) yield { path: ['humans'], message: `There must be ${MOST_HUMANS} humans.` };
  for (const human of names) {
    if (names.find(({ initial }) => initial === human.initial) !== human)
      yield {
        path: ['humans', human.id, 'name'],
        message: "A piece shows its human's first letter, so no two names may share one.",
      };
  }
  if (Object.keys(houses).length === 0) yield { path: ['houses'], message: 'There must be a house.' };
}

function* deckFaults({ finds }: Components): Generator<PackFault> {
  const all = Object.values(finds);
  const counts = [
    [sumOf(all, ({ copies }) => copies), MOST.cards, 'cards'],
    [all.filter(({ effect }) => sortOf(effect) === 'supply').length, MOST.supplies, 'kinds of supply'],
    [
      sumOf(all, ({ effect, copies }) => (sortOf(effect) === 'event' ? copies : 0)),
      MOST.events,
      'event cards',
    ],
  ] as const;
  for (const [count, most, what] of counts)
    if (count > most)
      yield { path: ['finds'], message: `The deck has ${count} ${what}, and may have ${most}.` };
  for (const [id, { effect, copies }] of Object.entries(finds)) {
    if (effect.kind !== 'weapon') continue;
    if (!effect.melee && !effect.gun)
      yield { path: ['finds', id, 'effect'], message: 'A weapon needs "melee", "gun" or both.' };
    if (effect.gun && copies > 1)
      yield {
        path: ['finds', id, 'copies'],
        message: 'Each gun runs empty by itself, so give each copy an entry of its own.',
      };
  }
}

/** Only a pack with no other fault can be worded. */
function* lengthFaults(components: Components): Generator<PackFault> {
  const pack = makePack(components, '');
  for (const { id, text } of topics(pack)) {
    const { length } = word(text);
    if (length > LONGEST.topic)
      yield {
        path: [id === 'editions' ? 'houses' : 'finds'],
        message: `The rules page "${id}" would have ${length} characters, and may have ${LONGEST.topic}.`,
      };
  }
  for (const [id, { house, scenario }] of pack.settings) {
    const { length } = mapLines(pack, house.estate).join('\n');
    if (!scenario && length > LONGEST.map)
      yield {
        path: ['houses', id, 'map'],
        message: `In words, the map takes ${length} characters, and may take ${LONGEST.map}. Use fewer bushes, pieces of furniture or doorways.`,
      };
  }
}

export function packFaults(components: Components): PackFault[] {
  const houses = new Map(
    Object.entries(components.houses).map(([id, sheet]) => [id, checkHouse(components, id, sheet)]),
  );
  const faults = [
    ...[castFaults, deckFaults, idFaults, markFaults].flatMap((check) => [...check(components)]),
    ...[...houses.values()].flatMap((house) => house.faults),
    ...Object.entries(components.scenarios).flatMap(([id, scenario]) =>
      scenarioFaults(components, scenario, houses.get(houseIdOf(components, scenario))?.estate).map(
        ({ path, message }) => ({ path: ['scenarios', id, ...path], message }),
      ),
    ),
  ];
  return faults.length > 0 ? faults : [...lengthFaults(components)];
}
