import { at, scenarioScore, sumOf, type Outcome } from '../../../../engine/index.ts';
import { EXITS, type Pack } from '../../pack/index.ts';
import { TALLIES } from '../../pack/schema/missions.ts';
import type { Position, State } from '../../state.ts';
import type { Hands } from '../../view.ts';
import { playerOf } from '../figures.ts';
import { gearOf } from '../gear/backpack.ts';
import { travelField } from '../movement/routes.ts';
import { missionOf } from '../traits.ts';
import { trackOf } from './track.ts';
import { verdictOf } from './victory.ts';

const ALONE = { escapees: 50, roundsLeft: 1, health: 2 };

/** Only those who fled in time count, and only if the living won. */
function talliesOf(pack: Pack, position: Position, hands: Hands): Record<(typeof TALLIES)[number], number> {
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

/** A scenario's own score, or that of a game played alone. */
export function scoreOf(pack: Pack, position: Position, hands: Hands): number | undefined {
  const tallies = talliesOf(pack, position, hands);
  const staged = scenarioScore(missionOf(pack, position).scenario, tallies);
  if (staged !== undefined || position.players.length > 1) return staged;
  return (
    ALONE.escapees * tallies.escapees + ALONE.roundsLeft * tallies.roundsLeft + ALONE.health * tallies.health
  );
}

const STANDING = { fled: 3, living: 2, zombie: 1, dead: 0, risen: 0 };

/** Winners first. Then those who fled, lived or walk; then the healthier; then whoever fell nearer an exit. */
export function placingsOf(pack: Pack, position: Position, hands: Hands): number[] {
  const { winners } = verdictOf(pack, position, hands);
  const exits = EXITS.map((exit) => travelField(pack, position, pack.city.exits[exit]));
  const merits = position.players.map(({ seat, status, health, cell }) => [
    Number(winners.includes(seat)),
    STANDING[status],
    health,
    status === 'fled' ? 0 : -Math.min(...exits.map((field) => field(cell))),
  ]);
  const beats = (one: number[], other: number[]): boolean =>
    (one.map((merit, index) => merit - at(other, index)).find((lead) => lead !== 0) ?? 0) > 0;
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length);
}

export function outcomeOf(pack: Pack, { position, hands }: State): Outcome | undefined {
  if (!position.ending) return undefined;
  const score = scoreOf(pack, position, hands);
  return {
    winners: verdictOf(pack, position, hands).winners,
    ...(score !== undefined && { score }),
    ...(position.players.length > 1 && { placings: placingsOf(pack, position, hands) }),
  };
}
