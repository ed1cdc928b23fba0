import { sumOf, type Message, type Referee, type Seat } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event, Mauling } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Human, Position, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { die, wound } from '../combat/wounds.ts';
import { humanCalled, isAlive, isConscious } from '../figures.ts';
import { when, type PlagueVerb } from '../humans/action.ts';
import { editionOf, estateOf } from '../setting.ts';
import { endZombieTurn } from '../turns.ts';
import { marchesIn, planMarch, victimOf, type March } from './march.ts';
import type { Pack } from '../../pack/index.ts';

export function isHordesTurn({ side, zombieSeat }: Position, seat: Seat): boolean {
  return side === 'zombies' && seat === zombieSeat;
}

export function notTheHorde(view: View): Message | undefined {
  return view.viewer === view.zombieSeat ? undefined : message('refuse-zombies-only');
}

/** The least roll with which an attack on this human tells. */
export function rollNeeded(pack: Pack, position: Position, human: Human): number | 'outright' {
  return isConscious(human) ? pack.woundsOn : editionOf(position).finishOn;
}

/** A zombie keeps to the victim that the preview named, for as long as they live. */
export function nextVictim(pack: Pack, position: Position, { zombie, to, victim }: March): Human | undefined {
  const named = humanCalled(position, victim?.id);
  return named && isAlive(named) ? named : victimOf(pack, position, zombie, to);
}

/** What an attack that tells does. */
export function harm(
  pack: Pack,
  position: Position,
  from: Cell,
  human: Human,
  referee: Pick<Referee<Event>, 'tell'>,
): void {
  if (isConscious(human)) wound(pack, position, human, referee);
  else die(pack, position, human, from, referee);
}

function bite(
  pack: Pack,
  position: Position,
  zombie: Zombie,
  human: Human,
  report: Mauling,
  referee: Referee<Event>,
): void {
  if (!report.zombies.includes(zombie.number)) report.zombies.push(zombie.number);
  const needs = rollNeeded(pack, position, human);
  if (needs !== 'outright') {
    const roll = referee.chance.roll('bite', 6, 'all');
    report.dice.push(roll);
    if (roll < needs) return;
  }
  if (isConscious(human)) report.wounds += 1;
  harm(pack, position, zombie.at, human, referee);
  report.lives = human.lives;
}

/** Each victim gets one line of the story with all their dice, and then what came of it. */
function attackAll(pack: Pack, position: Position, marches: readonly March[], referee: Referee<Event>): void {
  const stories = new Map<Human, [Mauling, ...Event[]]>();
  for (const march of marches) {
    for (let made = 0; made < march.attacks; made++) {
      const human = nextVictim(pack, position, march);
      if (!human) break;
      const at = estateOf(pack, position).grid.name(human.at);
      const story = stories.get(human) ?? [
        { kind: 'mauled', human: human.id, at, zombies: [], dice: [], wounds: 0, lives: human.lives },
      ];
      stories.set(human, story);
      bite(pack, position, march.zombie, human, story[0], { ...referee, tell: (event) => story.push(event) });
    }
  }
  for (const event of [...stories.values()].flat()) referee.tell(event);
}

export function carryOutOrders(pack: Pack, position: Position, referee: Referee<Event>): void {
  const { grid } = estateOf(pack, position);
  const marches = planMarch(pack, position);
  for (const { zombie, to } of marches) zombie.at = to;
  const routes = marches.filter(({ route }) => route.length > 1).map(({ route }) => route.map(grid.name));
  referee.tell({ kind: 'marched', routes });
  attackAll(pack, position, marches, referee);
}

export function advance(pack: Pack): PlagueVerb<null> {
  return {
    name: 'advance',
    title: message('verb-advance'),
    summary: message('verb-advance.summary'),
    choices: ({ position }, seat) => when(isHordesTurn(position, seat)),
    offer(view) {
      const marches = marchesIn(pack, view);
      const moving = marches.filter(({ route }) => route.length > 1).length;
      const attacks = sumOf(marches, (march) => march.attacks);
      return {
        label: t('offer-advance', { attacks }),
        detail: t('offer-advance.detail', { moving, attacks }),
        rank: 0,
      };
    },
    apply({ position }, _, __, referee) {
      carryOutOrders(pack, position, referee);
      endZombieTurn(pack, position, referee);
    },
    refuse: (view) => notTheHorde(view) ?? message('refuse-extra-words', { move: 'advance' }),
  };
}
