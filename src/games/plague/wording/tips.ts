import { counted, type Tip } from '../../../engine/index.ts';
import { CROWD_TO_BREAK } from '../components/editions.ts';
import type { Event } from '../events.ts';
import { editionOf, figureInHand, weaponOf } from '../rules/figures.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import { allSearched } from '../rules/victory.ts';
import type { View } from '../view.ts';

function humanTips(view: View): (Tip | false)[] {
  const { stride, cell } = editionOf(view);
  // A tip speaks of the picture, which shows only the human in hand.
  const human = figureInHand(view, view.viewer);
  const threatened = human?.where === 'ground' && dangerMap(view)(human.at) > 0;
  return [
    {
      id: `turn-${view.edition}`,
      text: 'Search all 6 🔍 places, then start the car.',
    },
    threatened && {
      id: 'reach',
      text: `Red ${cell.many} are in a zombie's reach.`,
    },
    threatened &&
      !weaponOf(human) && {
        id: 'unarmed',
        text: 'Bare hands need a double 6 to kill.',
      },
    { id: `stride-${view.edition}`, text: `An action is ${counted(stride, 'step')}, a search or an attack.` },
    threatened && { id: 'numbers', text: 'Z7 is the zombie with a 7 on it.' },
    allSearched(view) && {
      id: 'car',
      text: 'Only those in the car win.',
    },
  ];
}

function zombieTips(view: View): (Tip | false)[] {
  return [
    {
      id: 'horde',
      text: 'You win when no human is left conscious.',
    },
    { id: 'orders', text: 'An order stands until you change it.' },
    view.round > 1 && {
      id: 'ambush',
      text: 'Stand at a car door to block it.',
    },
  ];
}

export function tips(view: View, events: readonly Event[]): Tip[] {
  const { finishOn, meleeOopsEndsTurn } = editionOf(view);
  const happened = (kind: Event['kind']): boolean => events.some((event) => event.kind === kind);
  const shared: (Tip | false)[] = [
    happened('fainted') && {
      id: `unconscious-${view.edition}`,
      text: `At 0 lives, ${finishOn === 'outright' ? 'any attack' : `a ${finishOn}+`} kills. Heal them!`,
    },
    events.some((event) => event.kind === 'attacked' && event.dice[0] === 1) && {
      id: `oops-${view.edition}`,
      text: `A 1 empties a gun, or ${meleeOopsEndsTurn ? 'ends a melee turn' : 'wastes a swing'}.`,
    },
    happened('barricaded') && {
      id: 'barricade',
      text: `It takes ${CROWD_TO_BREAK} zombies to break a barricade.`,
    },
    happened('found-keys') && {
      id: 'keys',
      text: 'The driver must hold the Keys.',
    },
  ];
  const own = view.viewer === view.zombieSeat ? zombieTips(view) : humanTips(view);
  return [...own.slice(0, 1), ...shared, ...own.slice(1)].filter((tip) => tip !== false);
}
