import { bestOf, sumOf } from '../../../../engine/index.ts';
import { costField, distanceField, stepsDown, type Cell, type Field } from '../../../../grid/index.ts';
import type { Goal, Human, Position, Zombie } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { estateOf } from '../figures.ts';
import { stepsTo } from '../humans/destinations.ts';
import { armsReach, footing, occupiedCells, terrain } from '../space.ts';
import { barricaded, crowdAt } from './breaking-in.ts';
import { zombieActions } from './danger.ts';

/** What one zombie will do. Every step is taken before any die is rolled, so a preview is exact. */
export interface March {
  readonly zombie: Zombie;
  /** From where it stands to where it stops. */
  readonly route: readonly Cell[];
  readonly to: Cell;
  readonly attacks: number;
  readonly victim: Human | undefined;
}

/** How many steps a zombie will go out of its way to avoid each of these. */
const DETOUR = { barricade: 12, besieged: 4, figure: 4 };

/** Someone being carried is shielded by the carrier. */
export function prey({ humans }: Position): Human[] {
  return humans.filter(({ where }) => where === 'ground' || where === 'car');
}

/** The cells that a goal leads to. None means stay. */
export function postsOf(position: Position, goal: Goal): readonly Cell[] {
  switch (goal.kind) {
    case 'hold':
      return [];
    case 'hunt':
      return prey(position).flatMap((human) => armsReach(position, human));
    case 'human':
      return position.humans
        .filter(({ id }) => id === goal.id)
        .flatMap((human) => armsReach(position, human));
    case 'place':
      return estateOf(position).places.find(({ id }) => id === goal.id)?.posts ?? [];
    case 'cell':
      return [goal.cell];
  }
}

/**
 * For each barricade that zombies have been sent at, the side that is nearer to them as a pack.
 * They all gather there, since a crowd split between the two sides would never break it.
 */
function sieges(position: Position): Map<string, Cell> {
  const { grid } = estateOf(position);
  const sides = new Map<string, Cell>();
  for (const { id, posts } of barricaded(position)) {
    const pack = position.zombies.filter(({ goal }) => goal.kind === 'place' && goal.id === id);
    const side = bestOf(pack.length > 0 ? posts : [], (post) => {
      const steps = distanceField(grid, [post], terrain(position));
      return -sumOf(pack, ({ at }) => steps(at));
    });
    if (side !== undefined) sides.set(id, side);
  }
  return sides;
}

export function goalWord(position: Position, goal: Goal): string {
  if (goal.kind === 'cell') return estateOf(position).grid.name(goal.cell).toLowerCase();
  return 'id' in goal ? goal.id : goal.kind;
}

/** The human it was sent at if it can reach them, or else the weakest that it can. */
export function victimOf(position: Position, { goal }: Zombie, from: Cell): Human | undefined {
  const near = prey(position).filter((human) => armsReach(position, human).includes(from));
  return bestOf(near, ({ id, lives }) => (goal.kind === 'human' && goal.id === id ? 1 : -lives));
}

/**
 * Those nearest their goal go first. One that has arrived makes its cell dearer to the rest, so a crowd
 * flows round its victim instead of queueing. One at a barricade draws others to help break it.
 */
export function planMarch(position: Position): March[] {
  const { grid, fixtures } = estateOf(position);
  const actions = zombieActions(position);
  const occupied = occupiedCells(position);
  const obstacles = footing(position, occupied);
  const stopped = new Set(prey(position).map(({ at }) => at));
  const fields = new Map<string, Field>();
  const sides = sieges(position);
  const tolls = new Map(
    barricaded(position).map((opening) => [
      opening.edge,
      crowdAt(position, opening) > 0 ? DETOUR.besieged : DETOUR.barricade,
    ]),
  );

  const fieldFor = (goal: Goal, posts: readonly Cell[]): Field => {
    const key = goalWord(position, goal);
    const field =
      fields.get(key) ??
      costField(grid, posts, ({ from, to, edge }) => {
        if (fixtures.blocksEdge(edge) || fixtures.blocksCell(to)) return Infinity;
        if (sides.has(key) && tolls.has(edge)) return Infinity;
        return 1 + (tolls.get(edge) ?? 0) + (stopped.has(from) ? DETOUR.figure : 0);
      });
    fields.set(key, field);
    return field;
  };

  return position.zombies
    .map((zombie) => {
      const side = sides.get(goalWord(position, zombie.goal));
      const posts = side === undefined ? postsOf(position, zombie.goal) : [side];
      return { zombie, posts, distance: posts.length > 0 ? stepsTo(position, zombie.at, { posts }) : 0 };
    })
    .sort((a, b) => a.distance - b.distance)
    .map(({ zombie, posts, distance }): March => {
      const route = [zombie.at];
      let to = zombie.at;
      while (distance > 0 && route.length <= actions) {
        const [step] = stepsDown(grid, to, fieldFor(zombie.goal, posts), obstacles);
        if (!step) break;
        route.push((to = step.to));
      }
      occupied.delete(zombie.at);
      occupied.add(to);
      const left = actions + 1 - route.length;
      const victim = left > 0 ? victimOf(position, zombie, to) : undefined;
      if (victim || distance === 0 || posts.includes(to)) {
        stopped.add(to);
        fields.clear();
      }
      return { zombie, route, to, attacks: victim ? left : 0, victim };
    });
}

export const marchesIn = oncePerView(planMarch);
