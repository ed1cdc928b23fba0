import { z } from 'zod';
import { at, defineGame, seatsOf, type Chance, type Seat, type Verb } from '../../src/engine/index.ts';

/** Liar's Dice, cut down to bids on sixes. Its secrets are rolls, and it reveals some while it makes more. */
const DICE = 3;

const schema = z.object({
  cups: z.array(z.array(z.number())),
  turn: z.number(),
  bid: z.number(),
  /** Whether the player to move has shown a die. */
  shown: z.boolean(),
});
export type State = z.infer<typeof schema>;

export interface View {
  counts: number[];
  turn: Seat;
  bid: number;
  shown: boolean;
  dice: number[];
}

export type Event =
  | { kind: 'bid'; seat: Seat; sixes: number }
  | { kind: 'showed'; seat: Seat; die: number }
  | { kind: 'called'; seat: Seat; dice: number[] }
  | { kind: 'rolled'; seat: Seat; dice: number[] };

const isOver = ({ cups }: State) => cups.some((cup) => cup.length === 0);

const rollCup = (chance: Chance, seat: Seat, count: number) =>
  Array.from({ length: count }, () => chance.roll('cup', 6, [seat]));

const bid: Verb<State, View, Event, number> = {
  name: 'bid',
  title: 'Bid',
  summary: 'Claim that the cups hold one more six',
  choices: ({ turn, bid, cups }, seat) => (seat === turn && bid < cups.flat().length ? [bid + 1] : []),
  offer: (_, sixes) => ({ label: `Bid ${sixes}` }),
  apply(state, seat, sixes, referee) {
    Object.assign(state, { bid: sixes, turn: (seat + 1) % state.cups.length, shown: false });
    referee.tell({ kind: 'bid', seat, sixes });
    referee.endTurn();
  },
};

const show: Verb<State, View, Event, null> = {
  name: 'show',
  title: 'Show',
  summary: 'Show your first die, and roll it again in secret',
  choices: ({ turn, shown }, seat) => (seat === turn && !shown ? [null] : []),
  offer: () => ({ label: 'Show a die' }),
  apply(state, seat, _, referee) {
    const cup = at(state.cups, seat);
    const die = at(cup, 0);
    referee.chance.reveal(die, 'all');
    referee.tell({ kind: 'showed', seat, die });
    cup[0] = referee.chance.roll('cup', 6, [seat]);
    referee.tell({ kind: 'rolled', seat, dice: [...cup] }, [seat]);
    state.shown = true;
  },
};

const call: Verb<State, View, Event, null> = {
  name: 'call',
  title: 'Call',
  summary: 'Lift the cups. Whoever was wrong loses a die',
  choices: ({ turn, bid }, seat) => (seat === turn && bid > 0 ? [null] : []),
  offer: () => ({ label: 'Call the bid' }),
  apply(state, seat, _, referee) {
    const dice = state.cups.flat();
    referee.chance.reveal(dice, 'all');
    referee.tell({ kind: 'called', seat, dice });
    const bidder = (seat + state.cups.length - 1) % state.cups.length;
    const loser = dice.filter((die) => die === 6).length >= state.bid ? seat : bidder;
    at(state.cups, loser).pop();
    const cups = state.cups.map((cup, owner) => rollCup(referee.chance, owner, cup.length));
    cups.forEach((cup, owner) => referee.tell({ kind: 'rolled', seat: owner, dice: [...cup] }, [owner]));
    Object.assign(state, { cups, turn: loser, bid: 0, shown: false });
    referee.endTurn();
  },
};

export const liarsDice = defineGame<State, View, Event>({
  id: 'liar',
  name: "Liar's Dice",
  tagline: 'Bid on dice that you cannot see.',
  variants: [{ id: 'standard', name: 'Standard', summary: 'Three dice each.', players: { min: 2, max: 4 } }],
  saves: { schema },

  setup({ seats }, referee) {
    const cups = seatsOf(seats).map((seat) => rollCup(referee.chance, seat, DICE));
    cups.forEach((cup, seat) => referee.tell({ kind: 'rolled', seat, dice: [...cup] }, [seat]));
    return { cups, turn: referee.chance.pick('first-player', seatsOf(seats)), bid: 0, shown: false };
  },
  verbs: [bid, show, call],
  waiting: (state) => (isOver(state) ? [] : [{ seat: state.turn, question: 'turn' }]),
  view: ({ cups, turn, bid, shown }, viewer) => ({
    counts: cups.map((cup) => cup.length),
    turn,
    bid,
    shown,
    dice: viewer === 'spectator' ? [] : [...at(cups, viewer)],
  }),
  outcome: (state) =>
    isOver(state)
      ? { winners: state.cups.flatMap((cup, seat) => (cup.length > 0 ? [seat] : [])) }
      : undefined,

  wording: {
    narrate: (event, names) => `${names(event.seat)} ${event.kind}.`,
    heading: (view) => `The bid is ${view.bid}`,
    board: (view) => `Dice left: ${view.counts.join(', ')}.`,
    ending: () => 'A cup is empty.',
    primer: 'Raise the bid on how many sixes the cups hold, or call it. The first with no dice loses.',
  },

  audit: {
    census: ({ cups }) => ({ cups: cups.length }),
    redeal(state, viewer, random) {
      state.cups = state.cups.map((cup, seat) => (seat === viewer ? cup : cup.map(() => random.die(6))));
    },
  },
});
