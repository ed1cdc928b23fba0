import { copy } from '../../../engine/index.ts';
import type { Pack } from '../pack/index.ts';
import { actionsLeft, textOf } from '../rules/actions/action.ts';
import { attack, move } from '../rules/actions/move.ts';
import type { View } from '../view.ts';
import { forecast } from './index.ts';
import { trialOf } from './trial.ts';
import { badLuck, worstCase } from './worst-case.ts';

/**
 * Whether this Action, as typed, would move a unit so as to open a way in where there is none. The turn can end by
 * itself with its last Action, and then no panel comes between that move and a defeat.
 */
export function isFatalLastMove(pack: Pack, view: View, text: string): boolean {
  const action = [move, attack].find(({ name }) => text.startsWith(`${name} `));
  if (!action || actionsLeft(pack, view.position) > 1 || forecast(pack, view).breaches.length > 0)
    return false;
  const trial = copy(view.position);
  const route = action.options(pack, trial).find((each) => textOf(action, each) === text);
  if (!route) return false;
  action.carryOut(pack, trialOf(trial, badLuck(pack)), route);
  return worstCase(pack, trial, false) !== undefined;
}
