import { describe, expect, it } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { playout } from '../../../src/engine/playout.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { hide as ruleset } from '../../../src/games/hide/index.ts';
import { packOf } from '../../../src/games/hide/pack/index.ts';
import { loseChance } from '../../../src/games/hide/rules/odds.ts';
import { stanceOf } from '../../../src/games/hide/rules/stance.ts';
import { position } from '../../support/position.ts';
import { components, hide } from './first-edition.ts';
import { edited, gameOf, scenario, ship } from './other-packs.ts';

const faultsAt = (changes) => ruleset.faults(edited(changes)).map(({ path }) => path.join('.'));
const without = (key, test) =>
  Object.fromEntries(
    Object.entries(components[key]).flatMap(([id, card]) => (test(card) ? [[id, { copies: 0 }]] : [])),
  );

describe('a pack', () => {
  it('may be quite unlike the first edition', () => {
    expect([components, ship].flatMap((each) => ruleset.faults(each))).toEqual([]);
  });

  it('plays the same game with every id renamed', () => {
    const lists = ['survivorCards', 'zombieCards', 'lootCards', 'fightCards', 'characters'];
    const rename = (list) => Object.fromEntries(Object.entries(list).map(([id, card]) => [`zz${id}`, card]));
    const renamed = gameOf({
      ...components,
      ...Object.fromEntries(lists.map((key) => [key, rename(components[key])])),
    });
    for (let seed = 1; seed <= 24; seed++) {
      const setup = setupFor(hide, 'standard', 1 + (seed % 6), { pace: seed > 12 ? 'quick' : 'printed' });
      const [ours, theirs] = [hide, renamed].map((game) =>
        JSON.stringify(playout(game, setup, seed, () => 'computer')),
      );
      expect(theirs).toContain('"zz');
      expect(theirs.replaceAll('"zz', '"')).toBe(ours);
    }
  });

  it("refuses another pack's state", () => {
    const { state } = position(hide, { players: 2 });
    const opens = (change) => {
      const changed = structuredClone(state);
      change(changed);
      return hide.saves.schema.safeParse(changed).success;
    };
    expect(opens(() => undefined)).toBe(true);
    expect(opens(({ position }) => position.players[0].loot.push('gold'))).toBe(false);
    expect(opens(({ secrets }) => secrets[0].drawn.push('soap'))).toBe(false);
    expect(opens(({ boxed }) => boxed.faceDown.push('rat'))).toBe(false);
    expect(opens(({ position }) => (position.scenario = 'mutiny'))).toBe(false);
  });

  it('gives gear its own figures, and only the strongest of a kind counts', () => {
    expect(stanceOf(packOf(ship), ['hold'], ['socks', 'slippers', 'lantern', 'hook'])).toMatchObject({
      noise: 6,
      loot: 13,
      flips: 5,
    });
  });

  it('has odds from its own Fight deck', () => {
    // One card each from ten 1s, five 5s and a 12.
    expect(loseChance(packOf(ship), 1, 1)).toBeCloseTo((10 * 6 + 5 * 1) / (16 * 15));
  });

  it('words its rules from its figures', () => {
    const game = gameOf(
      edited({
        lootCards: { 'protein-bar': { name: { en: 'Apple' }, power: { kind: 'rescue', flips: 3 } } },
      }),
    );
    const pages = game.wording.topics.map(({ text }) => word(text)).join('\n');
    expect(pages).toContain('**Apple**: Eat it after losing a fight to flip 3 more cards.');
    expect(pages).not.toContain('Protein');
    expect(word(game.standingOrders[0].label)).toBe('Always use the Apple');
  });
});

