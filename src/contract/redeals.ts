import assert from 'node:assert/strict';
import { copy } from '../engine/copy.ts';
import type { Game } from '../engine/game.ts';
import type { Random } from '../engine/random.ts';
import type { Viewer } from '../engine/seat.ts';
import { differingParts, partAt, pilesIn, type Path } from './state-parts.ts';

/** A fair redeal that moves something one time in fifty fails to in this many less than once in 10^8. */
const REDEAL_LIMIT = 1000;
const TWINS_SEARCHED = 16;

/** The same position, but for everything that the viewer cannot know. */
export function twinOf(game: Game, state: unknown, viewer: Viewer, random: Random): unknown {
  const twin = copy(state);
  game.audit.redeal(twin, viewer, random);
  return twin;
}

/**
 * Each part that a redeal can change, with a twin in which it did. A hand that holds the likeliest card comes
 * out of most redeals as it went in.
 */
export function redealtParts(
  game: Game,
  state: unknown,
  viewer: Viewer,
  random: Random,
): { path: Path; twin: unknown }[] {
  const parts = new Map<string, { path: Path; twin: unknown }>();
  for (let count = 0; count < TWINS_SEARCHED; count++) {
    const twin = twinOf(game, state, viewer, random);
    for (const path of differingParts(state, twin))
      if (!parts.has(path.join())) parts.set(path.join(), { path, twin });
  }
  return [...parts.values()];
}

/** Something about a state that a viewer may not know. */
interface Fact {
  readonly name: string;
  readonly read: (state: unknown) => string | undefined;
}

const valueAt = (path: Path): Fact => ({
  name: path.join('.'),
  read: (state) => JSON.stringify(partAt(state, path)),
});

const itemsAt = (state: unknown, path: Path): string[] => {
  const part = partAt(state, path);
  return Array.isArray(part) ? part.map((item) => JSON.stringify(item)) : [];
};

/** Of a list, both each item and what it holds in all: shuffling a hand does not deal it afresh. */
function factsAt(state: unknown, path: Path): Fact[] {
  const items = itemsAt(state, path);
  if (items.length === 0) return [valueAt(path)];
  return [
    { name: `what ${path.join('.')} holds`, read: (other) => itemsAt(other, path).sort().join() },
    ...items.map((_, index) => valueAt([...path, String(index)])),
  ];
}

function assertRedealt(
  game: Game,
  state: unknown,
  viewer: Viewer,
  facts: readonly Fact[],
  random: Random,
): void {
  const distinct = new Map(facts.map((fact) => [fact.name, fact]));
  let unmoved = [...distinct.values()].map((fact) => ({ ...fact, actual: fact.read(state) }));
  for (let count = 0; count < REDEAL_LIMIT && unmoved.length > 0; count++) {
    const twin = twinOf(game, state, viewer, random);
    unmoved = unmoved.filter(({ read, actual }) => read(twin) === actual);
  }
  const [first] = unmoved;
  if (first) assert.fail(`a redeal for ${viewer} never changes ${first.name}, which is hidden from them`);
}

/** Where a move or a set-up led, and where else it could have led for all that one viewer can tell. */
interface Fork {
  /** Nothing, for a set-up. */
  readonly before: unknown;
  readonly after: unknown;
  readonly others: readonly unknown[];
}

/**
 * Whatever differs between them is hidden from the viewer, so a redeal must be able to change it.
 * Only what the move wrote is tried, which judges each secret as it comes into being or changes place.
 */
export function checkSecretsRedealt(game: Game, fork: Fork, viewer: Viewer, random: Random): void {
  const { before, after, others } = fork;
  const facts = others.flatMap((other) =>
    differingParts(after, other)
      .filter((path) => valueAt(path).read(before) !== valueAt(path).read(after))
      .flatMap((path) => factsAt(after, path))
      .filter(({ read }) => read(after) !== read(other) && read(after) !== read(before)),
  );
  assertRedealt(game, after, viewer, facts, random);
}

/** For a spectator, who has peeked at none, each pile that holds two different cards must get shuffled. */
export function checkPilesRedealt(game: Game, state: unknown, random: Random): void {
  const mixed = pilesIn(state).filter((path) => new Set(itemsAt(state, path)).size > 1);
  assertRedealt(game, state, 'spectator', mixed.map(valueAt), random);
}
