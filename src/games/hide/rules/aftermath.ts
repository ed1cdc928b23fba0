import { at, type Referee, type Seat } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import type { Attack, State, Strike } from '../state.ts';
import { discard, ofKind, without } from './hand.ts';
import { scavenge, starsOf } from './loot.ts';
import { survivorsOf } from './seating.ts';
import { stanceOf } from './stance.ts';

/** Only the hiding place and the weapon that were used can be beaten, never a backup. */
function beatenBy(strike: Strike | undefined): SurvivorId[] {
  if (!strike || strike.verdict === 'hidden') return [];
  return [strike.hiding, strike.fight?.weapon ?? null].filter((card) => card !== null);
}

function joinHorde(pack: Pack, state: State, seat: Seat, referee: Referee<Event>): void {
  const { position } = state;
  const player = at(position.players, seat);
  player.bittenIn = position.round;
  referee.tell({
    kind: 'turned',
    seat,
    stars: starsOf(pack, player.loot),
    last: survivorsOf(position).length === 0,
  });
  discard(state, player.kept.splice(0));
  state.lootDiscards.push(...player.loot.splice(0));
}

/** The end of a round. Someone bitten still draws their loot, and takes it out of the game. */
export function clearUp(pack: Pack, state: State, attack: Attack, referee: Referee<Event>): void {
  for (const seat of survivorsOf(state.position)) {
    const player = at(state.position.players, seat);
    const played = player.played.splice(0);
    const strike = attack.strikes.find((each) => each.seat === seat);
    const spent = [
      ...ofKind(pack, played, 'scavenge'),
      ...ofKind(pack, played, 'burden'),
      ...beatenBy(strike),
    ];
    player.kept = without(played, spent);
    discard(state, spent);
    scavenge(state, seat, stanceOf(pack, played, player.loot).loot, referee);
    if (strike?.verdict === 'bitten') joinHorde(pack, state, seat, referee);
  }
}
