import { expect, it } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { check, seatNumbers } from '../../../src/engine/play.ts';
import { nameOf } from '../../../src/games/plague/names.ts';
import {
  CAR_DOOR,
  HORDE,
  house,
  HUMAN_IDS,
  HUMANS,
  OPENING_IDS,
  pack,
  plague,
  scene,
  SITE_IDS,
  type Match,
} from './scene.ts';

const prompt = (match: Match, seat = HUMANS) => plague.wording.prompt(match.view(seat), seatNumbers);
const board = (match: Match) => plague.wording.board(match.view(HORDE), seatNumbers);
const danger = (match: Match, seat = HUMANS) => plague.wording.danger(match.view(seat), seatNumbers);
const offers = (match: Match) => match.offers(HUMANS);

it('a find is explained as it is drawn', () => {
  expect(plague.wording.narrate({ kind: 'drew', human: 'ada', find: 'axe' }, seatNumbers)).toContain(
    '**wood axe**. Roll 4+ to kill.',
  );
});

it('drops share one list, and each names whose item goes', () => {
  const match = scene('square', { ada: { items: ['axe'], actions: 0 }, bram: { items: ['ammo'] } });
  const drops = offers(match).filter(({ verb }) => verb === 'drop');
  expect(drops.map(({ label, group }) => [label, group])).toEqual([
    ["Drop Ada's wood axe", 'Other actions'],
    ["Drop Bram's ammunition", 'Other actions'],
  ]);
});

it.each(['square', 'hex'] as const)('every %s tip is a short line', (edition) => {
  const match = scene(edition, { ada: { at: 'F10' }, zombies: ['G10'], carOpen: true });
  const views = [HUMANS, HORDE].map((seat) => ({ ...structuredClone(match.view(seat)), round: 2 }));
  match.act('attack ada z1', [1]);
  const events = [
    ...match.events(),
    { kind: 'fainted', human: 'bram' },
    { kind: 'found-keys', human: 'ada' },
    { kind: 'barricaded', human: 'ada', opening: 'front-door' },
  ] as const;
  const tips = views.flatMap((view) => plague.wording.tips(view, events));
  expect(new Set(tips.map(({ id }) => id)).size).toBe(13);
  expect(tips.filter(({ text }) => text.length > 44)).toEqual([]);
});

it('the second die of bare hands is explained', () => {
  const match = scene('square', { ada: { at: 'H10' }, zombies: ['I10'] });
  match.act('attack ada z1', [6, 3]);
  expect(match.story()).toContain('(🎲 6; a second die must match: 3): a miss.');
});

it('the ending says how the game ended, and the story does not', () => {
  const match = scene('square', { ada: { at: CAR_DOOR }, carOpen: true });
  match.act('board ada');
  match.act('start ada', [6]);
  expect(match.story()).toBe('Ada tries the engine (🎲 6): **it starts!**');
  expect(plague.wording.ending(match.view(HUMANS), seatNumbers)).toMatch(
    /roars off.*The zombies lose: Player 1/s,
  );
  expect(match.news()).toEqual([]);
  expect(match.news(HUMANS)).toMatchObject([{ text: 'Ada starts the car!' }]);
});

it('a move may use the names that the game prints', () => {
  const match = scene('square', {
    dev: { items: ['first-aid', 'drink'], lives: 1 },
    zombies: ['R13', 'R14', 'R15', 'R16'],
  });
  const made = (seat, text) => {
    const checked = check(plague, match.state, { seat, text });
    return checked.ok ? checked.move : checked.reason.id;
  };
  expect(made(HUMANS, 'move Devlin to B10')).toBe('move dev b10');
  expect(made(HUMANS, 'use devlin first-aid kit')).toBe('use dev first-aid');
  expect(made(HUMANS, 'drop devlin the energy drink')).toBe('drop dev drink');
  expect(made(HUMANS, 'head devlin to the car boot')).toBe('head dev boot');
  expect(made(HUMANS, 'drop devlin kitchen knife')).toBe('refuse-lacks-item');
  match.act('end');
  expect(made(HORDE, 'send 4 car boot')).toBe('send 4 boot');
  expect(made(HORDE, 'send 4 to the car')).toBe('send 4 car');
  expect(made(HORDE, 'direct z01 at devlin')).toBe('direct z1 dev');
});

