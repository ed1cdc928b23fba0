import type { PackFault } from '../../../../engine/index.ts';
import type { Components } from '../index.ts';
import { readMeleeRow } from '../tables.ts';
import { cardFaults } from './cards.ts';
import { countersFaults } from './counters.ts';
import { unless } from './fault.ts';
import { mapFaults } from './map.ts';
import { scenarioFaults } from './scenarios.ts';

function tableFaults({ melee, victories, defeats }: Components): PackFault[] {
  return [
    ...melee.flatMap((row, index) =>
      unless(
        readMeleeRow(row).every(({ dealt, taken, won }) => (won ? dealt : taken) > 0),
        ['melee', index],
        'Whoever retreats must take a hit, or a fight could go to and fro for ever.',
      ),
    ),
    ...Object.entries({ victories, defeats }).flatMap(([list, epilogues]) => {
      const floors = Object.values(epilogues).map(({ from }) => from);
      return [
        ...unless(
          floors.includes(undefined),
          [list],
          'One epilogue must have no "from", to take the lowest scores.',
        ),
        ...unless(
          new Set(floors).size === floors.length,
          [list],
          'Two epilogues have the same "from", so one is never earned.',
        ),
      ];
    }),
  ];
}

export function faults(components: Components): PackFault[] {
  return [mapFaults, countersFaults, cardFaults, tableFaults, scenarioFaults].flatMap((find) =>
    find(components),
  );
}
