import { describe, expect, test } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { scene, sheltered, silver } from './city.ts';

const chat = { options: { pace: 'chat' } };
const awaited = (match) => match.waiting().map(({ seat, question }) => `${seat} ${question}`);
const bites = (match) => match.events().flatMap((event) => (event.kind === 'mauled' ? event.rolls : []));

describe('at chat pace', () => {
  test('everyone plays at once, each with their own stamina', () => {
    const match = scene({ pilot: 'AD6', thug: 'A19' }, chat);
    expect(awaited(match)).toEqual(['0 turn', '1 turn']);
    match.play(1, 'move b19');
    match.play(0, 'move ab6');
    expect([0, 1].map((seat) => match.view(seat).position.turn)).toMatchObject([
      { seat: 0, stamina: 3 },
      { seat: 1, stamina: 3 },
    ]);
    match.play(1, 'end');
    expect(awaited(match)).toEqual(['0 turn']);
    expect(match.offers(1).map(({ verb }) => verb)).not.toContain('move');
  });

  test('the zombies wait for the last turn, and then act once for each living player', () => {
    const match = sheltered(['pilot', 'thug'], chat);
    match.addZombies('AC7');
    match.play(0, 'end');
    expect(bites(match)).toEqual([]);
    match.play(1, 'end', [1, 1]);
    expect(bites(match)).toHaveLength(2);
    expect([match.now().round, awaited(match)]).toEqual([1, ['0 turn', '1 turn']]);
  });

  test('nobody is asked whom a zombie bites: it takes the healthiest', () => {
    const match = sheltered(['pilot', 'thug'], chat);
    match.addZombies('AC7');
    match.play(0, 'end');
    match.play(1, 'end', [5, 1]);
    expect([0, 1].map((seat) => match.player(seat).health)).toEqual([6, 6]);
  });

  test('a trade holds up only the two who are in it', () => {
    const match = sheltered(['pilot', 'thug', 'geek'], chat);
    match.equip(0, 'gun');
    match.play(0, 'barter thug gun axe');
    expect(awaited(match)).toEqual(['1 offer', '2 turn']);
    match.play(2, 'end');
    match.play(1, 'trade accept');
    expect([match.player(0).hand, awaited(match)]).toEqual(['axe', ['0 turn', '1 turn']]);
    expect([0, 1].map((seat) => match.view(seat).position.turn.stamina)).toEqual([4, 4]);
  });

  test('a trade lapses if one of the two is killed meanwhile', () => {
    const match = sheltered(['pilot', 'thug', 'soldier'], chat);
    match.openUp('school');
    match.equip(0, 'gun');
    match.player(1).health = 1;
    match.play(0, 'barter thug gun axe');
    match.play(2, 'attack thug', [8]);
    expect(awaited(match)).toEqual(['0 turn', '2 turn']);
  });

  test.each([
    ['dead', 'haunt pilot', 2],
    ['dead', 'haunt pilot spare', 0],
    ['fled', 'haunt pilot', 2],
  ])('the %s may %s, and are never awaited', (status, wish, attacks) => {
    const match = sheltered(['pilot', 'thug'], chat);
    match.player(1).status = status;
    match.addZombies('AC7');
    match.play(1, wish);
    expect(awaited(match)).toEqual(['0 turn']);
    match.play(0, 'end', Array(attacks).fill(1));
    expect(bites(match)).toHaveLength(attacks);
  });
});

test('at printed pace the dead have no say', () => {
  const match = sheltered(['pilot', 'thug']);
  match.player(1).status = 'dead';
  expect(match.offers(1)).toEqual([]);
});

describe('the ending', () => {
  test('ranks the dead by how near an exit they fell', () => {
    const match = scene({ pilot: 'AD6', thug: 'I19', geek: 'I20' });
    for (const seat of [0, 1]) Object.assign(match.player(seat), { status: 'dead', health: 0 });
    Object.assign(match.player(2), { status: 'fled', escape: { exit: 'bridge', early: false } });
    match.now().ending = 'nobody-left';
    expect(silver.outcome(match.state)).toEqual({ winners: [2], placings: [3, 2, 1] });
    expect(silver.wording.ending(match.view(0), seatNumbers)).toContain(
      'Places: Player 3 (1), Player 2 (2), Player 1 (3).',
    );
  });

  test('scores a lone escape by health and rounds left', () => {
    const match = scene({ pilot: 'I21' });
    match.now().exits.bridge.card = 'bridge-standing';
    match.play(0, 'end');
    expect(silver.outcome(match.state)).toEqual({ winners: [0], score: 50 + 2 * 6 + 30 });
  });
});
