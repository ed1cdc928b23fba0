import type { Tip } from '../../../engine/index.ts';
import { CROWD_TO_BREAK, WOUNDS_ON } from '../components/editions.ts';
import type { Event } from '../events.ts';
import { editionOf, figuresOf, isConscious, weaponOf } from '../rules/figures.ts';
import { dangerMap, zombieActions } from '../rules/danger.ts';
import { allSearched } from '../rules/victory.ts';
import type { View } from '../view.ts';

function humanTips(view: View): (Tip | false)[] {
  const { actions, stride, cell, needsKeys } = editionOf(view);
  const mine = figuresOf(view, view.viewer).filter(isConscious);
  const danger = dangerMap(view);
  const threatened = mine.filter(({ at, where }) => where === 'ground' && danger(at) > 0);
  return [
    {
      id: `turn-${view.edition}`,
      text: `Search all six marked places, then get into the car and start it${needsKeys ? ' with the Keys' : ''}. Each human has ${actions} actions a round; one action moves ${stride} ${stride === 1 ? cell.one : cell.many}, searches or attacks. Zombies are the green pieces: Z7 is number 7.`,
    },
    threatened.length > 0 && {
      id: 'reach',
      text: `A zombie has ${zombieActions(view)} actions, each a step or an attack that wounds on ${WOUNDS_ON}+. End your move more than ${zombieActions(view)} steps away, off the red ${cell.many}, and it cannot touch you.`,
    },
    threatened.some((human) => !weaponOf(human)) && {
      id: 'unarmed',
      text: 'Bare hands kill one time in 36. Run, and search for a weapon: each human may search each place once.',
    },
    allSearched(view) && {
      id: 'car',
      text: 'Board from a marked side door for 1 action. Each try at the engine is 1 action and needs a 6. Only those inside win.',
    },
  ];
}

function zombieTips(view: View): (Tip | false)[] {
  return [
    {
      id: 'horde',
      text: 'You win when no human is left conscious. **Advance** moves and attacks with every zombie, as the arrows show, and ends your turn. Each hunts the nearest human until you send it somewhere else.',
    },
    view.round > 1 && {
      id: 'ambush',
      text: `Humans are twice as fast as you. Wait where they must come: nobody can search or board from a ${editionOf(view).cell.one} that a zombie stands on.`,
    },
  ];
}

export function tips(view: View, events: readonly Event[]): Tip[] {
  const { finishOn, meleeOopsEndsTurn } = editionOf(view);
  const happened = (kind: Event['kind']): boolean => events.some((event) => event.kind === kind);
  const shared: (Tip | false)[] = [
    happened('fainted') && {
      id: `unconscious-${view.edition}`,
      text: `At 0 lives a human is unconscious, and a zombie's attack kills them ${finishOn === 'outright' ? 'without a roll' : `on ${finishOn}+`}. A friend next to them can heal them or carry them off.`,
    },
    events.some((event) => event.kind === 'attacked' && event.dice[0] === 1) && {
      id: `oops-${view.edition}`,
      text: `A 1 is always an Oops. It empties a gun, though most still work as clubs. In melee it ${meleeOopsEndsTurn ? "ends that human's turn" : 'wastes only that action'}.`,
    },
    happened('barricaded') && {
      id: 'barricade',
      text: `A barricade stops everyone, and blocks sight. It falls when the zombies start their turn with ${CROWD_TO_BREAK} in one crowd against it.`,
    },
    happened('found-keys') && {
      id: 'keys',
      text: 'Only whoever holds the Keys can start the car. They can be passed on, and stay where their holder dies.',
    },
  ];
  const own = view.viewer === view.zombieSeat ? zombieTips(view) : humanTips(view);
  return [...own.slice(0, 1), ...shared, ...own.slice(1)].filter((tip) => tip !== false);
}
