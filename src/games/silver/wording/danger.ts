import { sumOf } from '../../../engine/index.ts';
import { distanceField, type Cell } from '../../../grid/index.ts';
import { t } from '../locales/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { livingPlayers, ownFigure } from '../rules/figures.ts';
import { leavesEarly, openExits } from '../rules/movement/exits.ts';
import { exitAt, isAdjacent, isBarricaded, isRubble, isSealed } from '../rules/movement/ground.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { nearestWay, waysOf } from '../rules/movement/ways.ts';
import { trackOf } from '../rules/rounds/track.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { seatsThatFled } from '../rules/rounds/victory.ts';
import { hasFever } from '../rules/traits.ts';
import { SCENT_RANGE } from '../rules/zombies/hunting.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { specialNamed } from './names.ts';
import type { Pack } from '../pack/index.ts';

/** A slimmer chance of death than this is any turn in the street. */
const WORTH_A_WARNING = 0.03;
const LAST_ROUNDS = 2;

/** Ordinary zombies may have moved on by this zombie player's turn, so they are not counted as cover. */
function bitesOfPlayer(pack: Pack, position: Position, hunter: Player, prey: Cell): number {
  const stamina = staminaOf(pack, position, hunter);
  const reach = reachOf(pack, { ...position, zombies: [] }, hunter, stamina);
  const stand = [hunter.cell, ...reach.cells].find((cell) => isAdjacent(pack, position, cell, prey));
  return stand === undefined ? 0 : stamina - reach.steps(stand);
}

/** The most bites that the undead on the board could try in a round, if the player stayed here. */
function bitesInReach(pack: Pack, position: Position, { cell }: Player): number {
  const steps = distanceField(pack.grid, [cell], {
    blocksEdge: (edge) => isSealed(pack, position, edge) || isBarricaded(pack, position, edge),
    blocksCell: (other) => isRubble(pack, position, other),
  });
  const bites = (from: Cell, actions: number): number => {
    // A bite reaches across a corner, which is two steps.
    const inLine = pack.grid.distance(from, cell) === steps(from);
    return Math.max(0, actions - Math.max(0, steps(from) - (inLine ? 1 : 2)));
  };
  const hunting = position.zombies.filter((zombie) => pack.grid.distance(zombie.cell, cell) <= SCENT_RANGE);
  return (
    sumOf(hunting, (zombie) => bites(zombie.cell, livingPlayers(position).length)) +
    sumOf(position.players, (other) =>
      other.status === 'zombie' ? bitesOfPlayer(pack, position, other, cell) : 0,
    )
  );
}

function chanceOfDeath(pack: Pack, position: Position, player: Player): number {
  const hit = hitChance(armsOf(pack, { ...player, status: 'zombie' }));
  // The chance of each number of wounds that the player would live through.
  let alive: number[] = Array.from({ length: player.health }, (_, wounds) => Number(wounds === 0));
  for (let bites = bitesInReach(pack, position, player); bites > 0; bites--)
    alive = alive.map((chance, wounds, before) => chance * (1 - hit) + (before[wounds - 1] ?? 0) * hit);
  return 1 - sumOf(alive, (chance) => chance);
}

/** The card check at which nothing but an infected card will be left to show. */
function reckoning(pack: Pack, { position, cards }: View): number | undefined {
  if (!cards.includes('infected') || position.question?.kind === 'show') return undefined;
  const ahead = trackOf(pack, position).marks.filter(({ round }) => round > position.round);
  const clean = cards.filter((card) => card === 'clean').length;
  return clean === 0 || hasFever(pack, position) ? ahead[clean]?.round : undefined;
}

function bombsText(pack: Pack, position: Position, player: Player): string | undefined {
  const { last } = trackOf(pack, position);
  const left = last - position.round;
  if (left <= 0) return t('danger-bombs-now');
  const steps = nearestWay(waysOf(pack, position, player))?.steps ?? 0;
  const late = steps > (left + 1) * staminaOf(pack, position, player);
  return late || left <= LAST_ROUNDS ? t('danger-bombs', { round: last }) : undefined;
}

function zombieDanger(pack: Pack, position: Position, { health }: Player): string | undefined {
  if (health === 1) return t('danger-last-health');
  const lastExit = openExits(pack, position).length === 1 && seatsThatFled(position).length === 0;
  const [exit] = openExits(pack, position);
  return lastExit && exit && !position.exits[exit].card ? t('danger-last-exit') : undefined;
}

export function danger(pack: Pack, view: View): string | undefined {
  const { position } = view;
  const player = ownFigure(view);
  if (!player || position.ending) return undefined;
  if (player.status === 'zombie') return zombieDanger(pack, position, player);
  if (player.status !== 'living') return undefined;
  if (exitAt(pack, player.cell) === 'bridge')
    return leavesEarly(pack, position, [player])
      ? t('danger-leaving-early', specialNamed(pack, position))
      : undefined;
  const round = reckoning(pack, view);
  const fever =
    round === undefined
      ? undefined
      : t(hasFever(pack, position) ? 'danger-fever' : 'danger-turning', { round });
  if (round === position.round + 1) return fever;
  if (chanceOfDeath(pack, position, player) >= WORTH_A_WARNING)
    return t('danger-death', { health: player.health });
  return bombsText(pack, position, player) ?? (player.health === 1 ? t('danger-last-health') : fever);
}
