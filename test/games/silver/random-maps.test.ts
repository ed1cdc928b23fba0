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
  'l093ac634c43af635573q743ic43e6544f43oc660c3358720542003330330842q542e052l5457053e3520f43if43-0ku2-0iu2020au207j02c09ga2a01c02c05ma2a0003e2038a2a06j3b204p3190f60150d43190h07510cc5910b3a150ec2910gqi140jm9132iph1329c7312782132j-s0116032251k423lk123ql1122k2218h213g2113mh214e51145a124bi124qa124la1246i124hc113gf113o311354113me11394113s3113-r22l13sc0rh2dc0ad3750b61eh2fg1a22b111h25h27g1kc0id3lg1kh2a92150292r50f12h307d1s92q831c0122422511l73g92';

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
      for (const exit of EXITS)
        expect(stepsFrom(built, built.exits[exit], false)(built.starts[0])).toBeGreaterThanOrEqual(10);
    }
  });

  test('is the same for the same seed, or older exports would not verify: a change needs a new rulesVersion', () => {
    expect(buildMap(pack, quickRandom(1))).toBe(
      'b064fe54a94343540945f953m954p453j453mf83r9340g82ae420332j053ag4249424c420532p05300425042b562-0ku2-0iu20207u205k72d01902900872d08h0290302b10e0ea206kda2098ce204h3d10he7170bo0140co3160g32170dec180a4b610i94a10f40131l2i140j923120jf3121342123ka3126nc1326pc1326s7132a-f011607225pk4237k1232l112qk22147123c41138g213f7123eg114e911493214kh214l31146b114si124i61133e1133i113-g11e32of0mg3mb3o90841530gh2ff3ja1fa3b90cb2j13n11q22p03l62k406h2be0ch26905d2212712e62f50sc2130s62r401621d2',
    );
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
          "U2",
          "AB4",
        ],
        "exits": [
          "AC1",
          "AA22",
          "C21",
        ],
        "sites": [
          "O6",
          "F11",
          "V11",
          "AA11",
          "W18",
          "G19",
          "L19",
        ],
        "starts": [
          "A5",
          "B5",
          "A4",
          "B4",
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

  test.each(SEEDS)('turns nothing over before anyone has moved (seed %i)', (seed) => {
    const { sites, exits } = begun(seed).state.position;
    expect([...sites, ...EXITS.map((exit) => exits[exit].card)].filter(Boolean)).toEqual([]);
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
