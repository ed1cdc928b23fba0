import type { Advice, Decision, Move, Random } from '../../../engine/index.ts';
import { gainsOf } from '../computer/choice.ts';
import { computer } from '../computer/index.ts';
import { mindsOf } from '../computer/mind.ts';
import type { Pack } from '../pack/index.ts';
import { textOf } from '../rules/actions/action.ts';
import { forage } from '../rules/actions/forage.ts';
import { isChoosingHero } from '../rules/setup.ts';
import type { View } from '../view.ts';

/** The least difference in the computer's gains that is worth telling. */
const LEAST = 2;

/** These cost no Action, and the computer puts them first without rating them against the rest. */
const FREE = ['card', 'equip'];

export function stepsOf(pack: Pack, { position }: View, { verb, args, text }: Move): string[] {
  if (verb !== 'repeat' && verb !== 'finish') return [text];
  const action = args.slice(1).join(' ');
  return action === forage.name
    ? forage.options(pack, position).map((unit) => textOf(forage, unit))
    : [action];
}

export function advise(
  pack: Pack,
  { view, moves, steps }: Decision<View>,
  random: Random,
): Advice | undefined {
  const { position } = view;
  if (isChoosingHero(position)) return undefined;
  const best = computer(pack, view, moves, random);
  if (steps.some(({ text }) => text === best.text)) return undefined;
  if ([best, ...steps].some(({ verb }) => FREE.includes(verb))) return undefined;
  const gains = gainsOf(mindsOf(pack).best, position, random);
  const gainOf = ({ text }: Move): number => gains.get(text) ?? 0;
  return { move: best.text, margin: (gainOf(best) - Math.max(...steps.map(gainOf))) / LEAST };
}
