import type { Tip } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { foesAt } from '../rules/pieces.ts';
import type { View } from '../view.ts';
import { narrate } from './story.ts';

/** Each fits one line of a phone, so a rule with two halves is two tips. */
const TIPS = {
  goal: 'The National Guard comes on turn 41 to 48.',
  infection: 'High Infection makes new Zeds rise.',
  orders: 'Put a unit in the Zeds’ way on every road.',
  firing: 'Firing is safe. 6 hits destroy a Zeds unit.',
  cover: 'Named spaces and Barricades give cover.',
  villages: 'Padlocked units stay put until Zeds come.',
  counters: 'Big number: strength. Dots: hits it can take.',
  melee: 'Hand to hand, the loser retreats a space.',
  doubled: 'Some cards move Zeds two spaces, not one.',
  outbreak: 'Firing adds no Infection. Close fights do.',
  chaos: 'Chaos marks a place the Zeds have overrun.',
  restoring: 'To clear Chaos, move into it or Restore order.',
  refugees: 'Zeds eat lone Refugees. Get them to town.',
  hunger: 'Forage for food: town, villages or the Farm.',
  hospital: 'A Science Hero in the Hospital heals patients.',
  held: 'Cards in hand cost no Action to play.',
  raiders: 'Raiders who reach town take half your stores.',
  mob: 'Two Zeds in one space add their strengths.',
  gates: 'Zeds at the gates! Attack to push them back.',
  ammo: 'The Mine is the best place to forage Ammo.',
  component: 'Carry the Final Component to the Centre.',
};
type TipId = keyof typeof TIPS;

function tipFor(event: Event): TipId | undefined {
  switch (event.kind) {
    case 'melee':
    case 'outbreak':
      return event.kind;
    case 'advanced':
      return event.haste === 'doubled' ? event.haste : undefined;
    case 'place':
      return event.news === 'chaos' ? 'restoring' : undefined;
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

export function tips({ position }: View, events: readonly Event[]): Tip[] {
  const acting = position.agenda.at(-1)?.kind === 'actions';
  const ids: (TipId | false | undefined)[] = [
    position.foes.some(({ id, at }) => id !== 'raiders' && at.endsWith('1')) && 'gates',
    'infection',
    (position.chaos.length > 0 || events.some((event) => narrate(event, String).includes('Chaos'))) &&
      'chaos',
    'goal',
    acting && 'orders',
    acting && 'firing',
    ...events.map(tipFor),
    acting && 'counters',
    acting && 'cover',
    acting && position.units.some(({ released }) => !released) && 'villages',
    position.infection > 0 && 'outbreak',
    position.held.length > 0 && 'held',
    position.foes.some(({ at }) => !at.endsWith('8') && foesAt(position, at).length > 1) && 'mob',
    position.component.kind === 'lying' && 'component',
    position.ammo === 0 && 'ammo',
  ];
  return [...new Set(ids)].flatMap((id) => (id ? [{ id, text: TIPS[id] }] : []));
}
