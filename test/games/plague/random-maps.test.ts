import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { begin } from '../../../src/engine/play.ts';
import { quickRandom, secureRandom } from '../../../src/engine/random.ts';
import { optionsOf, setupFor } from '../../../src/engine/setup.ts';
import { plague as ruleset } from '../../../src/games/plague/index.ts';
import { buildMap } from '../../../src/games/plague/maps/generator.ts';
import { journeysOf } from '../../../src/games/plague/maps/journeys.ts';
import { makePack } from '../../../src/games/plague/pack/index.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';
import { position } from '../../support/position.ts';
import { components as firstEdition } from './scene.ts';

const RANDOM = { map: 'random' };
const SEEDS = [1, 2, 3, 4, 5, 6];

const game = builtIn(ruleset);
const components = builtInComponents(ruleset);
const pack = makePack(components, 'newest');

/** The first edition never changes, so only a change to the generator can change its random houses. */
function frozenPack() {
  const frozen = structuredClone(firstEdition);
  for (const house of Object.values(frozen.houses)) house.random = { hall: 'hall' };
  frozen.openings['front-door'].faces = 'west';
  frozen.openings['back-door'].faces = 'east';
  frozen.openings['south-window'].faces = 'south';
  return makePack(frozen, 'frozen');
}

/** As the first generator saved it. */
const saved = (variant: string) =>
  readFileSync(new URL(`built/${variant}.txt`, import.meta.url), 'utf8').trimEnd();

describe.each(['square', 'hex'])('a random %s house', (variant) => {
  const { house } = pack.settings.get(variant);
  const maps = SEEDS.map((seed) => buildMap(pack, house, quickRandom(seed)));
  const estates = maps.map((map) => pack.estateOn(house, map));

  it('is new for each seed, and a pack could hold it with no fault', () => {
    expect(new Set(estates.map(({ key }) => key)).size).toBe(SEEDS.length);
    const houses = estates.map(({ openings, grid }, index) => [
      `built-${index}`,
      {
        ...components.houses[variant],
        map: maps[index].split('\n').slice(1),
        openings: Object.fromEntries(openings.map(({ id, inside }) => [id, grid.name(inside)])),
      },
    ]);
    expect(ruleset.faults({ ...components, houses: Object.fromEntries(houses) })).toEqual([]);
  });

  it('has all that the drawn one has, about as much walking, and the car no short dash away', () => {
    const contents = ({ places, rooms, map }) => ({
      ids: [...places, ...rooms].map(({ id }) => id).sort(),
      furniture: map.cellsWhere(({ kind }) => kind === 'furniture').length,
    });
    for (const estate of estates) {
      expect(contents(estate)).toEqual(contents(house.estate));
      const { toCar, outward, allErrands } = journeysOf(estate);
      expect(outward / journeysOf(house.estate).outward).toBeLessThanOrEqual(1.05);
      expect(toCar).toBeGreaterThanOrEqual(6);
      expect(Math.abs(allErrands / journeysOf(house.estate).allErrands - 1)).toBeLessThanOrEqual(0.1);
    }
  });

  it('is the same for the same seed, or older exports would not verify: a change needs a new rulesVersion', () => {
    const frozen = frozenPack();
    expect(buildMap(frozen, frozen.settings.get(variant).house, quickRandom(1))).toBe(saved(variant));
  });

  it('is read from the saved text alone', () => {
    const frozen = frozenPack();
    const { grid, openings, sites } = frozen.estateOn(frozen.settings.get(variant).house, saved(variant));
    const door = openings.find(({ id }) => id === 'front-door');
    const desk = sites.find(({ id }) => id === 'desk');
    expect([door.inside, desk.cell].map(grid.name)).toEqual(
      { square: ['E10', 'F7'], hex: ['E14', 'L7'] }[variant],
    );
  });

  it('costs one word of the secret seed, on which no other luck depends', () => {
    const seed = 'ab'.repeat(32);
    const [random, skipped] = [secureRandom(seed), secureRandom(seed, 1)];
    const built = begin(game, setupFor(game, variant, 4, RANDOM), random).state;
    const drawn = begin(game, setupFor(game, variant, 4), skipped).state;
    expect(built.position.map).toBe(buildMap(pack, house, quickRandom(secureRandom(seed).die(2 ** 32))));
    expect(random.counter()).toBe(skipped.counter());
    expect([built.deck, built.hiding]).toEqual([drawn.deck, drawn.hiding]);
  });

  it('leaves no trace in a game on the fixed map', () => {
    const { state, events } = begin(game, setupFor(game, variant, 2), quickRandom(1));
    expect(JSON.stringify([state, events])).not.toContain('"map"');
  });

  it('is saved with the game, and a damaged one does not load', () => {
    const { state } = position(game, { variant, options: RANDOM });
    const later = ruleset.make(components, 'restarted');
    const board = (from, shown) => from.wording.board(from.view(shown, 0), String);
    expect(board(later, later.saves.schema.parse(JSON.parse(JSON.stringify(state))))).toBe(
      board(game, state),
    );
    const { map } = state.position;
    const damaged = [
      '',
      map.slice(0, -3),
      `${map}!`,
      map.replace('front-door', 'x'),
      map.replace(/\n.*\n.*$/, ''),
    ];
    for (const text of damaged) {
      const { error } = later.saves.schema.safeParse({
        ...state,
        position: { ...state.position, map: text },
      });
      expect(error.issues).toMatchObject([{ path: ['position', 'map'] }]);
    }
  });
});

it('is a house rule, offered only for a house that asks for it and never for a scenario', () => {
  const changed = structuredClone(components);
  delete changed.houses.hex.random;
  const { name, summary } = changed.houses.square;
  const scenarios = { drill: { name, summary, players: { min: 2, max: 2 } } };
  const other = ruleset.make(ruleset.schema.parse({ ...changed, scenarios }), 'other');
  const offers = other.variants.map(({ id }) => optionsOf(other, id).find((option) => option.id === 'map'));
  expect(offers).toMatchObject([{ houseRule: true }, undefined, undefined]);
});
