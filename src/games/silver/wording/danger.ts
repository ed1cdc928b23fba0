import { sumOf } from '../../../engine/index.ts';
import { distanceField, type Cell } from '../../../grid/index.ts';
import { grid } from '../components/city.ts';
import { trackOf } from '../components/track.ts';
import { t } from '../locales/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingPlayers, ownFigure } from '../rules/figures.ts';
import { leavesEarly, openExits } from '../rules/movement/exits.ts';
import { exitAt, isAdjacent, isBarricaded, isRubble, isSealed } from '../rules/movement/ground.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { nearestWay, waysOf } from '../rules/movement/ways.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import { seatsThatFled } from '../rules/rounds/victory.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';

/** A slimmer chance of death than this is any turn in the street. */
const WORTH_A_WARNING = 0.03;
const LAST_ROUNDS = 2;

/** Ordinary zombies may have moved on by this zombie player's turn, so they are not counted as cover. */
function bitesOfPlayer(position: Position, hunter: Player, prey: Cell): number {
  const stamina = staminaOf(position, hunter);
  const reach = reachOf({ ...position, zombies: [] }, hunter, stamina);
  const stand = [hunter.cell, ...reach.cells].find((cell) => isAdjacent(position, cell, prey));
  return stand === undefined ? 0 : stamina - reach.steps(stand);
}

/** The most bites that the undead on the board could try in a round, if the player stayed here. */
function bitesInReach(position: Position, { cell }: Player): number {
  const steps = distanceField(grid, [cell], {
    blocksEdge: (edge) => isSealed(position, edge) || isBarricaded(position, edge),
    blocksCell: (other) => isRubble(position, other),
  });
  const bites = (from: Cell, actions: number): number => {
    // A bite reaches across a corner, which is two steps.
    const inLine = grid.distance(from, cell) === steps(from);
    return Math.max(0, actions - Math.max(0, steps(from) - (inLine ? 1 : 2)));
  };
  const hunting = position.zombies.filter((zombie) => grid.distance(zombie.cell, cell) <= SCENT_RANGE);
  return (
    sumOf(hunting, (zombie) => bites(zombie.cell, livingPlayers(position).length)) +
    sumOf(position.players, (other) => (other.status === 'zombie' ? bitesOfPlayer(position, other, cell) : 0))
  );
}

function chanceOfDeath(position: Position, player: Player): number {
  const hit = hitChance(armsOf({ ...player, status: 'zombie' }));
  // The chance of each number of wounds that the player would live through.
  let alive: number[] = Array.from({ length: player.health }, (_, wounds) => Number(wounds === 0));
  for (let bites = bitesInReach(position, player); bites > 0; bites--)
    alive = alive.map((chance, wounds, before) => chance * (1 - hit) + (before[wounds - 1] ?? 0) * hit);
  return 1 - sumOf(alive, (chance) => chance);
}

/** The card check at which nothing but an infected card will be left to show. */
function reckoning({ position, cards }: View): number | undefined {
  if (!cards.includes('infected') || position.question?.kind === 'show') return undefined;
  const ahead = trackOf(position.rules).marks.filter(({ round }) => round > position.round);
  const clean = cards.filter((card) => card === 'clean').length;
  return clean === 0 || position.mission === 'keep-running' ? ahead[clean]?.round : undefined;
}

function bombsText(position: Position, player: Player): string | undefined {
  const { last } = trackOf(position.rules);
  const left = last - position.round;
  if (left <= 0) return t('danger-bombs-now');
  const steps = nearestWay(waysOf(position, player))?.steps ?? 0;
  const late = steps > (left + 1) * staminaOf(position, player);
  return late || left <= LAST_ROUNDS ? t('danger-bombs', { round: last }) : undefined;
}

function zombieDanger(position: Position, { health }: Player): string | undefined {
  if (health === 1) return t('danger-last-health');
  const lastExit = openExits(position).length === 1 && seatsThatFled(position).length === 0;
  const [exit] = openExits(position);
  return lastExit && exit && !position.exits[exit].card ? t('danger-last-exit') : undefined;
}

export function danger(view: View): string | undefined {
  const { position } = view;
  const player = ownFigure(view);
  if (!player || position.ending) return undefined;
  if (player.status === 'zombie') return zombieDanger(position, player);
  if (player.status !== 'living') return undefined;
  if (exitAt(player.cell) === 'bridge')
    return leavesEarly(position, [player]) ? t('danger-leaving-early') : undefined;
  const round = reckoning(view);
  const fever =
    round === undefined
      ? undefined
      : t(position.mission === 'keep-running' ? 'danger-fever' : 'danger-turning', { round });
  if (round === position.round + 1) return fever;
  if (chanceOfDeath(position, player) >= WORTH_A_WARNING) return t('danger-death', { health: player.health });
  return bombsText(position, player) ?? (player.health === 1 ? t('danger-last-health') : fever);
}
