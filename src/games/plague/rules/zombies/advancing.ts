import { sumOf, type Message, type Referee, type Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { WOUNDS_ON } from '../../components/editions.ts';
import type { Event, Mauling } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Human, Position, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { die, wound } from '../combat/wounds.ts';
import { editionOf, estateOf, humanCalled, isAlive, isConscious } from '../figures.ts';
import { when, type PlagueVerb } from '../humans/action.ts';
import { endZombieTurn } from '../turns.ts';
import { marchesIn, planMarch, victimOf, type March } from './march.ts';

export function isHordesTurn({ side, zombieSeat }: Position, seat: Seat): boolean {
  return side === 'zombies' && seat === zombieSeat;
}

export function notTheHorde(view: View): Message | undefined {
  return view.viewer === view.zombieSeat ? undefined : message('refuse-zombies-only');
}

/** The least roll with which an attack on this human tells. */
export function rollNeeded(position: Position, human: Human): number | 'outright' {
  return isConscious(human) ? WOUNDS_ON : editionOf(position).finishOn;
}

/** A zombie keeps to the victim that the preview named, for as long as they live. */
export function nextVictim(position: Position, { zombie, to, victim }: March): Human | undefined {
  const named = humanCalled(position, victim?.id);
  return named && isAlive(named) ? named : victimOf(position, zombie, to);
}

/** What an attack that tells does. */
export function harm(
  position: Position,
  from: Cell,
  human: Human,
  referee: Pick<Referee<Event>, 'tell'>,
): void {
  if (isConscious(human)) wound(position, human, referee);
  else die(position, human, from, referee);
}

function bite(
  position: Position,
  zombie: Zombie,
  human: Human,
  report: Mauling,
  referee: Referee<Event>,
): void {
  if (!report.zombies.includes(zombie.number)) report.zombies.push(zombie.number);
  const needs = rollNeeded(position, human);
  if (needs !== 'outright') {
    const roll = referee.chance.roll('bite', 6, 'all');
    report.dice.push(roll);
    if (roll < needs) return;
  }
  if (isConscious(human)) report.wounds += 1;
  harm(position, zombie.at, human, referee);
  report.lives = human.lives;
}

/** Each victim gets one line of the story with all their dice, and then what came of it. */
function attackAll(position: Position, marches: readonly March[], referee: Referee<Event>): void {
  const stories = new Map<Human, [Mauling, ...Event[]]>();
  for (const march of marches) {
    for (let made = 0; made < march.attacks; made++) {
      const human = nextVictim(position, march);
      if (!human) break;
      const at = estateOf(position).grid.name(human.at);
      const story = stories.get(human) ?? [
        { kind: 'mauled', human: human.id, at, zombies: [], dice: [], wounds: 0, lives: human.lives },
      ];
      stories.set(human, story);
      bite(position, march.zombie, human, story[0], { ...referee, tell: (event) => story.push(event) });
    }
  }
  for (const event of [...stories.values()].flat()) referee.tell(event);
}

export const advance: PlagueVerb<null> = {
  name: 'advance',
  title: message('verb-advance'),
  summary: message('verb-advance.summary'),
  choices: ({ position }, seat) => when(isHordesTurn(position, seat)),
  offer(view) {
    const marches = marchesIn(view);
    const moving = marches.filter(({ route }) => route.length > 1).length;
    const attacks = sumOf(marches, (march) => march.attacks);
    return {
      label: t('offer-advance', { attacks }),
      detail: t('offer-advance.detail', { moving, attacks }),
      rank: 0,
    };
  },
  apply({ position }, _, __, referee) {
    const { grid } = estateOf(position);
    const marches = planMarch(position);
    for (const { zombie, to } of marches) zombie.at = to;
    const routes = marches.filter(({ route }) => route.length > 1).map(({ route }) => route.map(grid.name));
    referee.tell({ kind: 'marched', routes });
    attackAll(position, marches, referee);
    endZombieTurn(position, referee);
  },
  refuse: (view) => notTheHorde(view) ?? message('refuse-extra-words', { move: 'advance' }),
};
