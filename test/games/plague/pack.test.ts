import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { gameFrom } from '../../../src/engine/pack/sealing.ts';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { plague as ruleset } from '../../../src/games/plague/index.ts';
import { faultLine, readOwnedPack } from '../../../src/packs/index.ts';
import { inspect } from '../../../src/contract/index.ts';
import { position } from '../../support/position.ts';
import { components, HORDE, house, HUMANS, plague, scene } from './scene.ts';

const reading = readOwnedPack([ruleset], fileURLToPath(new URL('chapel', import.meta.url)));
if (!reading.pack) throw new Error(reading.faults.map(faultLine).join('\n'));
const chapel = gameFrom(ruleset, reading.pack.sealed);

function faultsAfter(change: (pack) => unknown) {
  const changed = structuredClone(components);
  change(changed);
  return ruleset
    .faults(ruleset.schema.parse(changed))
    .map(({ path, message }) => `${path.join('.')}: ${message}`);
}

it('the first edition has no fault', () => expect(ruleset.faults(components)).toEqual([]));

it.each(['square', 'hex'])('the %s house has three doors, five windows and six search places', (id) => {
  const { map, openings, sites } = house(id);
  expect(openings.filter(({ edge }) => map.border(edge) === 'door')).toHaveLength(3);
  expect([openings.length, sites.length]).toEqual([8, 6]);
});

describe('faults', () => {
  it.each([
    ['.|5 K K', '.|5 K 5', 'map.26: The map may have only one larder'],
    ['.|S S l', '. l S l', 'map.12: The house wall has a gap between E7 and F7'],
    ['.|S S l', '.WS S l', 'map.12: The window between E7 and F7 must lead from the house to open ground'],
    ['.|l l T', '.Wl l T', 'map.16: The window at F9 has no name'],
    ['.Wl l l', '.|l l l', 'openings.lounge-window: F8 is not just inside a door or window'],
    ['g g g F F|', 'g g F F g|', 'map.2: Q2 cannot be reached'],
    ['.|k k k k k k|s s s s sW', '.|K k k k k k|s s s s sW', 'map.26: Nobody can stand next to the larder'],
    [': d :', ': : :', 'map: The car needs a door cell on each side'],
    ['= = * .', '= = C .', 'map.28: C15 is part of the car, but is not joined'],
    ['@', '=', 'map: The map needs 5 starting cells'],
    ['= = * .', '= = ? .', 'map.28: Cell C15 cannot be "?"'],
  ])('a map with %j changed to %j', (from, to, fault) => {
    const faults = faultsAfter(
      ({ houses: { square } }) => (square.map = square.map.join('\n').replace(from, to).split('\n')),
    );
    expect(faults).toContainEqual(expect.stringContaining(`houses.square.${fault}`));
  });

  it('are all given at once', () => {
    const faults = faultsAfter((pack) => {
      pack.humans.bram.name = { en: 'Alf' };
      pack.finds.pistol.copies = 2;
      pack.finds.knife.effect = { kind: 'weapon' };
      pack.finds.weapons = pack.finds.bat;
      pack.finds.desk = pack.finds.bat;
      pack.openings.z1 = pack.openings['back-door'];
      pack.furniture.stool = { ...pack.furniture.sofa, mark: 'D' };
      pack.houses.square.zombies.first = 20;
      pack.houses.hex.map = pack.houses.hex.map.slice(0, 5);
    });
    expect(faults.map((fault) => fault.split(':')[0])).toEqual([
      'humans.bram.name',
      'finds.knife.effect',
      'finds.pistol.copies',
      'finds.weapons',
      'sites.desk',
      'openings.z1',
      'furniture.stool.mark',
      'houses.square.zombies.first',
      'houses.hex.map',
    ]);
  });

  it('include a map that is too long to put in words', () => {
    const faults = faultsAfter(({ houses: { hex } }) => {
      hex.map = [
        ...hex.map,
        ...[2, 0, 2, 0, 2].flatMap((indent) => ['', ' '.repeat(indent) + '*   '.repeat(19)]),
      ];
    });
    expect(faults).toEqual([expect.stringContaining('houses.hex.map: In words')]);
  });

  it.each([
    [{ house: 'shed' }, 'house: The pack has no house'],
    [{ zombies: ['A7'] }, 'zombies.0: Another figure starts at A7'],
    [{ humans: { ada: { at: 'F7' } } }, 'humans.ada.at: F7 is not a cell that a figure can stand on'],
    [{ humans: { zed: { at: 'A1' } } }, 'humans.zed: The pack has no human'],
    [{ humans: { ada: { at: 'A1', lives: 0 } } }, 'humans: At least one human must be conscious'],
    [{ humans: { ada: { at: 'A1', items: ['axe', 'bat'] } } }, 'humans.ada.items: A human keeps one weapon'],
    [{ humans: { ada: { at: 'A1', items: ['smash'] } } }, 'humans.ada.items: Nobody can hold an event'],
    [{ humans: { ada: { at: 'A1', items: ['keys'] } } }, 'humans.ada.items: Only a house on hexes has Keys'],
    [{ top: ['axe', 'axe'] }, 'top: The scenario takes 2 of "axe", and there are 1'],
    [{ barricades: ['hatch'] }, 'barricades.0: This house has no "hatch"'],
    [{ house: 'hex', searched: Object.keys(components.sites) }, 'searched: The Keys could never be found'],
  ])('a scenario that starts from %j', (start, fault) => {
    const { name, summary } = components.houses.hex;
    const faults = faultsAfter(
      (pack) => (pack.scenarios.trial = { name, summary, players: { min: 2, max: 2 }, start }),
    );
    expect(faults).toEqual([expect.stringContaining(`scenarios.trial.start.${fault}`)]);
  });
});

