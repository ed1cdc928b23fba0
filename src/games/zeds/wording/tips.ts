import type { Tip } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { foesAt } from '../rules/pieces.ts';
import type { View } from '../view.ts';

const TIPS = {
  goal: 'Each turn an Event moves the Zeds, then you spend a few Actions. One Zed in the Town Centre loses the game. Last until the National Guard comes, on turn 41 to 48.',
  orders:
    'Put a unit in the way on every road, best on a named space or behind a Barricade. Shoot Zeds in the next space, and forage when nothing is near.',
  columns:
    'A column is how good your odds are: each +1 means more hits. “Deals” is the average, and 6 hits destroy a Zeds unit.',
  villages:
    'Civilians with a padlock stay in their village until Zeds enter it. They can still shoot, forage and build.',
  counters:
    'A counter’s big number is its strength, and its pips are the hits it can still take. It weakens when half are gone.',
  melee:
    'Hand to hand, strengths pick a column, cover shifts it and two dice decide. The loser retreats, and every fight adds 1 Infection.',
  outbreak:
    'High Infection brings Outbreaks: new Zeds rise in a village or in Chaos, perhaps behind your line. Shooting adds no Infection.',
  chaos: 'Chaos stops your units, and Outbreaks start in it. End a move there to clear it.',
  refugees:
    'Refugees are eaten if Zeds catch them alone. Get them to town, where they can refill your Civilians.',
  hunger: 'With no Supplies, each meal costs one of your units a hit. Forage in town, a village or the Farm.',
  hospital: 'Civilians in the Hospital come back if a Science Hero heals them there, or if you arm Refugees.',
  held: 'Good Fate cards are kept. They cost no Action, and each is offered when it can help.',
  raiders:
    'Raiders move every turn and fight everyone. If they reach town they take half your stores, but you do not lose.',
  mob: 'Two Zeds units in one space add their strengths. Wear a mob down with gunfire before it reaches you.',
  gates:
    'Zeds on a 1 space are one step from winning. Attack to push them back: without the Super Weapon, gunfire does not move them.',
  ammo: 'You are out of Ammo. The Mine is the best place to forage for more.',
  component:
    'Move a unit to the Final Component, retrieve it on a later turn, then carry it to the Town Centre.',
};
type TipId = keyof typeof TIPS;

function tipFor(event: Event): TipId | undefined {
  switch (event.kind) {
    case 'melee':
    case 'outbreak':
      return event.kind;
    case 'place':
      return event.news === 'chaos' || event.news === 'component' ? event.news : undefined;
    case 'folk':
      return event.news === 'fled' ? 'refugees' : undefined;
    case 'unit':
      if (event.news === 'hungry') return 'hunger';
      return event.news === 'hospitalised' ? 'hospital' : undefined;
    case 'foe':
      return event.id === 'raiders' ? 'raiders' : undefined;
    default:
      return undefined;
  }
}

export function tips({ table }: View, events: readonly Event[]): Tip[] {
  const ordering = table.agenda.at(-1)?.kind === 'actions';
  const ids: (TipId | false | undefined)[] = [
    table.foes.some(({ id, at }) => id !== 'raiders' && at.endsWith('1')) && 'gates',
    'goal',
    ordering && 'orders',
    ordering && 'columns',
    ...events.map(tipFor),
    ordering && 'counters',
    ordering && table.units.some(({ released }) => !released) && 'villages',
    table.infection > 0 && 'outbreak',
    table.held.length > 0 && 'held',
    table.foes.some(({ at }) => !at.endsWith('8') && foesAt(table, at).length > 1) && 'mob',
    table.ammo === 0 && 'ammo',
  ];
  return [...new Set(ids)].flatMap((id) => (id ? [{ id, text: TIPS[id] }] : []));
}
