import { drawsFrom, type Gamble, type GambleKind, type PastMove } from '../../../engine/index.ts';
import { eventsOf, type Event, type Mauling } from '../events.ts';
import { message } from '../locales/index.ts';
import { known, type HumanId, type Pack } from '../pack/index.ts';
import { gunOf, killChance, meleeOf } from '../rules/combat/weapons.ts';
import { humanCalled } from '../rules/figures.ts';
import { isWeapon } from '../rules/finds.ts';
import { START_CHANCE } from '../rules/humans/car.ts';
import { rollNeeded } from '../rules/zombies/advancing.ts';
import type { Human, Position, State } from '../state.ts';

export const KINDS = {
  attack: { icon: 'fire-axe', tally: (tally) => message('luck-attack', tally) },
  dodge: { icon: 'fangs', tally: (tally) => message('luck-dodge', tally) },
  find: { icon: 'swap-bag', tally: (tally) => message('luck-find', tally) },
  ignition: { icon: 'car-key', tally: (tally) => message('luck-ignition', tally) },
  bite: { icon: 'fangs', tally: (tally) => message('luck-bite', tally) },
  withstand: { icon: 'fire-axe', tally: (tally) => message('luck-withstand', tally) },
  stall: { icon: 'car-key', tally: (tally) => message('luck-stall', tally) },
} satisfies Record<string, GambleKind>;

/** What each of a human's rolls is to the zombie player. */
const OPPOSITE = { attack: 'withstand', dodge: 'bite', ignition: 'stall' } as const;

interface Roll extends Pick<Gamble, 'chance' | 'won'> {
  readonly kind: keyof typeof OPPOSITE;
}

const humanIn = (position: Position, id: HumanId): Human => known(humanCalled(position, id), id);

/** Someone who passes out part-way is easier prey for the dice that are left. */
function dodges(pack: Pack, position: Position, human: Human, mauling: Mauling): Roll[] {
  let lives = mauling.lives + mauling.wounds;
  return mauling.dice.flatMap((die): Roll[] => {
    const needs = rollNeeded(pack, position, { ...human, lives });
    if (needs === 'outright') return [];
    if (die >= needs) lives -= 1;
    return [{ kind: 'dodge', chance: (needs - 1) / 6, won: die < needs }];
  });
}

function rolls(pack: Pack, position: Position, events: readonly Event[]): Gamble<keyof typeof KINDS>[] {
  return eventsOf(events, 'attacked', 'cranked', 'mauled').flatMap((event) => {
    const human = humanIn(position, event.human);
    const own = (): Roll[] => {
      if (event.kind === 'mauled') return dodges(pack, position, human, event);
      if (event.kind === 'cranked') return [{ kind: 'ignition', chance: START_CHANCE, won: event.started }];
      const means = (event.shot ? gunOf(pack, position, human) : undefined) ?? meleeOf(pack, human);
      return [{ kind: 'attack', chance: killChance(means, event.aimed), won: event.result === 'killed' }];
    };
    return own().flatMap(({ kind, chance, won }) => [
      { seat: human.seat, kind, chance, won },
      { seat: position.zombieSeat, kind: OPPOSITE[kind], chance: 1 - chance, won: !won },
    ]);
  });
}

export function gambles(
  pack: Pack,
  { before, events }: PastMove<State, Event>,
): Gamble<keyof typeof KINDS>[] {
  const { position, deck } = before;
  const draw = drawsFrom(deck.faceDown, (find) => isWeapon(pack, find));
  const finds = eventsOf(events, 'searched', 'drew').flatMap(({ human, find }) =>
    find === null ? [] : [{ seat: humanIn(position, human).seat, kind: 'find' as const, ...draw(find) }],
  );
  return [...rolls(pack, position, events), ...finds];
}
