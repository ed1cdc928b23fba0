import { card, equip } from '../rules/orders.ts';
import type { View } from '../view.ts';
import { appraise } from './appraise.ts';

const BUTTONS = 6;

/** So that one kind of order cannot crowd out the rest. */
const MOST_OF_A_KIND: Partial<Record<string, number>> = { fire: 2, move: 3 };

const shortlists = new WeakMap<View, readonly string[]>();

function draw({ table }: View): string[] {
  const all = appraise(table);
  const sensible = all.toSorted((a, b) => b.gain - a.gain);
  const actor = (text: string): string => text.split(' ', 2).join(' ');
  const varied = sensible
    .filter(({ text }, index) => sensible.findIndex((other) => actor(other.text) === actor(text)) === index)
    .filter(
      ({ verb }, index, list) =>
        list.slice(0, index).filter((other) => other.verb === verb).length < (MOST_OF_A_KIND[verb] ?? 1),
    )
    .slice(0, BUTTONS);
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
