import { describe, expect, test } from 'vitest';
import { byImportance, word } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { scene, sheltered, silver } from './city.ts';

const texts = (news) => news.map(({ text }) => text);

describe('the short account', () => {
  test('folds a fight into one line with its dice', () => {
    const match = sheltered(['pilot']);
    match.addZombies('AD8');
    const events = [2, 8].flatMap((roll) => (match.play(0, 'attack z1', [roll]), match.events()));
    expect(texts(silver.wording.news(events, seatNumbers, 0))).toEqual(['Player 1 kills a zombie. 🎲 2, 8']);
  });

  test('leaves out zombies’ steps, but never answers a tap with nothing', () => {
    const match = scene({ pilot: 'AC5', thug: 'AD1' });
    match.addZombies('Y5');
    match.play(0, 'move ad5');
    const walk = match.events();
    match.play(0, 'end');
    const steps = match.events().filter(({ kind }) => kind === 'shambled');
    expect(texts(silver.wording.news([...walk, ...steps], seatNumbers, 0))).toEqual([
      'Player 1 goes to Silver Street (AD5).',
    ]);
    expect(texts(silver.wording.news(steps, seatNumbers, 0))).toEqual(['The dead close in.']);
  });

  test('names the building that zombies wait in, what a level means and the ammo spent', () => {
    const match = sheltered(['soldier']);
    const zombies = match.addZombies('AD8');
    match.play(0, 'fight z1', [1, 8]);
    const events = [
      { kind: 'appeared', cause: 'indoors', zombies },
      ...match.events(),
      { kind: 'round', round: 10, level: 1 },
    ];
    expect(texts(silver.wording.news(events, seatNumbers, 0))).toEqual([
      'A zombie waits inside the School.',
      'Player 1 kills a zombie. That uses 1 ammo. 🎲 1, 8',
      'City infection level 1: up to 2 new zombies a turn.',
    ]);
  });

  test('puts the reader’s own walk before another’s everyday news', () => {
    const events = [
      { kind: 'walked', seat: 0, path: [124, 125], halted: false },
      { kind: 'looked', seat: 1 },
    ];
    expect(texts(byImportance(silver.wording.news(events, seatNumbers, 0)))[0]).toMatch(/^Player 1 goes/);
  });

  test('numbers no zombie, and the log marks one that takes a dead one’s number as new', () => {
    const match = scene({ thug: 'Y12' });
    match.addZombies('Z12');
    match.play(0, 'attack z1', [8]);
    const kill = match.events();
    match.play(0, 'end');
    expect(match.story()).toContain('a new z1 at');
    expect(texts(silver.wording.news([...kill, ...match.events()], seatNumbers, 0)).join()).not.toMatch(
      /z\d/,
    );
  });

  test('of a long absence leads with a card check, a death and the reader’s own wounds', () => {
    const walk = { kind: 'walked', seat: 0, path: [124, 125], halted: false };
    const bite = (seat, health) => ({ kind: 'mauled', seat, cell: 125, zombies: [1], rolls: [5], health });
    const events = [
      ...[walk, bite(2, 4), bite(0, 5), { kind: 'cards-called', seats: [2] }],
      ...[{ kind: 'cards-shown', shown: [{ seat: 2, card: 'clean' }] }, walk, bite(0, 4)],
      ...[{ kind: 'died', seat: 1, cell: 125, cards: [], rises: false }, walk],
    ];
    expect(texts(byImportance(silver.wording.news(events, seatNumbers, 0))).slice(0, 3)).toEqual([
      'Card check: Player 3 shows clean.',
      'Player 2 dies.',
      'Player 1 is bitten 2 times, down to 4 health.',
    ]);
  });
});

describe('a plan', () => {
  test('has its turns told in a line', () => {
    const match = scene({ thug: 'AC5' });
    match.addZombies('AD5');
    const events = [['attack z1', [8]], ['move ab5'], ['move z5']].flatMap(
      ([text, dice]) => (match.play(0, text, dice), match.events()),
    );
    expect(silver.plans.recap(events, 0, seatNumbers)).toBe(
      'Played for you: 3 steps to Silver Street, and a zombie killed.',
    );
  });

  test('that cannot start says why when it is queued', () => {
    const match = scene({ pilot: 'A5', thug: 'AC5' });
    expect(silver.plans.obstacle('pier', match.view(1))).toBeUndefined();
    match.addZombies('AB5');
    expect(word(silver.plans.obstacle('pier', match.view(1)))).toBe('A zombie is near.');
    expect(silver.plans.obstacle('fight-pier', match.view(1))).toBeUndefined();
  });
});

describe('the danger', () => {
  const dangerOf = (match) => silver.wording.danger(match.view(0), seatNumbers);

  test('is death only when the zombies near could deal enough wounds', () => {
    const match = scene({ pilot: 'P12' });
    match.addZombies('Q12', 'O12');
    match.player(0).health = 3;
    expect(dangerOf(match)).toBeUndefined();
    match.player(0).health = 2;
    expect(dangerOf(match)).toContain('You have 2 health');
  });

  test('is the bombs when time is short', () => {
    const match = scene({ pilot: 'P12' });
    match.now().round = 28;
    expect(dangerOf(match)).toContain('end of round 30');
  });

  test('is the round of the fever in Keep running', () => {
    expect(dangerOf(scene({ pilot: 'P12' }, { variant: 'keep-running' }))).toContain(
      'fever takes you in round 15',
    );
  });
});

describe('the ending', () => {
  const endingOf = (match) => silver.wording.ending(match.view('spectator'), seatNumbers);

  test('of an escape says who won and how, and no more', () => {
    const match = scene({ thug: 'I21' });
    match.now().exits.bridge.card = 'bridge-standing';
    match.play(0, 'end');
    expect(endingOf(match)).toBe(
      '**Player 1 won.**\nOut alive over the bridge, and the plague stays behind.\nScore: 94.',
    );
  });

  test('says who was clean and who was infected', () => {
    const match = sheltered(['pilot', 'thug', 'geek']);
    match.deal(1, 'clean');
    match.deal(2, 'clean', 'infected');
    match.now().ending = 'no-exit';
    expect(endingOf(match)).toContain('Player 3 was infected. Player 1 and Player 2 were clean.');
  });

  test.each([
    ['daughter', 'Susan', ['pilot']],
    ['vip', 'civilian', ['pilot']],
    ['freedom', 'Freedom', ['pilot', 'thug', 'geek', 'doctor']],
  ])('of %s tells of %s, won, betrayed or lost', (variant, subject, cast) => {
    const match = sheltered(cast, { variant });
    match.now().ending = 'bombed';
    const lost = endingOf(match);
    Object.assign(match.player(0), { status: 'fled', escape: { exit: 'pier', early: false } });
    Object.assign(match.now(), { ending: 'nobody-left', special: { status: 'safe', holder: 0 } });
    const won = endingOf(match);
    match.deal(0, 'infected');
    const endings = [lost, won, endingOf(match)];
    expect(new Set(endings).size).toBe(3);
    for (const ending of endings) expect(ending).toContain(subject);
  });
});

test('My cards does not claim a medkit that has been given away', () => {
  const match = sheltered(['doctor', 'geek']);
  match.equip(1);
  match.play(0, 'give geek medkit');
  expect(silver.wording.hand(match.view(0), seatNumbers)).not.toMatch(/Has a medkit|: a medkit/);
});
