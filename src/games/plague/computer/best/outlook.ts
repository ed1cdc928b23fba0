import { bestOf } from '../../../../engine/index.ts';
import { costField, type Cell, type Field } from '../../../../grid/index.ts';
import { KEYS, type Pack } from '../../pack/index.ts';
import { editionOf, estateOf } from '../../rules/setting.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import { lastingBarricades } from '../../rules/zombies/breaking-in.ts';
import { zombieActions } from '../../rules/zombies/danger.ts';
import type { Human, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { tollFor, type Duty } from './duties.ts';
import type { HumanWeights } from './weights.ts';

/** How one human sees the board, in steps of progress. */
export interface Outlook {
  readonly duty: Duty;
  /** Steps still to go from a cell. */
  readonly way: Field;
  /** The wounds that a human there can expect from the zombies' next turn. */
  readonly wounds: (cell: Cell) => number;
  /** Of ending the turn on a cell. */
  readonly worth: (cell: Cell) => number;
  /** Of killing a zombie, from a cell. */
  readonly prize: (zombie: Zombie, from: Cell) => number;
}

/** A zombie this much beyond attacking is closing in. */
const CLOSING = 3;
const LEAST_CAUTION = 0.1;

/** The steps to a duty, with `toll` more for each zombie in the way and some more for each beside it. */
function waryWay(pack: Pack, weights: HumanWeights, view: View, { posts }: Duty, toll: number): Field {
  const { paths } = estateOf(pack, view);
  const { stride } = editionOf(view);
  const tolls = new Float32Array(paths.cells.length);
  const add = (cell: Cell, steps: number): void => {
    tolls[cell] = (tolls[cell] ?? 0) + steps;
  };
  for (const { at } of view.zombies) {
    add(at, toll);
    for (const { to } of paths.steps(at)) add(to, weights.crowd);
  }
  return costField(
    paths,
    posts,
    ({ from, edge }) => 1 + (view.barricades.includes(edge) ? stride : 0) + Math.round(tolls[from] ?? 0),
  );
}

export function outlookOf(pack: Pack, weights: HumanWeights, view: View, human: Human, duty: Duty): Outlook {
  const { car, paths, walkPast } = estateOf(pack, view);
  const actions = zombieActions(pack, view);
  const toll = tollFor(pack, weights, view, human);
  const whole = waryWay(pack, weights, view, duty, toll);
  const way = duty.kind === 'wait' ? (cell: Cell) => Math.max(weights.loiter, whole(cell)) : whole;
  const walkTo = walkPast(lastingBarricades(pack, view));
  const woundChance = (7 - pack.woundsOn) / 6;
  const caution = Math.max(LEAST_CAUTION, 1 - view.round / weights.reckless);
  const life = weights.life * caution * (human.items.includes(KEYS) ? weights.keyHolder : 1);

  const threat = (cell: Cell): { wounds: number; closing: number } => {
    const steps = walkTo(cell);
    let [attacks, closing] = [0, 0];
    for (const { at } of view.zombies) {
      const gap = steps(at);
      if (gap <= actions) attacks += actions + 1 - gap;
      else if (gap <= actions + CLOSING) closing += 1;
    }
    // Only one zombie can stand on each side.
    return { wounds: Math.min(attacks, actions * paths.steps(cell).length) * woundChance, closing };
  };

  const route = new Set<Cell>();
  for (let cell: Cell | undefined = human.at; cell !== undefined;) {
    route.add(cell);
    const from: Cell = cell;
    const onward = paths.steps(from).filter(({ to }) => whole(to) < whole(from));
    cell = bestOf(onward, ({ to }) => -whole(to) - (view.zombies.some(({ at }) => at === to) ? toll : 0))?.to;
  }
  const needed = new Set([car, ...unsearchedSites(pack, view)].flatMap(({ posts }) => posts));

  return {
    duty,
    way,
    wounds: (cell) => threat(cell).wounds,
    worth(cell) {
      const { wounds, closing } = threat(cell);
      const share = Math.min(1.5, wounds / human.lives);
      return (
        -way(cell) - life * (wounds + weights.knockout * share * share) - caution * weights.pressure * closing
      );
    },
    prize: ({ at }, from) =>
      weights.kill +
      (route.has(at) && duty.kind !== 'wait' ? toll : 0) +
      (needed.has(at) ? weights.blocker : 0) +
      life * woundChance * Math.max(0, actions + 1 - walkTo(from)(at)),
  };
}
