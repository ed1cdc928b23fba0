import { at, type PackFault } from '../../../../engine/index.ts';
import { SOLE_ABILITIES, type Ability } from '../counters.ts';
import type { Components } from '../index.ts';
import { codesOf, HUB } from '../map.ts';
import { clashes, unless } from './fault.ts';
import { villagesIn } from './map.ts';

/** Two ids and their hits must fit one typed move. */
const LONGEST_ID = 16;
const LONGEST_SHORT_NAME = 12;
const NEED_SCIENCE: readonly Ability[] = ['surgeon', 'virologist', 'live-trial'];

function counterFaults(components: Components, section: 'heroes' | 'civilians' | 'zeds'): PackFault[] {
  return Object.entries<Components['zeds'][string]>(components[section]).flatMap(
    ([id, { name, short = name, strength }]) => [
      ...unless(id.length <= LONGEST_ID, [section, id], `A counter’s id has ${LONGEST_ID} letters at most.`),
      ...unless(
        Object.values(short).every((text) => text.length <= LONGEST_SHORT_NAME),
        [section, id, 'name'],
        `A counter has room for ${LONGEST_SHORT_NAME} letters. Give it a "short" name too.`,
      ),
      ...unless(
        at(strength, 0) >= at(strength, 1),
        [section, id, 'strength'],
        'Put the full strength first, then the reduced.',
      ),
    ],
  );
}

function abilityFaults({ heroes }: Components): PackFault[] {
  const all = Object.entries(heroes);
  return all.flatMap(([id, { abilities }]) =>
    abilities.flatMap((ability, index) => {
      const path = ['heroes', id, 'abilities', index];
      const owner = all.find(([, other]) => other.abilities.includes(ability))?.[0] ?? id;
      const shared = !SOLE_ABILITIES.some((sole) => sole === ability);
      return [
        ...unless(
          shared || owner === id,
          path,
          `Only one Hero may have "${ability}", and "${owner}" has it.`,
        ),
        ...unless(abilities.indexOf(ability) === index, path, `"${ability}" is listed twice.`),
        ...unless(
          !NEED_SCIENCE.includes(ability) || abilities.includes('science'),
          path,
          `"${ability}" does nothing without "science".`,
        ),
      ];
    }),
  );
}

function shortages(components: Components): PackFault[] {
  const count = (section: 'heroes' | 'civilians' | 'zeds' | 'roads'): number =>
    Object.keys(components[section]).length;
  const villages = villagesIn(components).length;
  return [
    ...unless(count('civilians') >= villages, ['civilians'], `${villages} villages need as many Civilians.`),
    ...unless(count('zeds') >= count('roads'), ['zeds'], `${count('roads')} roads need as many Zeds.`),
    ...Object.entries(components.difficulties).flatMap(([level, { heroes }]) =>
      unless(
        heroes <= count('heroes'),
        ['difficulties', level, 'heroes'],
        `The pack has only ${count('heroes')} Heroes.`,
      ),
    ),
  ];
}

export function countersFaults(components: Components): PackFault[] {
  const { heroes, civilians, zeds, roads } = components;
  const reserved = ['raiders', 'vips', ...HUB, ...Object.values(roads).flatMap(codesOf)];
  return [
    ...clashes({ heroes, civilians, zeds }, reserved),
    ...(['heroes', 'civilians', 'zeds'] as const).flatMap((section) => counterFaults(components, section)),
    ...abilityFaults(components),
    ...shortages(components),
  ];
}
