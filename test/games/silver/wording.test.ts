import { expect, test } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { seatNumbers } from '../../../src/engine/play.ts';
import { optionsOf } from '../../../src/games/silver/pictures/panel/options.ts';
import { position } from '../../support/position.ts';
import { pack, panelInput, scene, sheltered, silver } from './city.ts';

test('a miss on a 6 is explained by the die and the number needed', () => {
  const match = sheltered(['pilot']);
  match.addZombies('AD8');
  match.play(0, 'attack z1', [6]);
  expect(match.story()).toContain('(🎲 6 on a d8) and misses');
  expect(silver.wording.board(match.view(0), seatNumbers)).toContain('7+ on a d8 hits (25%)');
});

test('an attack on a fellow survivor says so, and gets no flag on the map', () => {
  const match = sheltered(['pilot', 'thug']);
  const attacks = match.offers(0).filter(({ verb }) => verb === 'attack' || verb === 'fight');
  expect(attacks.map(({ detail }) => detail).toSorted()).toEqual([
    'A fellow survivor! One try: 25%, 1 stamina',
    'A fellow survivor! Until you hit: 76% in up to 5 tries, 1 stamina each',
  ]);
  const shown = attacks.map(({ verb, args, text, label }) => ({ verb, args, text, label, shown: true }));
  expect(optionsOf(pack, { ...panelInput(match, 0), moves: shown }, match.player(0))).toMatchObject({
    callouts: [],
    targets: [],
  });
});

test('only an infected player with no clean card is warned of the next card check', () => {
  const match = sheltered(['pilot', 'thug']);
  match.deal(0, 'infected');
  match.deal(1, 'infected', 'clean');
  expect(silver.wording.danger(match.view(0), seatNumbers)).toContain('You become a zombie in round 5');
  expect(silver.wording.danger(match.view(1), seatNumbers)).toBeUndefined();
});

test('the last text board lists the cards of those who stayed human, and not those of a zombie', () => {
  const match = sheltered(['pilot', 'thug']);
  match.deal(0, 'infected', 'clean');
  match.deal(1, 'clean');
  match.play(0, 'turn');
  match.now().ending = 'no-exit';
  const ending = silver.wording.board(match.view('spectator'), seatNumbers);
  expect(ending).toContain('became a zombie.');
  expect(ending).toContain('was left behind, holding 1 clean card.');
  match.player(0).status = 'dead';
  expect(silver.wording.board(match.view('spectator'), seatNumbers)).toContain('a zombie, and was put down.');
});

test('the rules in a screenful give the clock of the short game as well as the full one', () => {
  expect(word(silver.wording.primer)).toContain('after round 30 (**round 9 in a short game**)');
  expect(word(silver.wording.primer)).toContain('From round 5 (3 in a short game), every few rounds');
});

test('how the game ended is told by the ending, and not by the story as well', () => {
  const match = sheltered(['pilot']);
  match.now().ending = 'no-exit';
  expect(silver.wording.ending(match.view(0), seatNumbers)).toContain('The last way out is closed.');
  expect(silver.wording.narrate({ kind: 'ended', ending: 'no-exit' }, seatNumbers)).toBeUndefined();
});

test('with 1 stamina an attack is offered once, and can still be typed as a fight', () => {
  const match = sheltered(['pilot']);
  match.addZombies('AD8');
  match.now().turn.stamina = 1;
  expect(match.moves(0).filter((text) => text.endsWith('z1'))).toEqual(['attack z1']);
  match.play(0, 'fight z1', [8]);
  expect(match.zombies()).toEqual([]);
});

test.each(['go', 'walk', 'run'])('`%s` is taken for `move`', (word) => {
  const match = sheltered(['pilot']);
  match.play(0, `${word} AD8`);
  expect(match.cellOf(0)).toBe('AD8');
});

test('the text board says how far each open exit is', () => {
  const match = scene({ thug: 'I18' });
  match.now().exits.bridge.card = 'bridge-destroyed';
  expect(silver.wording.board(match.view(0), seatNumbers).match(/Way to \w+, \d+ steps/g)).toEqual([
    'Way to Pier, 23 steps',
  ]);
});

