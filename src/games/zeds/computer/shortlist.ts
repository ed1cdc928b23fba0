import { CHALLENGE } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { textOf } from '../rules/actions/action.ts';
import { fire } from '../rules/actions/gunfire.ts';
import { equip } from '../rules/actions/lead-and-equip.ts';
import { attack, isReckless } from '../rules/actions/move.ts';
import { card } from '../rules/actions/play-card.ts';
import type { View } from '../view.ts';
import { appraise, type Appraisal } from './appraise.ts';
import { mindsOf } from './mind.ts';

const BUTTONS = 5;

/** So that one kind of Action cannot crowd out the rest. */
const MOST_OF_A_KIND: Partial<Record<string, number>> = { fire: 2, move: 2 };

const shortlists = new WeakMap<View, readonly string[]>();

/** Two Actions of one kind that share a unit or a destination are too alike for two buttons. */
function areAlike(a: Appraisal, b: Appraisal): boolean {
  const [[, unitA, placeA], [, unitB, placeB]] = [a.text.split(' '), b.text.split(' ')];
  return unitA === unitB || (a.verb === 'move' && placeA === placeB);
}

function draw(pack: Pack, { position }: View): string[] {
  // A button reads as advice, so a last throw that the computer might make is left in the lists.
  const reckless = attack
    .options(pack, position)
    .filter((route) => isReckless(pack, position, route))
    .map((route) => textOf(attack, route));
  const all = appraise(mindsOf(pack).best, position).filter(({ text }) => !reckless.includes(text));
  const varied: Appraisal[] = [];
  for (const action of all.toSorted((a, b) => b.gain - a.gain)) {
    const kin = varied.filter(({ verb }) => verb === action.verb);
    const hasRoom = varied.length < BUTTONS && kin.length < (MOST_OF_A_KIND[action.verb] ?? 1);
    if (hasRoom && !kin.some((other) => areAlike(action, other))) varied.push(action);
  }
  const free = [
    ...card.options(pack, position).map((id) => `card ${id}`),
    ...equip.options(pack, position).map(() => 'equip'),
  ];
  // Listed by verb and not by merit: which of them is best is the player's business, or a hint's.
  const listed = all.filter((appraisal) => varied.includes(appraisal)).map(({ text }) => text);
  return [...listed, ...free.slice(0, 2), 'end'];
}

function everyShot(pack: Pack, { position }: View): string[] {
  return [...fire.options(pack, position).map((shot) => textOf(fire, shot)), 'end'];
}

/** The few Actions that get a button on the panel's first screen. In a challenge, the computer's would be a hint. */
export function shortlist(pack: Pack, view: View): readonly string[] {
  const listed =
    shortlists.get(view) ?? (view.position.scenario === CHALLENGE ? everyShot : draw)(pack, view);
  shortlists.set(view, listed);
  return listed;
}
