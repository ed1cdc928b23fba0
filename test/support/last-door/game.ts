import { z } from 'zod';
import {
  at,
  counted,
  listOf,
  pileSchema,
  pileSize,
  seatsOf,
  shuffled,
  sumOf,
  tally,
  type Game,
  type Referee,
  type Seat,
  type Verb,
} from '../../../src/engine/index.ts';

/** Last Door: open doors for secret tins, stop when you dare, and the most tins win. */
const DOORS = [0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3];

const schema = z.object({
  doors: pileSchema(z.number()),
  bags: z.array(z.array(z.number())),
  lost: z.array(z.number()),
  turn: z.number(),
  opened: z.number(),
  braced: z.boolean(),
});
export type State = z.infer<typeof schema>;

export interface View {
  doors: number;
  turn: Seat;
  opened: number;
  braced: boolean;
  finds: number[];
  bag: number[];
  scores?: number[];
}

export type Event =
  | { kind: 'opened' | 'braced' | 'stopped'; seat: Seat }
  | { kind: 'found'; seat: Seat; tins: number }
  | { kind: 'fled'; seat: Seat; roll: number; kept: boolean };

const isOver = (state: State) => pileSize(state.doors) === 0;
const scoresOf = (state: State) => state.bags.map((bag) => sumOf(bag, (tins) => tins));

function passTurn(state: State, referee: Referee<Event>) {
  Object.assign(state, { turn: (state.turn + 1) % state.bags.length, opened: 0, braced: false });
  referee.endTurn();
}

const open: Verb<State, View, Event, null> = {
  name: 'open',
  title: 'Open',
  summary: 'Open the next door',
  parameters: [],
  choices: (state, seat) => (seat === state.turn ? [null] : []),
  argsOf: () => [],
  offer: (view) => ({ label: 'Open a door', detail: `${counted(view.doors, 'door')} left`, rank: 0 }),
  apply(state, seat, _, referee) {
    const tins = referee.chance.draw(state.doors, [seat]) ?? 0;
    at(state.bags, seat).push(tins);
    state.opened += 1;
    referee.tell({ kind: 'opened', seat });
    referee.tell({ kind: 'found', seat, tins }, [seat]);
    const roll = referee.chance.roll('flight', 6, 'all');
    if (roll > state.opened) return;
    referee.tell({ kind: 'fled', seat, roll, kept: state.braced });
    if (!state.braced) state.lost.push(...at(state.bags, seat).splice(-1));
    passTurn(state, referee);
  },
  refuse: () => 'Type just `open`.',
};

const brace: Verb<State, View, Event, null> = {
  name: 'brace',
  title: 'Brace',
  summary: 'Before your first door: keep your last find if you flee, but flee sooner',
  parameters: [],
  choices: (state, seat) => (seat === state.turn && state.opened === 0 ? [null] : []),
  argsOf: () => [],
  offer: () => ({ label: 'Brace yourself', detail: 'Keep your last find if you flee', rank: 1 }),
  apply(state, seat, _, referee) {
    Object.assign(state, { braced: true, opened: 1 });
    referee.tell({ kind: 'braced', seat });
  },
  refuse: () => 'You can brace only once, before your first door.',
};

const stop: Verb<State, View, Event, null> = {
  name: 'stop',
  title: 'Stop',
  summary: 'End your turn',
  parameters: [],
  choices: (state, seat) => (seat === state.turn && state.opened > Number(state.braced) ? [null] : []),
  argsOf: () => [],
  offer: (view) => ({
    label: 'Stop',
    rank: 2,
    ...(view.doors === 1 && { confirm: 'The next player gets the last door.' }),
  }),
  apply(state, seat, _, referee) {
    referee.tell({ kind: 'stopped', seat });
    passTurn(state, referee);
  },
  refuse: () => 'Open a door before you stop.',
};

