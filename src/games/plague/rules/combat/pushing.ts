import { bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Position, Zombie } from '../../state.ts';
import { estateOf } from '../setting.ts';
import { footing } from '../space.ts';
import type { Pack } from '../../pack/index.ts';

/** Shoves a zombie one cell straight away from `from`, with any lined up behind it. False if there is no room. */
export function push(pack: Pack, position: Position, from: Cell, zombie: Zombie): boolean {
  const { grid } = estateOf(pack, position);
  const origin = grid.centre(from);
  const corners = grid.corners(zombie.at);
  // The side whose middle lies furthest from the attacker is the one that faces away.
  const side = bestOf([...corners.keys()], (index) => {
    const [a = origin, b = origin] = [corners[index], corners[(index + 1) % corners.length]];
    return Math.hypot((a.x + b.x) / 2 - origin.x, (a.y + b.y) / 2 - origin.y);
  });
  const { blocksEdge, blocksCell } = footing(pack, position);

  const shove = (figure: Zombie): boolean => {
    const link = grid.step(figure.at, side ?? 0);
    if (!link || blocksEdge(link.edge)) return false;
    const behind = position.zombies.find(({ at }) => at === link.to);
    if (behind ? !shove(behind) : blocksCell(link.to)) return false;
    figure.at = link.to;
    return true;
  };
  return shove(zombie);
}
