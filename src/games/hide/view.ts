import { at, pileSize, type Seat, type Viewer } from '../../engine/index.ts';
import type { Pack, SurvivorId } from './pack/index.ts';
import { handOf } from './rules/hand.ts';
import type { Player, Position, Secrets, State } from './state.ts';

export interface Own extends Secrets {
  readonly seat: Seat;
  readonly player: Player;
  /** The survivor cards kept and drawn. */
  readonly hand: readonly SurvivorId[];
}

export interface View {
  readonly position: Position;
  readonly lootLeft: number;
  /** Null for a spectator. */
  readonly own: Own | null;
}

export function ownOf(pack: Pack, state: State, seat: Seat): Own {
  const { drawn, chosen, dealt, laid } = at(state.secrets, seat);
  return {
    seat,
    player: at(state.position.players, seat),
    hand: handOf(pack, state, seat),
    drawn,
    chosen,
    dealt,
    laid,
  };
}

export function viewOf(pack: Pack, state: State, viewer: Viewer): View {
  return {
    position: state.position,
    lootLeft: pileSize(state.lootDeck),
    own: viewer === 'spectator' ? null : ownOf(pack, state, viewer),
  };
}

/** For what is only ever asked of a seat: its moves, its panel and its hand. */
export function seated(view: View): Own {
  if (!view.own) throw new Error('A spectator has no cards.');
  return view.own;
}
