import { describe, expect, test } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { begin } from '../../../src/engine/play.ts';
import { quickRandom, secureRandom } from '../../../src/engine/random.ts';
import { optionsOf, setupFor } from '../../../src/engine/setup.ts';
import { cityFaults, stepsFrom } from '../../../src/games/silver/faults/city.ts';
import { silver as ruleset } from '../../../src/games/silver/index.ts';
import { packOn } from '../../../src/games/silver/maps/built-city.ts';
import { buildMap } from '../../../src/games/silver/maps/generator.ts';
import { mapOption } from '../../../src/games/silver/maps/option.ts';
import { EXITS, packOf } from '../../../src/games/silver/pack/index.ts';
import { placeName } from '../../../src/games/silver/wording/names.ts';
import { position } from '../../support/position.ts';
import { city, components, grid, pack, silver } from './city.ts';
import { village } from './village.ts';

const RANDOM = { map: 'random' };
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
/** As the first generator saved it. */
const SAVED =
  '0075n076c643he54h0440745n77357535e449e647035na72qg42ng32c933qe425a52c052ne320e44c252f963g653-0ku2-0iu2020cu208a02e03l02e04a4d20605c207fc280545190hmc180cl6910i4c180aqi140jah13292b1325l23121lg2123gb132l2413201h132j-10116l02251k423lk123ql1122k221s611475124ec1241c124c4124si124bi124pc113a9113k411335113ic113f5113ii113a1113pi1135i113-542ch2ce02703a1n83q70k21i32981870e60c73j60k712e03f16e06h2sb2rh2re07b2c03d32ka1kh2je0842oh2db2ca3oe0n43';

function begun(seed: number) {
  const match = position(silver, { options: RANDOM, seed });
  match.play(0, 'pick soldier');
  return match;
}

describe('a random city', () => {
  test.each([
    ['the first edition', pack],
    ['a village', packOf(village, 'village')],
  ])("of %s has its buildings and sites, passes a pack's checks and has no exit near", (_, drawn) => {
    const maps = SEEDS.map((seed) => buildMap(drawn, quickRandom(seed)));
    expect(new Set(maps).size).toBe(SEEDS.length);
    for (const map of maps) {
      const built = packOn(drawn, map).city;
      expect(built.key).toBe(map);
      expect(cityFaults(built, drawn.tokenDeck.length)).toEqual([]);
      expect(built.buildings.map(({ key }) => key)).toEqual(drawn.city.buildings.map(({ key }) => key));
      expect(built.sites.length).toBeGreaterThanOrEqual(Math.floor(drawn.city.sites.length * 0.75));
      for (const exit of EXITS) expect(stepsFrom(built, built.exits[exit], false)(built.starts[0])).toBeGreaterThanOrEqual(10);
    }
  });

  test('is the same for the same seed, or older exports would not verify: a change needs a new rulesVersion', () => {
    expect(buildMap(pack, quickRandom(1))).toBe(SAVED);
  });

  test('is read from the saved text alone', () => {
    const built = packOn(pack, SAVED).city;
    expect({
      starts: built.starts.map(grid.name),
      exits: EXITS.map((exit) => grid.name(built.exits[exit][0])),
      sites: built.sites.map(([cell]) => grid.name(cell)),
      doors: built.helipad.doors.map(({ outside }) => grid.name(outside)),
      streets: [0, built.streets.length - 1].map((index) => word(built.streets[index].name)),
    }).toMatchInlineSnapshot(`
      {
        "doors": [
          "F6",
        ],
        "exits": [
          "B1",
          "AA22",
          "C21",
        ],
        "sites": [
          "M5",
          "H6",
          "AC7",
          "B13",
          "O13",
          "L19",
          "AC19",
        ],
        "starts": [
          "V2",
          "W2",
          "V1",
          "W1",
        ],
        "streets": [
          "Harbour Road",
          "Cinema Yard",
        ],
      }
    `);
  });

  test('costs one word of the secret seed, on which no other luck depends', () => {
    const seed = 'ab'.repeat(32);
    const [random, skipped] = [secureRandom(seed), secureRandom(seed, 1)];
    const built = begin(silver, setupFor(silver, 'standard', 4, RANDOM), random).state;
    const drawn = begin(silver, setupFor(silver, 'standard', 4), skipped).state;
    expect(built.position.map).toBe(buildMap(pack, quickRandom(secureRandom(seed).die(2 ** 32))));
    expect(random.counter()).toBe(skipped.counter());
    for (const deck of ['infection', 'indoor', 'looting', 'events', 'exits'])
      expect(built.piles[deck]).toEqual(drawn.piles[deck]);
  });

  test('leaves no trace in a game on the fixed map', () => {
    const { state, events } = begin(silver, setupFor(silver, 'standard', 2), quickRandom(1));
    expect(JSON.stringify([state, events])).not.toContain('"map"');
  });

  test('is saved with the game, and a damaged one does not load', () => {
    const { state } = begun(1);
    const { schema } = ruleset.make(components, 'restarted').saves;
    expect(schema.parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    for (const map of ['', state.position.map.slice(0, -3), `${state.position.map}!`, 'zzzz-0000---'])
      expect(schema.safeParse({ ...state, position: { ...state.position, map } }).success).toBe(false);
  });

  test("names its own streets in the news, not the drawn city's", () => {
    const match = begun(1);
    const walk = match.moves(0).find((move) => move.startsWith('move'));
    match.play(0, walk);
    const { cell } = match.state.position.players[0];
    const place = placeName(packOn(pack, match.state.position.map), cell);
    expect(place).not.toBe(placeName(pack, cell));
    expect(match.story()).toContain(place);
    expect(match.news().map(({ text }) => text)).toContainEqual(expect.stringContaining(place));
  });

  test('is not offered for a scenario that names cells, or where the buildings would not fit', () => {
    const offered = (game, variant) => optionsOf(game, variant).some(({ id }) => id === 'map');
    const game = ruleset.make(village, 'village');
    expect(game.variants.filter(({ id }) => offered(game, id)).map(({ id }) => id)).toEqual([
      'flight',
      'rescue',
    ]);
    const cramped = { ...city, buildings: [...city.buildings, ...city.buildings] };
    expect(mapOption({ ...pack, city: cramped }).variants).toEqual([]);
  });
});
