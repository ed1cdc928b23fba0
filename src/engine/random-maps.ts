import type { Chance } from './chance.ts';
import type { Baseline, Game, Plans, Setup } from './game.ts';
import { at } from './lists.ts';
import { quickRandom, type Random } from './random.ts';
import type { Reviewer } from './review/reviewer.ts';
import type { Verb } from './verb.ts';
import type { Wording } from './wording.ts';

/** A map is public text, in a form that is the game's own. Undefined stands for the fixed map. */
export interface RandomMaps<State, View, Event> {
  readonly build: (random: Random) => string | undefined;
  /** The same game on another map, which its `setup` puts in the state. Called for every use, so it keeps them. */
  readonly gameOn: (map: string) => Game<State, View, Event>;
  readonly inState: (state: State) => string | undefined;
  readonly inView: (view: View) => string | undefined;
}

/** Finds the game that is played on the map of a state or a view. */
interface Games<S, V, E> {
  readonly fixed: Game<S, V, E>;
  readonly on: (map: string | undefined) => Game<S, V, E>;
  readonly of: (state: S) => Game<S, V, E>;
  readonly seenIn: (view: V) => Game<S, V, E>;
}

const MAP_SEEDS = 2 ** 32;

export function hasRandomMap({ options }: Setup): boolean {
  return options.map === 'random';
}

/** A map follows from one open roll, so it tells nothing of the game's other luck. */
export function mapRandom(chance: Chance): Random {
  return quickRandom(chance.roll('map', MAP_SEEDS, 'all'));
}

function verbsOf<S, V, E>({ fixed, of, seenIn }: Games<S, V, E>): Verb<S, V, E>[] {
  return fixed.verbs.map((verb, index) => {
    const own = ({ verbs }: Game<S, V, E>): Verb<S, V, E> => at(verbs, index);
    return {
      ...verb,
      choices: (state, seat) => own(of(state)).choices(state, seat),
      offer: (view, choice, names) => own(seenIn(view)).offer(view, choice, names),
      apply: (state, seat, choice, referee) => own(of(state)).apply(state, seat, choice, referee),
      synonyms: (view) => own(seenIn(view)).synonyms?.(view) ?? [],
      ...(verb.refuse && { refuse: (view, args) => present(own(seenIn(view)).refuse?.(view, args)) }),
    };
  });
}

/** For a member that the game has on its fixed map, and so on every map. */
function present<Member>(member: Member | undefined): Member {
  if (member === undefined) throw new TypeError('A game must have the same members on every map');
  return member;
}

function wordingOf<S, V, E>({ fixed, on, seenIn }: Games<S, V, E>): Wording<V, E> {
  return {
    ...fixed.wording,
    narrate: (event, names, map) => on(map).wording.narrate(event, names),
    news: (events, names, reader, map) => on(map).wording.news(events, names, reader),
    heading: (view) => seenIn(view).wording.heading(view),
    prompt: (view, names) => seenIn(view).wording.prompt(view, names),
    hint: (view, chosen) => seenIn(view).wording.hint?.(view, chosen),
    danger: (view, names) => seenIn(view).wording.danger?.(view, names),
    board: (view, names) => seenIn(view).wording.board(view, names),
    hand: (view, names) => seenIn(view).wording.hand(view, names),
    dm: (view, events, names) => seenIn(view).wording.dm(view, events, names),
    caption: (scene, view, names) => seenIn(view).wording.caption(scene, view, names),
    tips: (view, events) => seenIn(view).wording.tips(view, events),
    ending: (view, names) => seenIn(view).wording.ending(view, names),
  };
}

function plansOf<S, V, E>({ on, seenIn }: Games<S, V, E>, { question }: Plans<V, E>): Plans<V, E> {
  return {
    question,
    available: (view) => present(seenIn(view).plans).available(view),
    obstacle: (plan, view) => present(seenIn(view).plans).obstacle?.(plan, view),
    recap: (events, seat, names, map) => present(on(map).plans).recap?.(events, seat, names),
    follow: (plan, queued, view, moves) => present(seenIn(view).plans).follow(plan, queued, view, moves),
  };
}

function reviewerOf<S, V, E>({ of, seenIn }: Games<S, V, E>, fixed: Reviewer<S, V, E>): Reviewer<S, V, E> {
  return {
    ...fixed,
    gambles: (past) => present(of(past.before).reviewer).gambles(past),
    stepsOf: (view, move) => present(seenIn(view).reviewer).stepsOf(view, move),
    advise: (decision, random) => present(seenIn(decision.view).reviewer).advise(decision, random),
  };
}

function playersOf<S, V, E>({
  fixed,
  seenIn,
}: Games<S, V, E>): Pick<Game<S, V, E>, 'computer' | 'levels' | 'baselines' | 'standingOrders'> {
  const follow = (find: (game: Game<S, V, E>) => Baseline<V> | undefined): Baseline<V> => ({
    summary: present(find(fixed)).summary,
    play: (view, moves, random) => present(find(seenIn(view))).play(view, moves, random),
  });
  return {
    computer: (view, moves, random) => seenIn(view).computer(view, moves, random),
    levels: fixed.levels && {
      easy: follow(({ levels }) => levels?.easy),
      normal: follow(({ levels }) => levels?.normal),
    },
    baselines:
      fixed.baselines &&
      Object.fromEntries(
        Object.keys(fixed.baselines).map((name) => [name, follow(({ baselines }) => baselines?.[name])]),
      ),
    standingOrders: fixed.standingOrders.map((order, index) => ({
      ...order,
      applies: (view) => at(seenIn(view).standingOrders, index).applies?.(view) ?? true,
      answer: (view, moves) => at(seenIn(view).standingOrders, index).answer(view, moves),
    })),
  };
}

/**
 * Plays a set-up with `map: random` on a map of its own, by handing each call to the game that is made for that
 * map. The schema of `saves` and the pictures find the map for themselves, and `argsOf` is never told it, so
 * every map must name its cells alike.
 */
export function withRandomMaps<S, V, E>(fixed: Game<S, V, E>, maps: RandomMaps<S, V, E>): Game<S, V, E> {
  const on = (map: string | undefined): Game<S, V, E> => (map === undefined ? fixed : maps.gameOn(map));
  const of = (state: S): Game<S, V, E> => on(maps.inState(state));
  const seenIn = (view: V): Game<S, V, E> => on(maps.inView(view));
  const games = { fixed, on, of, seenIn };
  return {
    ...fixed,
    ...playersOf(games),
    setup(setup, referee) {
      if (!hasRandomMap(setup)) return fixed.setup(setup, referee);
      return on(maps.build(mapRandom(referee.chance))).setup(setup, referee);
    },
    mapOf: maps.inState,
    verbs: verbsOf(games),
    layout: fixed.layout && ((input) => seenIn(input.view).layout?.(input)),
    waiting: (state) => of(state).waiting(state),
    view: (state, viewer) => of(state).view(state, viewer),
    outcome: (state) => of(state).outcome(state),
    standIn: fixed.standIn && ((view) => present(seenIn(view).standIn?.(view))),
    plans: fixed.plans && plansOf(games, fixed.plans),
    callsForDm: (view, events) => seenIn(view).callsForDm(view, events),
    wording: wordingOf(games),
    reviewer: fixed.reviewer && reviewerOf(games, fixed.reviewer),
    audit: {
      ...fixed.audit,
      census: (state) => of(state).audit.census(state),
      redeal: (state, viewer, random) => of(state).audit.redeal(state, viewer, random),
      facts: (state) => of(state).audit.facts(state),
      used: (state, events) => of(state).audit.used?.(state, events) ?? [],
    },
  };
}
