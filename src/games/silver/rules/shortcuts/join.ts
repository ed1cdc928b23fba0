import type { Referee, Seat } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { Pack } from '../../pack/index.ts';
import type { State } from '../../state.ts';
import { inPlay } from '../rounds/agenda.ts';
import type { Rule } from '../stamina.ts';

/** Makes one move just as if it had been typed, and says whether it was legal. */
export type Mover = <Choice>(rule: Rule<Choice>, ...args: readonly string[]) => boolean;

export function moverFor(pack: Pack, state: State, seat: Seat, referee: Referee<Event>): Mover {
  return (plain, ...args) => {
    const rule = inPlay(pack, plain);
    if (state.position.ending) return false;
    const choice = rule.choices(state, seat).find((one) => (rule.argsOf?.(one) ?? []).join() === args.join());
    if (choice === undefined) return false;
    rule.apply(state, seat, choice, referee);

    return true;
  };
}
