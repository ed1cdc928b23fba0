import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { t } from '../../../src/games/silver/locales/index.ts';
import { position } from '../../support/position.ts';
import { begun, pack, silver } from './city.ts';

describe('the box', () => {
  test('holds the printed number of each component', () => {
    const decks = [pack.characters.all, pack.events.all, pack.indoor, pack.looting, pack.tokenDeck];
    expect(decks.map(({ length }) => length)).toEqual([7, 10, 23, 18, 12]);
    expect(Object.values(pack.exitDecks).map(({ cards, dealt }) => [cards.length, dealt])).toEqual([
      [3, 1],
      [4, 3],
      [4, 2],
    ]);
  });

  test('has health tokens for the four hardiest characters', () => {
    const health = pack.characters.all.map(({ health }) => health).sort((a, b) => b - a);
    expect(health.slice(0, 4).reduce((a, b) => a + b)).toBeLessThanOrEqual(28);
  });
});

describe('setting up', () => {
  test.each([
    [1, 0, 0],
    [2, 6, 1],
    [3, 12, 2],
    [4, 18, 3],
  ])('%i players use %i clean and %i infected cards', (players, clean, infected) => {
    const deck = position(silver, { players }).state.piles.infection.faceDown;
    expect([deck.length, deck.filter((card) => card === 'infected').length]).toEqual([
      clean + infected,
      infected,
    ]);
  });

  test('named buildings start with a box each, and the Warehouse with four', () => {
    const match = begun(['pilot']);
    expect(['pub', 'warehouse', 'motel'].map((name) => match.building(name).boxes)).toEqual([1, 4, 0]);
    expect(match.now().buildings.reduce((sum, { boxes }) => sum + boxes, 0)).toBe(13);
  });

  test('two rifles and three axes are in play, unless the match wants all four of each', () => {
    expect(begun(['pilot']).now().stock).toMatchObject({ rifle: 2, axe: 3 });
    expect(begun(['pilot'], { options: { arsenal: 'full' } }).now().stock).toMatchObject({
      rifle: 4,
      axe: 4,
    });
  });

  test('everyone picks at once, and the first to ask gets the character', () => {
    const match = position(silver, { players: 3 });
    expect(match.waiting().map(({ seat }) => seat)).toEqual([0, 1, 2]);
    match.play(2, 'pick thug');
    expect(match.refused(0, 'pick thug')).toMatchObject({ id: 'pick-not-free' });
    expect(match.waiting().map(({ seat }) => seat)).toEqual([0, 1]);
  });

  test('the last to pick is warned if nobody can fly', () => {
    const match = position(silver, { players: 2 });
    match.play(0, 'pick thug');
    expect(silver.wording.prompt(match.view(1), seatNumbers)).toBe(
      t('ask-character-no-pilot', { pilot: 'Pilot' }),
    );
    match.play(1, 'pick doctor');
    expect(match.events()).toContainEqual(expect.objectContaining({ kind: 'started', grounded: true }));
  });

  test('the slowest character starts nearest the corner', () => {
    const match = begun(['athlete', 'pilot', 'thug']);
    expect([0, 1, 2].map(match.cellOf)).toEqual(['AC1', 'AD2', 'AC2']);
  });

  test("the geek's cards give only their common half, and no zombie", () => {
    const match = position(silver);
    const cards = ['zombie-in-the-closet', 'locked-cabinet'];
    match.state.piles.looting.faceDown = cards.map((id) => pack.looting.findIndex((card) => card.id === id));
    match.play(0, 'pick geek');
    expect(match.state.position).toMatchObject({ zombies: [], players: [{ hand: null, pack: ['ammo'] }] });
  });

  test('no Event is drawn in round 0', () =>
    expect(begun(['pilot']).now()).toMatchObject({ round: 0, events: [] }));
});
