import { z } from 'zod';
import { at, type Seat, type Viewer } from '../../engine/index.ts';
import type { ExitCard, Pack } from './pack/index.ts';
import { seenBy } from './rules/rounds/chat-pace.ts';
import { positionSchema, type Infection, type Position, type State } from './state.ts';

export type Hands = readonly (readonly Infection[])[];

export interface View {
  readonly position: Position;
  /** Null for a spectator. */
  readonly me: Seat | null;
  /** The viewer's own Infection cards, oldest first. */
  readonly cards: readonly Infection[];
  /** The Heliport card, if the viewer is the pilot and has looked. */
  readonly look: ExitCard | null;
  /** Those who became zombie players, even if since put down. */
  readonly turned: readonly Seat[];
  /** Everyone's Infection cards by seat, once the game is over. */
  readonly hands: Hands | null;
}

const cards = z.array(z.enum(['clean', 'infected']));

/** For the view that a queued plan keeps. */
export const viewSchema: z.ZodType<View> = z.object({
  position: positionSchema,
  me: z.int().nullable(),
  cards,
  look: z.string().nullable(),
  turned: z.array(z.int()),
  hands: z.array(cards).nullable(),
});

export function viewOf(pack: Pack, state: State, viewer: Viewer): View {
  const { position } = state;
  const me = viewer === 'spectator' ? null : viewer;
  const over = position.ending !== null;
  const handOf = (seat: Seat): Infection[] => [...at(state.hands, seat), ...at(state.picked, seat)];
  return {
    position: seenBy(position, viewer),
    me,
    cards: me === null ? [] : handOf(me),
    look: over || (me !== null && position.picks[me] === pack.pilot) ? state.look : null,
    turned: state.turned,
    hands: over ? state.hands.map((_, seat) => handOf(seat)) : null,
  };
}