it("a first turn has two lists for walking, one for the rest and one for each of the player's other humans", () => {
  expect(new Set(offers(scene('square')).map(({ group }) => group))).toEqual(
    new Set(['Move Ada', 'Head for a place', 'Other actions', 'Play Bram', 'Play Cleo', 'Play Devlin']),
  );
});

it('a free action by a human with no actions left says whose it is', () => {
  const match = scene('hex', { bram: { items: ['drink'], actions: 0 } });
  expect(offers(match).find(({ verb }) => verb === 'use').label).toBe('Bram: Use the energy drink');
});

it.each([
  [['I10'], 'Up to 2 attacks ⚠ can reach this spot.'],
  [['J10'], 'Up to 1 attack ⚠ can reach this spot.'],
  [['K10'], '6 places to search.'],
])('with zombies on %j the warning is %j', (zombies, warning) => {
  const { prompt } = scene('square', { ada: { at: 'H10' }, zombies }).layout(HUMANS);
  expect(prompt).toBe(`Ada has 2 actions ⚡. ${warning}`);
});

it('attacks are previewed with their odds, and told with their dice', () => {
  const match = scene('square', { ada: { at: 'J10' }, zombies: ['I10', 'L10', 'P10'] });
  match.act('end');
  expect(board(match)).toContain('Ada, 3 attacks by Z1 and Z2: 70% to be hurt.');
  match.horde([1, 2, 5]);
  expect(match.story()).toContain('Z1 and Z2 attack Ada (🎲 1 2 5): **1 wound**, 3 lives left.');
});

it.each([
  ['square', '100%', []],
  ['hex', '56%', [5]],
] as const)('on a %s grid, a death is previewed as %s, and told', (edition, odds, dice) => {
  const match = scene(edition, { ada: { at: 'H10', lives: 0 }, zombies: ['I10'] });
  match.act('end');
  expect(prompt(match, HORDE)).toContain(`Ada: ${odds} to die.`);
  match.horde([...dice]);
  expect(match.story()).toContain('**Ada dies**, and rises as a new Z2 at H10.');
});

it.each([
  ['move h12', 'Say who acts first: `move WHO TO`. You play Ada, Bram, Cleo and Devlin.'],
  ['move ada z99', 'Name a square by its letter and number, from A1 to T16.'],
  ['move ada d6', 'The bush fills D6. Choose a square next to it.'],
  ['move ada e8', 'E8 is 5 steps away, and Ada can take 4 with 2 actions left.'],
  ['use ada first aid', 'Ada has no first-aid kit. Ada holds nothing.'],
  ['board ada', 'The car stays shut until someone has searched the car boot, the workbench,'],
  ['barricade ada back door', 'The back door is between P10 and Q10. Stand on either first.'],
])('"%s" is refused with its cause and the way forward', (move, reason) => {
  expect(scene('square').refusal(HUMANS, move)).toContain(reason);
});

it.each([
  ['square', 'It must be next to Ada, not diagonally, with nothing between.'],
  ['hex', 'It must be next to Ada, with nothing between.'],
] as const)('on a %s grid, a refusal about reach says %j', (edition, reason) => {
  expect(scene(edition).refusal(HUMANS, 'attack ada z1')).toContain(reason);
});

it.each(HUMAN_IDS)('the name of %s starts with the word that it is typed as', (id) => {
  expect(word(nameOf(pack, id)).toLowerCase().slice(0, id.length)).toBe(id);
});

it('Smash is for the next turn until that turn comes, and then for now', () => {
  const match = scene('square', { barricades: ['back-door'] });
  match.state.position.pending = ['smash'];
  expect(board(match)).toContain('On their next turn');
  match.act('end');
  expect(board(match)).toContain('may tear down one barricade now, or lose the card');
  expect(plague.wording.hand(match.view(HORDE), seatNumbers)).not.toContain('next turn');
  expect(match.layout(HORDE).prompt).toBe(
    'A card lets you smash one barricade, but only before you advance.',
  );
});

it.each([
  [3, undefined],
  [2, 'Bram could be knocked out: 2 attacks are in reach.'],
  [1, 'Bram could die: 2 attacks are in reach.'],
  [0, 'Bram could die: 2 attacks are in reach.'],
])('with %i lives and a zombie beside him, the danger is %j', (lives, text) => {
  expect(danger(scene('square', { bram: { at: 'H10', lives }, zombies: ['I10'] }))).toBe(text);
});

