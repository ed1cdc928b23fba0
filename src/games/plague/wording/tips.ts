import { counted, type Tip } from '../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../components/editions.ts';
import type { Event } from '../events.ts';
import { editionOf, figuresOf, isConscious, weaponOf } from '../rules/figures.ts';
import { dangerMap } from '../rules/danger.ts';
import { allSearched } from '../rules/victory.ts';
import type { View } from '../view.ts';

function humanTips(view: View): (Tip | false)[] {
  const { stride, cell } = editionOf(view);
  const mine = figuresOf(view, view.viewer).filter(isConscious);
  const danger = dangerMap(view);
  const threatened = mine.filter(({ at, where }) => where === 'ground' && danger(at) > 0);
  return [
    {
      id: `turn-${view.edition}`,
      text: 'Search the six 🔍 places, then start the car.',
    },
    threatened.length > 0 && {
      id: 'reach',
      text: `Zombies can reach the red ${cell.many} next turn.`,
    },
    threatened.some((human) => !weaponOf(human)) && {
      id: 'unarmed',
      text: 'Bare hands kill on a double 6. Find a weapon.',
    },
    { id: `stride-${view.edition}`, text: `An action is ${counted(stride, 'step')}, a search or an attack.` },
    threatened.length > 0 && { id: 'numbers', text: 'Z7 is the zombie with a 7 on it.' },
    allSearched(view) && {
      id: 'car',
      text: 'Only those in the car win when it starts.',
    },
  ];
}

function zombieTips(view: View): (Tip | false)[] {
  return [
    {
      id: 'horde',
      text: 'You win when no human is left conscious.',
    },
    { id: 'orders', text: 'Zombies hunt the nearest human until sent elsewhere.' },
    view.round > 1 && {
      id: 'ambush',
      text: 'Block a search place or car door by standing at it.',
    },
  ];
}

export function tips(view: View, events: readonly Event[]): Tip[] {
  const { finishOn, meleeOopsEndsTurn } = editionOf(view);
  const happened = (kind: Event['kind']): boolean => events.some((event) => event.kind === kind);
  const shared: (Tip | false)[] = [
    happened('fainted') && {
      id: `unconscious-${view.edition}`,
      text: `At 0 lives, ${finishOn === 'outright' ? 'any attack' : `an attack of ${finishOn}+`} kills. Heal or carry them.`,
    },
    events.some((event) => event.kind === 'attacked' && event.dice[0] === 1) && {
      id: `oops-${view.edition}`,
      text: `A 1 empties a gun; in melee it ${meleeOopsEndsTurn ? 'ends the turn' : 'only misses'}.`,
    },
    happened('barricaded') && {
      id: 'barricade',
      text: `A barricade holds until ${CROWD_TO_BREAK} zombies crowd it.`,
    },
    happened('found-keys') && {
      id: 'keys',
      text: 'Only the holder of the Keys can start the car.',
    },
  ];
  const own = view.viewer === view.zombieSeat ? zombieTips(view) : humanTips(view);
  return [...own.slice(0, 1), ...shared, ...own.slice(1)].filter((tip) => tip !== false);
}
