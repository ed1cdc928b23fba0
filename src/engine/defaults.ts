import { message, t } from '../language/index.ts';
import type { Audit, Game } from './game.ts';
import { pick } from './random.ts';
import type { Wording } from './wording.ts';

type Optional<T, Keys extends keyof T> = Omit<T, Keys> & Partial<Pick<T, Keys>>;

type WordingDefinition<View, Event> = Optional<
  Wording<View, Event>,
  'news' | 'task' | 'prompt' | 'hand' | 'dm' | 'caption' | 'tips' | 'topics'
>;

/** What a game must say for itself. The rest has a default. */
export interface GameDefinition<State, View, Event> extends Optional<
  Omit<Game<State, View, Event>, 'saves' | 'wording' | 'audit'>,
  'credit' | 'options' | 'rulesVersion' | 'computer' | 'standingOrders' | 'callsForDm'
> {
  readonly saves: Optional<Game<State, View, Event>['saves'], 'version'>;
  readonly wording: WordingDefinition<View, Event>;
  readonly audit: Optional<Audit<State, Event>, 'facts'>;
}

function completeWording<View, Event>(given: WordingDefinition<View, Event>): Wording<View, Event> {
  const board: Wording<View, Event>['board'] = (view, names) => given.board(view, names);
  return {
    news: (events, names) =>
      events
        .flatMap((event) => given.narrate(event, names) ?? [])
        .map((text) => ({ text, importance: 'notable' })),
    task: () => t('default-task'),
    prompt: board,
    hand: board,
    dm: (_, events, names) => events.flatMap((event) => given.narrate(event, names) ?? []).join('\n'),
    caption: (_, view) => given.heading(view),
    tips: () => [],
    topics: [],
    ...given,
  };
}

/** Fills in what a game leaves out: no options, a computer that plays at random, a DM for every private event. */
export function defineGame<State, View, Event>(
  given: GameDefinition<State, View, Event>,
): Game<State, View, Event> {
  return {
    credit: message('default-credit'),
    options: [],
    rulesVersion: 1,
    computer: (_, moves, random) => pick(random, moves),
    standingOrders: [],
    callsForDm: () => true,
    ...given,
    saves: { version: 1, ...given.saves },
    wording: completeWording(given.wording),
    audit: { facts: () => ({}), ...given.audit },
  };
}