it.each(['square', 'hex'])('with every id renamed, the computer plays the same %s game', (variant) => {
  const { humans, finds, rooms, sites, furniture, openings } = components;
  const ids = [humans, finds, rooms, sites, furniture, openings].flatMap(Object.keys);
  const renamed = (value: unknown) =>
    JSON.stringify(value).replace(/(?<!"(?:kind|icon|en|by|origin)":)"([\w-]+)"/g, (all, id) =>
      ids.includes(id) ? `"x${id}"` : all,
    );
  const [before, after] = [plague, ruleset.make(JSON.parse(renamed(components)), 'renamed')].map(
    (game) =>
      playout(game, setupFor(game, variant, 3), 4, (seat) => (seat === 1 ? 'normal' : 'computer')).events,
  );
  expect(JSON.stringify(after)).toBe(renamed(before));
  expect(after).not.toEqual(before);
});

it('a save that names what its pack lacks is refused', () => {
  const { state } = scene('square', { ada: { items: ['tea'] } });
  expect(plague.saves.schema.safeParse(state).error.issues).toMatchObject([
    { path: ['position', 'humans', 0, 'items', 0] },
  ]);
  expect(chapel.saves.schema.parse(state)).toEqual(state);
});

describe('another pack', () => {
  it('has a variant for each house and scenario', () => {
    expect(chapel.variants.map(({ id }) => id)).toEqual(['square', 'hex', 'chapel', 'last-dash', 'vigil']);
  });

  it('gives its own components as examples in the verbs', () => {
    const { ada, ...humans } = components.humans;
    const { finds } = components;
    const other = ruleset.make(
      {
        ...components,
        humans: { zoe: { ...ada, name: 'Zoe' }, ...humans },
        finds: { salve: finds.bandage, ...finds },
      },
      'other',
    );
    const summaries = other.verbs
      .find(({ name }) => name === 'drop')
      .parameters.map(({ summary }) => word(summary));
    expect(summaries).toEqual(['The human who acts, such as Zoe', 'An item, such as salve']);
  });

  it('words its cards and rules from their figures', () => {
    const page = (id: string) => word(chapel.wording.topics.find((topic) => topic.id === id).text);
    expect(page('stench')).toBe('Every zombie has 3 actions on their next turn. The deck has 2 copies.');
    expect(page('eureka')).toContain('Draw 3 more finds.');
    expect(page('editions')).toContain('**Chapel:** 3 places. 5 zombies, then 3 a round');
    expect(word(chapel.wording.primer)).toContain('after round 12');
  });

  it("loses every copy of the zombies' cards when they advance", () => {
    const match = position(chapel, { variant: 'chapel', options: { zombie: '0' } });
    match.state.position.pending = ['smash', 'stench', 'planks', 'stench', 'smash'];
    match.play(HUMANS, 'end');
    match.play(HORDE, 'advance');
    expect(match.state.position.pending).toEqual(['planks']);
  });

  it.each([
    ['chapel', 'computer'],
    ['vigil', 'random'],
    ['last-dash', 'random'],
  ] as const)('keeps the invariants in %s under %s play', (variant, player) => {
    expect(
      inspect(chapel, { setup: setupFor(chapel, variant, 2), seed: 3, player, every: 60 }).moves,
    ).toBeGreaterThan(2);
  });

  it('starts a scenario as written, and scores it', () => {
    const match = position(chapel, { variant: 'last-dash' });
    expect(match.state.deck.faceDown.slice(-2)).toEqual(['bat', 'tea']);
    expect(match.state.deck.faceDown).not.toContain('axe');
    expect(chapel.wording.heading(match.view(0))).toBe('Round 1 of 3');
    match.play(0, 'attack cleo z1', [4]);
    match.play(0, 'lift cleo ada');
    match.play(0, 'board cleo');
    match.play(0, 'start cleo', [6]);
    expect(match.outcome()).toMatchObject({ winners: [0], score: 2 * 10 + 2 + 3 + 2 * 100 });
  });

  it('ends a scenario with its last turn', () => {
    const match = position(chapel, { variant: 'vigil', options: { zombie: '0' } });
    for (const round of [1, 2]) {
      expect([match.state.position.round, match.outcome()]).toEqual([round, undefined]);
      match.play(HUMANS, 'end');
      match.play(HORDE, 'advance');
    }
    expect(match.state.position.ending).toBe('overrun');
  });
});
