import {
  at,
  copy,
  pileSize,
  removeOne,
  type Chance,
  type Referee,
  type Seat,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, ZombieKind } from '../pack/index.ts';
import type { Attack, Fight, Position, State, Strike } from '../state.ts';
import { flipFight, isLost, unflipped } from './fights.ts';
import { powerOf, rescueOf } from './loot.ts';
import { targetsOf } from './noise.ts';
import { zombiesOf } from './seating.ts';
import { stanceOf } from './stance.ts';

/** Cards of a kind never add up. 0 when there is none. */
export function strongest(pack: Pack, cards: Attack['cards'], kind: ZombieKind): number {
  return Math.max(
    0,
    ...cards.map(({ card }) => (pack.zombie.card(card).kind === kind ? pack.zombie.card(card).value : 0)),
  );
}

/** The strike that waits for its target to eat or succumb. */
export function cornered(position: Position): Strike | undefined {
  const strike = position.attack?.strikes.at(-1);
  return strike?.verdict === 'cornered' ? strike : undefined;
}

export function flipZombieCards(pack: Pack, state: State, referee: Referee<Event>): Attack {
  const { position, horde } = state;
  const cards: Attack['cards'] = referee.chance
    .drawMany(horde, pileSize(horde), 'all')
    .map((card) => ({ card, by: null }));
  for (const by of zombiesOf(position)) {
    for (const card of at(state.secrets, by).laid.splice(0)) {
      referee.chance.reveal(card, 'all');
      cards.push({ card, by });
    }
  }
  state.zombieDiscards.push(...cards.map(({ card }) => card));
  const targets = targetsOf(
    pack,
    position,
    cards.filter(({ card }) => pack.zombie.card(card).kind === 'hunter').length,
  );
  referee.tell({ kind: 'attack', cards: copy(cards), targets: [...targets] });
  return { round: position.round, cards, targets, strikes: [] };
}

function strikeAt(pack: Pack, position: Position, { cards }: Attack, seat: Seat, chance: Chance): Strike {
  const { played, loot } = at(position.players, seat);
  const stance = stanceOf(pack, played, loot);
  const { hiding } = stance;
  // With no hiding place the hide number is 0, which is found even when no Seek was played.
  if (strongest(pack, cards, 'seek') < stance.hide) return { seat, hiding, fight: null, verdict: 'hidden' };
  const bite = strongest(pack, cards, 'bite');
  if (bite === 0) return { seat, hiding, fight: null, verdict: 'found' };
  const fight = flipFight(pack, chance, bite, stance);
  const beaten = powerOf(pack, loot, 'rescue') > 0 ? 'cornered' : 'bitten';
  return { seat, hiding, fight, verdict: isLost(fight) ? beaten : 'survived' };
}

export interface LostFight {
  readonly strike: Strike;
  readonly fight: Fight;
}

/** Once a fight. Its cards are not turned up until it is eaten, and the zombie flips no more. */
export function eatRescue(
  pack: Pack,
  state: State,
  { strike, fight }: LostFight,
  referee: Referee<Event>,
): void {
  const { seat } = strike;
  const { chance } = referee;
  const { id, amount } = rescueOf(pack);
  removeOne(at(state.position.players, seat).loot, id);
  state.lootDiscards.push(id);
  fight.bar = chance.drawMany(chance.shuffle('fight', unflipped(pack, fight)), amount, 'all');
  const saved = !isLost(fight);
  strike.verdict = saved ? 'survived' : 'bitten';
  referee.tell({ kind: 'ate', seat, flips: [...fight.bar], weapon: fight.weapon, saved });
}

/** Strikes at each target still to be attacked, stopping at one who must decide whether to eat. */
export function pressAttack(pack: Pack, state: State, attack: Attack, referee: Referee<Event>): void {
  const { position } = state;
  for (const seat of attack.targets.slice(attack.strikes.length)) {
    if (cornered(position)) return;
    const strike = strikeAt(pack, position, attack, seat, referee.chance);
    attack.strikes.push(strike);
    referee.tell({ kind: 'strike', strike: copy(strike) });
    if (position.eatsUnasked && strike.verdict === 'cornered' && strike.fight)
      eatRescue(pack, state, { strike, fight: strike.fight }, referee);
  }
}