test.each(['board', 'panel', 'hand'] as const)(
  'while characters are chosen, the %s’s alt text lists them',
  (shown) => {
    const match = position(silver, { players: 2 });
    match.play(0, 'pick pilot');
    expect(silver.wording.caption(shown, match.view(1), seatNumbers)).toMatch(
      /^The characters to choose from: .*Pilot \(taken by Player 1\)/,
    );
  },
);

test('a panel that shows the sheet has the sheet’s alt text', () => {
  const match = sheltered(['pilot']);
  match.now().question = { kind: 'pack', seat: 0, found: ['axe'] };
  expect(silver.wording.caption('panel', match.view(0), seatNumbers)).toMatch(
    /^The Pilot's sheet.*No room for an axe\.$/,
  );
});

test('an alias gets its verb’s own refusal', () => {
  expect(sheltered(['pilot']).refusal(0, 'go ac8')).toBe('You are already at AC8.');
});

test('the choice of character gives the stamina that this match plays with', () => {
  const pilotIn = (length: string) =>
    position(silver, { players: 1, options: { length } })
      .offers(0)
      .find(({ text }) => text === 'pick pilot').detail;
  expect(pilotIn('full')).toContain('5 stamina');
  expect(pilotIn('short')).toContain('7 stamina');
});

test('the hand gives the stamina that a turn really starts with', () => {
  const match = sheltered(['soldier'], { options: { length: 'short' } });
  expect(silver.wording.hand(match.view(0), seatNumbers)).toContain('stamina 6');
});

test.each([
  ['attack z1', 'Your gun has no ammo. At AA5, z1 is out of range: your range with fists is 1. Move closer.'],
  ['move v5', 'V5 is 9 steps away and you have 5 stamina. Pick a nearer cell.'],
  ['move ab4', 'AB4 is inside the Motel, which is still shut. Someone living must `open` a door first.'],
  ['push thug a1', 'Push Player 2 to a free cell north, south, east or west of AD5.'],
  ['drop shotgun', 'Name something that you carry. You have `gun` and `medkit`.'],
])('the refusal of `%s` gives the cause and the way forward', (text, words) => {
  const match = scene({ pilot: 'AC5', thug: 'AD5' });
  match.equip(0, 'gun', 'medkit');
  match.addZombies('AA5');
  expect(match.refusal(0, text)).toContain(words);
});

test('a trade is told with the names of its wares', () => {
  const offer = { kind: 'offered', seat: 0, other: 1, gives: ['axe', 'keys'], asks: [] };
  expect(silver.wording.narrate(offer, seatNumbers)).toBe(
    'Player 1 offers Player 2 an axe and the boat keys for nothing.',
  );
});

test('no tip for someone playing alone speaks of Infection cards', () => {
  const match = scene({ doctor: 'AB7' }, { variant: 'keep-running' });
  match.addZombies('AC7');
  match.play(0, 'end', [6]);
  const tips = silver.wording.tips(match.view(0), match.events(0)).map(({ text }) => text);
  expect(tips).toContain('A zombie’s 5 or 6 costs you 1 health.');
  expect(tips.join()).not.toMatch(/infect/i);
});

test('the first Infection card brings the rule that decides the game, and what to do about it', () => {
  const match = sheltered(['pilot', 'thug']);
  match.deal(1, 'clean');
  expect(
    silver.wording
      .tips(match.view(0), [])
      .map(({ id }) => id)
      .slice(0, 2),
  ).toEqual(['cards', 'suspect']);
});

test('“Go + end” is not explained once there is no stamina to go with', () => {
  const match = sheltered(['pilot']);
  const tips = () => silver.wording.tips(match.view(0), []).map(({ id }) => id);
  expect(tips()).toContain('dash');
  match.now().turn.stamina = 0;
  expect(tips()).not.toContain('dash');
});

test('the tips for a fight are about the weapon in hand', () => {
  const match = sheltered(['soldier']);
  match.addZombies('AD8');
  const tips = silver.wording
    .tips(match.view(0), [])
    .map(({ text }) => text)
    .join(' ');
  expect(tips).toMatch(/Fight repeats.*2 or less uses up ammo.*You hit on 3 or more/);
  expect(tips).not.toMatch(/fists|barricade/i);
});