it('the humans are warned of the last round', () => {
  const match = scene('square');
  match.state.position.round = 40;
  expect(danger(match)).toContain('Last round');
});

it.each([
  ['square', { at: 'H10' }, false],
  ['square', { at: CAR_DOOR }, true],
  ['hex', { where: 'car' }, false],
  ['hex', { at: 'H5', items: ['keys'] }, true],
])('on a %s grid with Ada %j, the zombie player is warned of the car: %s', (edition, ada, warned) => {
  expect(danger(scene(edition, { ada, carOpen: true }), HORDE) !== undefined).toBe(warned);
});

it.each([
  ['square', ['lounge and hall J9/J10', 'kitchen and study K12/L12', 'sofa F7 G7', 'share a side']],
  ['hex', ['bedroom and hall L9/L10 M9/L10', 'table H9 G12 H12']],
] as const)('the %s text board has the doorways and furniture', (edition, parts) => {
  for (const part of parts) expect(board(scene(edition))).toContain(part);
});

it('the hexes that the text board says touch do touch', () => {
  const { grid } = house('hex');
  const examples = [...board(scene('hex')).matchAll(/\((\w+) touches ([^)]+)\)/g)];
  expect(examples).toHaveLength(2);
  for (const [, name, listed] of examples) {
    const cell = grid.cell(name);
    const touching = grid.steps(cell).filter(({ to }) => grid.row(to) !== grid.row(cell));
    expect(listed.split(', ').sort()).toEqual(touching.map(({ to }) => grid.name(to)).sort());
  }
});

it('the most crowded text board keeps to its limit', () => {
  const row = (number: number) => [...'FGHIJKLMNOPQR'].map((letter) => `${letter}${number}`);
  const laden = (at: string) => ({
    at,
    lives: 1,
    items: ['double-barrel', 'first-aid', 'ammo'],
    searched: [...SITE_IDS],
  });
  const [ada, bram, cleo, dev, edie] = ['F6', 'H6', 'K6', 'M6', 'O6'].map(laden);
  const zombies = [...row(5), ...row(16), ...row(1).slice(3)];
  const match = scene('hex', {
    players: 6,
    ada,
    bram,
    cleo,
    dev,
    edie,
    zombies,
    barricades: [...OPENING_IDS],
  });
  Object.assign(match.state.position, { side: 'zombies', pending: ['smash', 'resident', 'planks'] });
  expect(plague.wording.board(match.view(HORDE), () => 'W'.repeat(24)).length).toBeLessThanOrEqual(3900);
});

it('the question tells of attacks on the human in hand when the warning is about another', () => {
  const match = scene('square', {
    ada: { at: 'H10', lives: 2 },
    bram: { at: 'J10', lives: 0 },
    zombies: ['I10'],
  });
  expect(danger(match)).toContain('Bram could die');
  expect(match.layout(HUMANS).prompt).toContain('Up to 2 attacks');
});

it('a hint gives a zombie its whole order, and the reason', () => {
  const match = scene('square', { zombies: [CAR_DOOR] });
  match.act('end');
  const hint = (chosen: string) => plague.wording.hint(match.view(HORDE), chosen);
  const whole = { move: 'direct z1 car', reason: 'Every way to win leads past a door of the car' };
  expect(hint('pick z1')).toEqual(whole);
  expect(match.offers(HORDE).map(({ text }) => text)).toContain(whole.move);
  expect(hint('send all hold')).toBeUndefined();
  match.play(HORDE, 'pick z1');
  expect(hint('order car')).toEqual(whole);
});

it('the question says why the suggested walk passes over the nearest place', () => {
  const match = scene('square', { ada: { at: 'G11' }, bram: { at: 'F13' } });
  expect(match.layout(HUMANS).prompt).toContain('Bram is nearer the larder.');
});

it('the zombie player is told whether the humans or the orders keep attacks from coming', () => {
  const [far, near] = [scene('square'), scene('square', { ada: { at: 'H10' }, zombies: ['J10'] })];
  for (const match of [far, near]) {
    match.act('end');
    match.play(HORDE, 'send all hold');
  }
  expect(prompt(far, HORDE)).toContain('Nobody is in reach yet.');
  expect(prompt(near, HORDE)).toContain('Your orders bring no attack.');
});
