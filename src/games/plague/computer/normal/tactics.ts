import { bestOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { bystanders, gunOf, killChance, meleeOf, targetsOf } from '../../rules/combat/weapons.ts';
import { zombieWord } from '../../rules/figures.ts';
import { walkOf, wayTo } from '../../rules/humans/walking.ts';
import { estateOf } from '../../rules/setting.ts';
import { allSearched } from '../../rules/victory.ts';
import { dangerMap } from '../../rules/zombies/danger.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import { errandOf } from './errands.ts';
import type { Pack } from '../../pack/index.ts';

/** All in steps of progress. */
const WORTH = { kill: 6, killInTheWay: 16, attackSuffered: 0.8, arriving: 8, spareAction: 0.01 };
/** More zombies than this cannot get at one human. */
const MOST_ATTACKS = 8;
const RECKLESS_BY = 30;

interface Option {
  readonly text: string;
  readonly worth: number;
}

/** The best single attack from a cell, never one that could hit a friend. */
export function bestStrike(
  pack: Pack,
  view: View,
  human: Human,
  from: Cell,
  targets: readonly Cell[],
): Option | undefined {
  const { grid } = estateOf(pack, view);
  const there = { ...human, at: from };
  const options = [meleeOf(pack, human), gunOf(pack, view, human) ?? []].flat().flatMap((means) =>
    targetsOf(pack, view, there, means).flatMap((zombie) => {
      const others = means.gun?.spread
        ? bystanders(pack, view, there, means, zombie)
        : { humans: [], zombies: [] };
      if (others.humans.length > 0) return [];
      const prize = targets.includes(zombie.at)
        ? WORTH.killInTheWay
        : WORTH.kill - grid.distance(from, zombie.at) / 4;
      return {
        text: `${means.gun ? 'shoot' : 'attack'} ${human.id} ${zombieWord(zombie)}`,
        worth: killChance(means, human.aimed) * (prize + WORTH.kill * others.zombies.length),
      };
    }),
  );
  return bestOf(options, ({ worth }) => worth);
}

/** Weighs walking on, staying to fight, and striking once before walking. Nothing means stay put. */
export function manoeuvre(pack: Pack, view: View, human: Human): string | undefined {
  const { grid, car } = estateOf(pack, view);
  const targets = errandOf(pack, view, human);
  const way = wayTo(pack, view, targets);
  const danger = dangerMap(pack, view);
  const walk = walkOf(pack, view, human);
  // The horde only grows, so caution is worth less with every round.
  const fear =
    WORTH.attackSuffered * (human.lives > 2 ? 1 : 1.5) * Math.max(0.1, 1 - view.round / RECKLESS_BY);
  const canUseTarget = targets !== car.posts || allSearched(pack, view);

  const worthAt = (cell: Cell): number => -way(cell) - fear * Math.min(MOST_ATTACKS, danger(cell));
  const strikeAt = (cell: Cell): Option | undefined =>
    human.carrying ? undefined : bestStrike(pack, view, human, cell, targets);
  const ending = (cell: Cell, left: number): number => {
    if (left === 0) return worthAt(cell);
    const arrival = canUseTarget && targets.includes(cell) ? WORTH.arriving : 0;
    return worthAt(cell) + arrival + left * ((strikeAt(cell)?.worth ?? 0) + WORTH.spareAction);
  };

  const walks = walk.cells.map((cell) => ({
    text: `move ${human.id} ${grid.name(cell).toLowerCase()}`,
    worth: ending(cell, human.actions - walk.cost(cell)),
  }));
  const strike = strikeAt(human.at);
  const later = walk.cells.filter((cell) => walk.cost(cell) < human.actions);
  const afterStrike = Math.max(
    worthAt(human.at) + (human.actions - 1) * (strike?.worth ?? 0),
    ...later.map(
      (cell) => worthAt(cell) + (human.actions - 1 - walk.cost(cell)) * (strike?.worth ?? 0) * 0.9,
    ),
  );
  const options = strike ? [{ text: strike.text, worth: strike.worth + afterStrike }, ...walks] : walks;
  const best = bestOf(options, ({ worth }) => worth);
  return best && best.worth > worthAt(human.at) ? best.text : undefined;
}