describe('a fault is found in', () => {
  it.each([
    ['too few zombie cards', { zombieCards: { hunter: { copies: 4 } } }, ['zombieCards']],
    [
      'too many',
      { zombieCards: { hunter: { copies: 60 }, 'seek-3': { copies: 60 }, 'seek-4': { copies: 60 } } },
      ['zombieCards'],
    ],
    [
      'too few survivor cards',
      { survivorCards: without('survivorCards', ({ kind }) => kind !== 'hiding') },
      ['survivorCards'],
    ],
    ['too few characters', { characters: { postie: components.characters.postie } }, ['characters']],
    [
      'too few Fight cards',
      { fightCards: without('fightCards', ({ number }) => number > 2) },
      ['fightCards'],
    ],
    ['loot with no star', { lootCards: without('lootCards', ({ stars }) => stars > 0) }, ['lootCards']],
    [
      'a horde with no Bite',
      { maxPlayers: 2, zombieCards: without('zombieCards', ({ kind }) => kind === 'bite') },
      ['zombieCards'],
    ],
    ['two cards of one name', { survivorCards: { bat: { name: { en: 'AXE' } } } }, ['survivorCards.bat']],
    ['two Seeks of one figure', { zombieCards: { 'seek-4': { seek: 3 } } }, ['zombieCards.seek-4']],
    ['two Fight cards of one number', { fightCards: { kick: { number: 1 } } }, ['fightCards.kick']],
    [
      'a second rescue',
      { lootCards: { soap: { power: { kind: 'rescue', flips: 1 } } } },
      ['lootCards.soap.power'],
    ],
    ['gear that is junk', { lootCards: { crowbar: { stars: 0 } } }, ['lootCards.crowbar.stars']],
    ['an id in two decks', { lootCards: { axe: { stars: 1 } } }, ['survivorCards.axe', 'lootCards.axe']],
    ["a rules page's id", { survivorCards: { noise: { kind: 'burden' } } }, ['survivorCards.noise']],
    [
      'a rules page that overflows',
      {
        survivorCards: Object.fromEntries(
          [...'abcdefghijklmnopqrstuvwxyz'].map((id) => [id, { kind: 'hiding', hide: 3 }]),
        ),
      },
      ['survivorCards'],
    ],
  ])('%s', (_, changes, paths) => {
    expect(faultsAt(changes)).toEqual(paths);
  });

  it('every impossible part of a scenario at once', () => {
    const start = {
      seats: [
        { zombie: true, loot: ['soap'] },
        { hand: ['bunker', 'bunker'], character: 'mayor' },
      ],
      first: 1,
      zombieDeckSize: 1,
      zombieDeck: ['hunter', 'axe'],
    };
    expect(faultsAt({ maxPlayers: 2, scenarios: { standard: scenario({ start }) } })).toEqual(
      [
        '.start.seats.1.hand.1',
        '.start.zombieDeck.1',
        '.start.seats.1.character',
        '.start.first',
        '.start.seats.0',
        '.start.zombieDeck',
        '',
        '.players.max',
      ].map((path) => `scenarios.standard${path}`),
    );
  });
});

describe('a scenario', () => {
  const start = {
    seats: [
      { character: 'baker', hand: ['bunker', 'market'], loot: ['radio'] },
      { hand: ['knife'] },
      { zombie: true },
    ],
    survivorDeck: ['axe', 'car', 'bathtub', 'curtains'],
    zombieDeck: ['seek-3', 'seek-4', 'seek-5', 'bite-1'],
    lootDeck: ['soap', 'rocks', 'petrol'],
  };
  const trial = (lastTurn) =>
    position(
      gameOf(
        edited({
          scenarios: { trial: scenario({ start, lastTurn, score: { stars: 2, won: 100, lead: 1 } }) },
        }),
      ),
      {
        variant: 'trial',
        players: 3,
      },
    );

  it('starts as written, and ends with its last turn and its score', () => {
    const match = trial(1);
    expect(match.moves(2)).toEqual(['keep seek-5', 'keep bite-1']);
    match.play(2, 'keep bite-1');
    expect(match.view(0).own).toMatchObject({
      hand: ['bunker', 'axe', 'market', 'car'],
      player: { character: 'baker' },
    });
    match.play(0, 'play bunker market');
    match.play(1, 'play bathtub knife');
    expect(match.outcome()).toEqual({ winners: [0], placings: [1, 2, 3], score: 8 * 2 + 100 + 8 });
  });

  it('counts down to its last turn', () => {
    const match = trial(3);
    expect(match.view(0).position.lastRound).toBe(3);
    expect(hide.wording.board(match.view(0), String)).toContain('Up to 2 more rounds');
  });
});
