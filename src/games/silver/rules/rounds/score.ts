import { scenarioScore, sumOf, type Outcome } from '../../../../engine/index.ts';
import type { Pack } from '../../pack/index.ts';
import { TALLIES } from '../../pack/schema/missions.ts';
import type { State } from '../../state.ts';
import { playerOf } from '../figures.ts';
import { gearOf } from '../gear/backpack.ts';
import { missionOf } from '../traits.ts';
import { trackOf } from './track.ts';
import { verdictOf } from './victory.ts';

/** Only those who fled in time count, and only if the living won. */
function talliesOf(pack: Pack, { position, hands }: State): Record<(typeof TALLIES)[number], number> {
  const { side, winners } = verdictOf(pack, position, hands);
  const saved = side === 'living' ? winners.map((seat) => playerOf(position, seat)) : [];
  return {
    escapees: saved.length,
    roundsLeft: saved.length > 0 ? Math.max(0, trackOf(pack, position).last - position.round) : 0,
    health: sumOf(saved, ({ health }) => health),
    items: sumOf(saved, (player) => gearOf(player).length),
    buildings: position.buildings.filter(({ explored }) => explored).length,
  };
}

export function outcomeOf(pack: Pack, state: State): Outcome | undefined {
  const { position, hands } = state;
  if (!position.ending) return undefined;
  const { winners } = verdictOf(pack, position, hands);
  const score = scenarioScore(missionOf(pack, position).scenario, talliesOf(pack, state));
  return score === undefined ? { winners } : { winners, score };
}
