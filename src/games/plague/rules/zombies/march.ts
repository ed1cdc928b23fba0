import { bestOf, sumOf } from '../../../../engine/index.ts';
import { costField, distanceField, stepsDown, type Cell, type Field } from '../../../../grid/index.ts';
import type { Pack } from '../../pack/index.ts';
import type { Goal, Human, Position, Zombie } from '../../state.ts';
import { oncePerView } from '../../view.ts';
import { stepsTo } from '../humans/destinations.ts';
import { estateOf } from '../setting.ts';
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
export function postsOf(pack: Pack, position: Position, goal: Goal): readonly Cell[] {
  switch (goal.kind) {
    case 'hold':
      return [];
    case 'hunt':
      return prey(position).flatMap((human) => armsReach(pack, position, human));
    case 'human':
      return position.humans
        .filter(({ id }) => id === goal.id)
        .flatMap((human) => armsReach(pack, position, human));
    case 'place':
      return estateOf(pack, position).places.find(({ id }) => id === goal.id)?.posts ?? [];
    case 'cell':
      return [goal.cell];
  }
}

/**
 * For each barricade that zombies have been sent at, the side that is nearer to them as a group.
 * They all gather there, since a crowd split between the two sides would never break it.
 */
function sieges(pack: Pack, position: Position): Map<string, Cell> {
  const { grid } = estateOf(pack, position);
  const sides = new Map<string, Cell>();
  for (const { id, posts } of barricaded(pack, position)) {
    const group = position.zombies.filter(({ goal }) => goal.kind === 'place' && goal.id === id);
    const side = bestOf(group.length > 0 ? posts : [], (post) => {
      const steps = distanceField(grid, [post], terrain(pack, position));
      return -sumOf(group, ({ at }) => steps(at));
    });
    if (side !== undefined) sides.set(id, side);
  }
  return sides;
}

export function goalWord(pack: Pack, position: Position, goal: Goal): string {
  if (goal.kind === 'cell') return estateOf(pack, position).grid.name(goal.cell).toLowerCase();
  return 'id' in goal ? goal.id : goal.kind;
}

/** The human it was sent at if it can reach them, or else the weakest that it can. */
export function victimOf(pack: Pack, position: Position, { goal }: Zombie, from: Cell): Human | undefined {
  const near = prey(position).filter((human) => armsReach(pack, position, human).includes(from));
  return bestOf(near, ({ id, lives }) => (goal.kind === 'human' && goal.id === id ? 1 : -lives));
}

/**
 * Those nearest their goal go first. One that has arrived makes its cell dearer to the rest, so a crowd
 * flows round its victim instead of queueing. One at a barricade draws others to help break it.
 */
export function planMarch(pack: Pack, position: Position): March[] {
  const { grid, paths } = estateOf(pack, position);
  const actions = zombieActions(pack, position);
  const occupied = occupiedCells(position);
  const obstacles = footing(pack, position, occupied);
  const stopped = new Uint8Array(grid.cells.length);
  for (const { at } of prey(position)) stopped[at] = 1;
  const hunted = postsOf(pack, position, { kind: 'hunt' });
  const fields = new Map<string, Field>();
  const sides = sieges(pack, position);
  const tolls = new Map(
    barricaded(pack, position).map((opening) => [
      opening.edge,
      crowdAt(pack, position, opening) > 0 ? DETOUR.besieged : DETOUR.barricade,
    ]),
  );

  const fieldFor = (goal: Goal, posts: readonly Cell[]): Field => {
    const key = goalWord(pack, position, goal);
    const field =
      fields.get(key) ??
      costField(paths, posts, ({ from, edge }) => {
        const toll = tolls.size > 0 ? (tolls.get(edge) ?? 0) : 0;
        return toll > 0 && sides.has(key) ? Infinity : 1 + toll + (stopped[from] ? DETOUR.figure : 0);
      });
    fields.set(key, field);
    return field;
  };

  return position.zombies
    .map((zombie) => {
      const side = sides.get(goalWord(pack, position, zombie.goal));
      const aim = zombie.goal.kind === 'hunt' ? hunted : postsOf(pack, position, zombie.goal);
      const posts = side === undefined ? aim : [side];
      return {
        zombie,
        posts,
        distance: posts.length > 0 ? stepsTo(pack, position, zombie.at, { posts }) : 0,
      };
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
      const victim = left > 0 ? victimOf(pack, position, zombie, to) : undefined;
      if (victim || distance === 0 || posts.includes(to)) {
        stopped[to] = 1;
        fields.clear();
      }
      return { zombie, route, to, attacks: victim ? left : 0, victim };
    });
}

export const marchesIn = oncePerView(planMarch);