export const lastDoor: Game<State, View, Event> = {
  id: 'door',
  name: 'Last Door',
  tagline: 'Open doors for tins, and stop before the noise brings company.',
  credit: 'An example, written for Deadletter.',
  variants: [{ id: 'standard', name: 'Standard', summary: 'Twelve doors.', players: { min: 1, max: 4 } }],
  options: [],
  waits: ({ seats }) => (seats === 1 ? 1 : 7),
  rulesVersion: 1,
  saves: { version: 1, schema },

  setup: ({ seats }, { chance }) => ({
    doors: chance.shuffle('doors', DOORS),
    bags: seatsOf(seats).map(() => []),
    lost: [],
    turn: 0,
    opened: 0,
    braced: false,
  }),
  verbs: [open, brace, stop],
  waiting: (state) => (isOver(state) ? [] : [{ seat: state.turn, question: 'turn' }]),
  view: (state, viewer) => ({
    doors: pileSize(state.doors),
    turn: state.turn,
    opened: state.opened,
    braced: state.braced,
    finds: state.bags.map((bag) => bag.length),
    bag: viewer === 'spectator' ? [] : [...at(state.bags, viewer)],
    ...(isOver(state) && { scores: scoresOf(state) }),
  }),
  outcome(state) {
    if (!isOver(state)) return undefined;
    const scores = scoresOf(state);
    return { winners: seatsOf(scores.length).filter((seat) => scores[seat] === Math.max(...scores)) };
  },

  computer: (view, moves) => moves.find(({ verb }) => verb === 'stop' && view.opened > 1) ?? at(moves, 0),
  standingOrders: [],

  wording: {
    narrate(event, names) {
      const who = names(event.seat);
      switch (event.kind) {
        case 'opened':
          return `${who} opens a door.`;
        case 'found':
          return `${who} finds ${counted(event.tins, 'tin')}.`;
        case 'braced':
          return `${who} braces.`;
        case 'stopped':
          return `${who} stops.`;
        case 'fled':
          return `${who} rolls ${event.roll} and flees${event.kept ? '' : ', dropping the last find'}.`;
      }
    },
    heading: (view) => `${counted(view.doors, 'door')} left`,
    task: () => 'to open a door',
    prompt: (view) => `You flee on a roll of ${view.opened + 1} or less at the next door.`,
    board: (view, names) =>
      view.finds.map((finds, seat) => `${names(seat)}: ${counted(finds, 'find')}`).join('\n'),
    hand: (view) => `Your finds: ${view.bag.join(', ') || 'none'}.`,
    dm: (view) =>
      `You now hold ${counted(
        sumOf(view.bag, (tins) => tins),
        'tin',
      )}.`,
    caption: (_, view) => `A corridor with ${counted(view.doors, 'closed door')}.`,
    tips: () => [{ id: 'turn', text: 'Each door you open makes fleeing likelier.' }],
    ending({ scores = [] }, names) {
      const best = seatsOf(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
      return `${listOf(best.map(names))} won. Tins: ${scores.join(', ')}.`;
    },
    primer:
      'Open doors to find tins, which only you see. After each, roll a die: at or under the number of doors ' +
      'opened this turn, you flee and drop that find. When no door is left, the most tins win.',
    topics: [{ id: 'bracing', title: 'Bracing', text: 'Bracing counts as a door, but you drop nothing.' }],
  },
  pictures: async () => (await import('./pictures.ts')).pictures,

  audit: {
    census: (state) => tally([...state.doors.faceDown, ...state.bags.flat(), ...state.lost].map(String)),
    redeal(state, viewer, random) {
      if (isOver(state)) return;
      const unknown = [state.doors.faceDown, state.lost, ...state.bags.filter((_, seat) => seat !== viewer)];
      const tins = shuffled(random, unknown.flat());
      for (const place of unknown) place.splice(0, place.length, ...tins.splice(0, place.length));
    },
    facts: (state) => ({ 'best score': Math.max(...scoresOf(state)) }),
  },
};
