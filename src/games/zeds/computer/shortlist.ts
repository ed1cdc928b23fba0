import { attack, isReckless } from '../rules/move.ts';
import { card, equip } from '../rules/orders.ts';
import type { View } from '../view.ts';
import { appraise, type Appraisal } from './appraise.ts';

const BUTTONS = 5;

/** So that one kind of order cannot crowd out the rest. */
const MOST_OF_A_KIND: Partial<Record<string, number>> = { fire: 2, move: 2 };

const shortlists = new WeakMap<View, readonly string[]>();

/** Two orders of one kind that share a unit or a destination are too alike for two buttons. */
function areAlike(a: Appraisal, b: Appraisal): boolean {
  const [[, unitA, placeA], [, unitB, placeB]] = [a.text.split(' '), b.text.split(' ')];
  return unitA === unitB || (a.verb === 'move' && placeA === placeB);
}

function draw({ table }: View): string[] {
  // A button reads as advice, so a last throw that the computer might make is left in the lists.
  const reckless = attack
    .options(table)
    .filter((route) => isReckless(table, route))
    .map((route) => [attack.name, ...attack.argsOf(route)].join(' '));
  const all = appraise(table).filter(({ text }) => !reckless.includes(text));
  const varied: Appraisal[] = [];
  for (const order of all.toSorted((a, b) => b.gain - a.gain)) {
    const kin = varied.filter(({ verb }) => verb === order.verb);
    const hasRoom = varied.length < BUTTONS && kin.length < (MOST_OF_A_KIND[order.verb] ?? 1);
    if (hasRoom && !kin.some((other) => areAlike(order, other))) varied.push(order);
  }
  const free = [...card.options(table).map((id) => `card ${id}`), ...equip.options(table).map(() => 'equip')];
  // Listed by verb and not by merit: which of them is best is the player's business, or a hint's.
  const listed = all.filter((appraisal) => varied.includes(appraisal)).map(({ text }) => text);
  return [...listed, ...free.slice(0, 2), 'end'];
}

/** The few orders that get a button on the panel's first screen. */
export function shortlist(view: View): readonly string[] {
  const listed = shortlists.get(view) ?? draw(view);
  shortlists.set(view, listed);
  return listed;
}
