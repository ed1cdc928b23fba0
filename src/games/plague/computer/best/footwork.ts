import { at, bestOf, sumOf } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { message } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import type { Opening, Pack } from '../../pack/index.ts';
import { isConscious } from '../../rules/figures.ts';
import { walkOf } from '../../rules/humans/walking.ts';
import { isPending } from '../../rules/pending.ts';
import { editionOf, estateOf } from '../../rules/setting.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import type { Human, Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import type { Wish } from '../wish.ts';
import { outlookOf, type Outlook } from './outlook.ts';
import { aimedFirst, strikeFrom, type Strike } from './strikes.ts';
import type { HumanWeights } from './weights.ts';

interface Choice extends Wish {
  readonly worth: number;
}

/** So that of two equal plans, the one with an action to spare is chosen. */
const SPARE_ACTION = 0.01;
/** A zombie further than this from every human is not worth a barricade. */
const NEARBY = 7;
const LONGEST_DELAY = 6;

/** What a barricade does for the whole party: it holds up nearby zombies, and perhaps a friend. */
export function barricadeWorth(
  pack: Pack,
  weights: HumanWeights,
  view: View,
  { edge }: Opening,
  builder?: Human,
): number {
  const { walkPast, car } = estateOf(pack, view);
  const [before, after] = [walkPast(view.barricades), walkPast([...view.barricades, edge])];
  const walkers = view.humans.filter((human) => human.where === 'ground' && isConscious(human));
  const gap = (walkTo: typeof before, { at }: Zombie): number =>
    Math.min(...walkers.map((human) => walkTo(human.at)(at)));
  const delays = sumOf(view.zombies, (zombie) => {
    const now = gap(before, zombie);
    return now <= NEARBY ? Math.min(LONGEST_DELAY, gap(after, zombie) - now) : 0;
  });
  const needs = [car.posts, unsearchedSites(pack, view).flatMap(({ posts }) => posts)];
  const hindered = walkers.filter(
    ({ id, at }) =>
      id !== builder?.id &&
      needs.some((posts) => Math.min(...posts.map(after(at))) > Math.min(...posts.map(before(at)))),
  );
  return (
    (isPending(pack, view, 'smash') ? 0 : weights.delay * delays) - hindered.length * editionOf(view).stride
  );
}

/** A cell that a human can walk to this turn. */
export interface Stop {
  readonly cell: Cell;
  /** Actions to spare there. */
  readonly left: number;
  readonly strike: Strike | undefined;
  /** The worth of ending the turn there at once. */
  readonly rest: number;
  /** The worth of being there with so many actions. */
  readonly using: (actions: number) => number;
}

function arrivalWorth(
  weights: HumanWeights,
  view: View,
  { duty }: Outlook,
  cell: Cell,
  left: number,
): number {
  const arrives = left > 0 && duty.kind !== 'wait' && duty.posts.includes(cell);
  return arrives ? weights.arriving + left * editionOf(view).stride : 0;
}

/** The first is the human's own cell. */
export function stopsOf(
  pack: Pack,
  weights: HumanWeights,
  view: View,
  human: Human,
  outlook: Outlook,
): Stop[] {
  const walk = walkOf(pack, view, human);
  return [human.at, ...walk.cells].map((cell) => {
    const left = human.actions - walk.cost(cell);
    const strike = left > 0 ? strikeFrom(pack, view, human, cell, outlook.prize) : undefined;
    const rest = outlook.worth(cell);
    const using = (actions: number): number =>
      rest +
      Math.max(
        arrivalWorth(weights, view, outlook, cell, actions),
        actions * ((strike?.worth ?? 0) + SPARE_ACTION),
      );
    return { cell, left, strike, rest, using };
  });
}

/** The best way to spend the rest of a turn on foot. Nothing means stay put. */
export function footwork(
  pack: Pack,
  weights: HumanWeights,
  view: View,
  human: Human,
  outlook: Outlook,
): Wish | undefined {
  const { grid, openings } = estateOf(pack, view);
  const { duty, way, wounds } = outlook;
  const { meleeOopsEndsTurn } = editionOf(view);
  const values = { who: nameOf(pack, human), place: duty.name };
  const moveTo = (cell: Cell): string => `move ${human.id} ${grid.name(cell).toLowerCase()}`;

  const stops = stopsOf(pack, weights, view, human, outlook);
  const here = at(stops, 0);
  const choices: Choice[] = [];

  if (here.strike) {
    const onward = Math.max(
      ...stops.filter(({ left }) => left > 0).map(({ left, using }) => using(left - 1)),
    );
    const slip = meleeOopsEndsTurn && !here.strike.means.gun ? (onward - here.rest) / 6 : 0;
    const staying = onward === here.using(human.actions - 1);
    choices.push({
      ...(staying ? aimedFirst(human, here.strike) : here.strike),
      worth: here.strike.worth + onward - slip + SPARE_ACTION,
    });
  }
  const stop = bestOf(stops.slice(1), ({ left, using }) => using(left));
  if (stop) {
    const isRetreat = way(stop.cell) >= way(human.at);
    const why = !isRetreat
      ? message(`why-${duty.kind}`, values)
      : message(
          wounds(stop.cell) < wounds(human.at) || !stop.strike ? 'why-retreat' : 'why-close-in',
          values,
        );
    choices.push({ text: moveTo(stop.cell), why, worth: stop.using(stop.left) });
  }

  for (const opening of human.carrying ? [] : openings) {
    for (const { cell, left } of stops.filter((each) => each.left > 0 && opening.posts.includes(each.cell))) {
      const isUp = view.barricades.includes(opening.edge);
      const moved = { ...human, at: cell, actions: left - 1 };
      const before = { ...view, humans: view.humans.map((other) => (other.id === human.id ? moved : other)) };
      const barricades = isUp
        ? view.barricades.filter((edge) => edge !== opening.edge)
        : [...view.barricades, opening.edge];
      const after = { ...before, barricades };
      const gain = isUp
        ? -barricadeWorth(pack, weights, after, opening, human)
        : barricadeWorth(pack, weights, before, opening, human);
      if (!isUp && gain <= 0) continue;
      const then = outlookOf(pack, weights, after, moved, duty);
      const onward = walkOf(pack, after, moved);
      const ends = [cell, ...onward.cells].map(
        (end) =>
          then.worth(end) + arrivalWorth(weights, view, outlook, end, moved.actions - onward.cost(end)),
      );
      const deed = `${isUp ? 'unbar' : 'barricade'} ${human.id} ${opening.id}`;
      const why = isUp
        ? message(`why-${duty.kind}`, values)
        : message('why-barricade', { opening: placeName(pack, opening.id) });
      choices.push({ text: cell === human.at ? deed : moveTo(cell), why, worth: gain + Math.max(...ends) });
    }
  }
  const best = bestOf(choices, (choice) => choice.worth);
  return best && best.worth > here.rest + human.actions * SPARE_ACTION ? best : undefined;
}
