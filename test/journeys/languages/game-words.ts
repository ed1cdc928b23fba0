import {
  checkLayout,
  checkScreens,
  checkOffers,
  descriptionFaults,
  pagesOf,
} from '../../../src/contract/index.ts';
import { controlsIn, seatsOf, type Game, type Setup } from '../../../src/engine/index.ts';
import { legalMoves, offeredMoves } from '../../../src/engine/moves.ts';
import { begin, check, heardBy, play, privateEvents } from '../../../src/engine/play.ts';
import { pick, quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { typedFor, word } from '../../../src/language/index.ts';

export const names = (seat: number) => `Я${seat}`;

/** What went wrong, beside what was said. */
type Said = Parameters<typeof word>[0] | Error | undefined;

function faultOf(check: () => void): Error | undefined {
  try {
    return void check();
  } catch (error) {
    return error as Error;
  }
}

/** A move may be typed with its verb in the reader's language. */
function* typingFaults(game: Game, state: unknown, seat: number, moves: ReturnType<typeof offeredMoves>) {
  for (const { verb, args, text, confirm } of moves
    .filter((move, index) => move.verb !== moves[index - 1]?.verb)
    .slice(0, 6)) {
    const [own] = typedFor(verb);
    const typed = [own, ...args].join(' ');
    if (own && !confirm && check(game, state, { seat, text: typed }).move !== text)
      yield new Error(`"${typed}" is not read as ${text}`);
  }
}

function* fixedWords({
  name,
  tagline,
  credit,
  variants,
  options,
  verbs,
  standingOrders,
  wording,
  computerNames = [],
  pack,
}: Game) {
  const described = [...variants, ...options, ...verbs];
  // A parameter's examples are the pack's ids, which are typed alike in every language.
  const isId = (typed: string) => pack?.sealed.json.includes(`"${typed}":{"`);
  for (const { summary } of verbs.flatMap(({ parameters = [] }) => parameters))
    yield word(summary).replace(/[a-z][a-z0-9-]*/g, (typed) => (isId(typed) ? '' : typed));
  yield* [
    name,
    tagline,
    credit,
    wording.primer,
    ...computerNames,
    ...described.map(({ summary }) => summary),
  ];
  yield* [...variants, ...options.flatMap((option) => [option, ...(option.choices ?? [])])].map(
    (one) => one.name,
  );
  yield* [...verbs.map(({ title }) => title), ...standingOrders.map(({ label }) => label)];
  yield* wording.topics.flatMap(({ title, text }) => [title, text]);
}

/** All that a seat is shown in a position. */
function* wordsAt(game: Game, state: unknown, seat: number, events: readonly unknown[]) {
  const { wording, plans } = game;
  const view = game.view(state, seat);
  const moves = offeredMoves(game, state, seat, names);
  yield* [wording.heading(view), wording.prompt(view, names), wording.danger?.(view, names)];
  yield* [wording.board(view, names), wording.hand(view, names)];
  yield* (['board', 'panel', 'hand'] as const).map((scene) => wording.caption(scene, view, names));
  const map = game.mapOf?.(state);
  yield* [...wording.tips(view, events), ...wording.news(events, names, seat, map)].map(({ text }) => text);
  yield* moves.flatMap(({ label, detail, group, confirm }) => [label, detail, group, confirm]);
  for (const { layout } of game.layout && moves.length > 0
    ? pagesOf(game, { view, moves, names }).values()
    : []) {
    yield* [layout.prompt, ...layout.rows.map((row) => row.menu)];
    yield* controlsIn(layout).flatMap(({ label, detail, why }) => [label, detail, why]);
  }
  yield faultOf(() => checkScreens(game, { state, events: [] }, seat));
  yield faultOf(() => checkOffers(moves));
  yield faultOf(() => checkLayout(game, { view, moves, names }));
  yield* typingFaults(game, state, seat, moves);
  for (const { id, label } of plans?.available(view) ?? []) yield* [label, plans.obstacle?.(id, view)];
  yield plans?.recap?.(events, seat, names, map);
  for (const { name } of game.verbs) yield check(game, state, { seat, text: `${name} 99` }).reason;
}

/** Plays one game, mostly as the computer would, and draws it now and then. */
async function* wordsOfGame(game: Game, setup: Setup): AsyncGenerator<Said> {
  const { wording } = game;
  const random = quickRandom(setup.seats);
  const pictures = await game.pictures?.();
  const everyone = seatsOf(setup.seats).map(names);
  let step = begin(game, setup, random);
  const history = [...step.events];
  const map = game.mapOf?.(step.state);
  for (let made = 0; !game.outcome(step.state); made++) {
    const { state } = step;
    const [{ seat, question }] = game.waiting(state);
    const view = game.view(state, seat);
    const legal = legalMoves(game, state, seat);
    const events = heardBy(seat, history.slice(-30));
    yield wording.task(question);
    if (made % 23 < 2 && made < 140) yield* wordsAt(game, state, seat, events);
    if (made === 2 || (made === 40 && setup.variant === game.variants[0].id)) {
      const moves = offeredMoves(game, state, seat, names).map((move, index) => ({
        ...move,
        shown: index < 4,
      }));
      for (const scene of ['board', 'panel', 'hand'])
        pictures?.[scene]({ view, events, names: everyone, moves });
    }
    const { text } =
      random.below(6) === 0
        ? pick(random, legal)
        : (game.levels?.normal.play ?? game.computer)(view, legal, random);
    if (made % 7 === 0) yield wording.hint?.(view, text)?.reason;
    ({ step } = play(game, state, { seat, text, random }));
    history.push(...step.events);
    yield* step.events.map(({ event }) => wording.narrate(event, names, map));
    yield* wording.news(heardBy(seat, step.events), names, seat, map).map((news) => news.text);
    const [after, secrets] = [game.view(step.state, seat), privateEvents(seat, step.events)];
    if (secrets.length > 0 && game.callsForDm(after, secrets)) yield wording.dm(after, secrets, names);
  }
  const view = game.view(step.state, 'spectator');
  yield* [wording.ending(view, names), wording.caption('ending', view, names), wording.board(view, names)];
  pictures?.ending?.({ view, events: history.map(({ event }) => event), names: everyone, moves: [] });
  yield faultOf(() => checkScreens(game, step, 'spectator'));
  pictures?.cover();
}

/** Each variant, and a full table at chat pace. Gives all that was said, and whatever broke one of Discord's limits. */
export async function allWordsOf(game: Game): Promise<{ said: string[]; faults: string[] }> {
  const all: Said[] = [...fixedWords(game), ...descriptionFaults(game)];
  const [first] = game.variants;
  const setups = [
    ...game.variants.map(({ id, players }) =>
      setupFor(game, id, Math.max(players.min, Math.min(2, players.max))),
    ),
    setupFor(game, first.id, Math.min(3, first.players.max), { pace: 'chat' }),
  ];
  for (const setup of setups) for await (const text of wordsOfGame(game, setup)) all.push(text);
  return {
    said: all.flatMap((text) =>
      text === undefined || text instanceof Error ? [] : word(text, { seat: names }),
    ),
    faults: [...new Set(all.flatMap((fault) => (fault instanceof Error ? fault.message : [])))],
  };
}
