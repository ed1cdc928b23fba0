import { z } from 'zod';
import {
  at,
  defineGame,
  pileSchema,
  pileSize,
  seatsOf,
  sumOf,
  type Referee,
  type Seat,
  type Verb,
} from '../../../src/engine/index.ts';
import { census, redeal } from './audit.ts';
import { message, t } from './locales/index.ts';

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

const isOver = (state: State): boolean => pileSize(state.doors) === 0;
const scoresOf = (state: State): number[] => state.bags.map((bag) => sumOf(bag, (tins) => tins));

function passTurn(state: State, referee: Referee<Event>): void {
  Object.assign(state, { turn: (state.turn + 1) % state.bags.length, opened: 0, braced: false });
  referee.endTurn();
}

const open: Verb<State, View, Event, null> = {
  name: 'open',
  title: message('open'),
  summary: message('open.summary'),
  choices: (state, seat) => (seat === state.turn ? [null] : []),
  offer: ({ doors }) => ({ label: t('open.label'), detail: t('doors-left', { doors }), rank: 0 }),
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
  refuse: () => message('open.refusal'),
};

const brace: Verb<State, View, Event, null> = {
  name: 'brace',
  title: message('brace'),
  summary: message('brace.summary'),
  choices: (state, seat) => (seat === state.turn && state.opened === 0 ? [null] : []),
  offer: () => ({ label: t('brace.label'), detail: t('brace.detail'), rank: 1 }),
  apply(state, seat, _, referee) {
    Object.assign(state, { braced: true, opened: 1 });
    referee.tell({ kind: 'braced', seat });
  },
  refuse: () => message('brace.refusal'),
};

const stop: Verb<State, View, Event, null> = {
  name: 'stop',
  title: message('stop'),
  summary: message('stop.summary'),
  choices: (state, seat) => (seat === state.turn && state.opened > Number(state.braced) ? [null] : []),
  offer: (view) => ({
    label: t('stop'),
    rank: 2,
    ...(view.doors === 1 && { confirm: t('stop.confirm') }),
  }),
  apply(state, seat, _, referee) {
    referee.tell({ kind: 'stopped', seat });
    passTurn(state, referee);
  },
  refuse: () => message('stop.refusal'),
};

export const lastDoor = defineGame<State, View, Event>({
  id: 'door',
  name: message('name'),
  tagline: message('tagline'),
  credit: message('credit'),
  variants: [
    {
      id: 'standard',
      name: message('standard'),
      summary: message('standard.summary'),
      players: { min: 1, max: 4 },
    },
  ],
  waits: ({ seats }) => (seats === 1 ? 1 : 7),
  saves: { schema },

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

  wording: {
    narrate: (event, names) => t(event.kind, { ...event, who: names(event.seat) }),
    heading: ({ doors }) => t('doors-left', { doors }),
    task: () => t('task'),
    prompt: (view) => t('prompt', { roll: view.opened + 1 }),
    board: (view, names) =>
      view.finds.map((finds, seat) => t('finds', { who: names(seat), finds })).join('\n'),
    hand: ({ bag }) => t('hand', { finds: bag.length, tins: { commas: bag } }),
    dm: ({ bag }) => t('dm', { tins: sumOf(bag, (tins) => tins) }),
    caption: (_, { doors }) => t('caption', { doors }),
    tips: () => [{ id: 'turn', text: t('tip-turn') }],
    ending({ scores = [] }, names) {
      const best = seatsOf(scores.length).filter((seat) => scores[seat] === Math.max(...scores));
      return t('ending', { winners: { and: best.map(names) }, scores: { commas: scores } });
    },
    primer: message('primer'),
    topics: [{ id: 'bracing', title: message('bracing'), text: message('bracing.text') }],
  },
  pictures: async () => (await import('./pictures.ts')).pictures,

  audit: { census, redeal, facts: (state) => ({ 'best score': Math.max(...scoresOf(state)) }) },
});
