import { expect, it } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import type { FindId } from '../../../src/games/plague/components/finds.ts';
import { HORDE, HUMANS, scene } from './scene.ts';

function finding(deck: FindId[], more: Parameters<typeof scene>[1] = {}) {
  const table = scene('square', { ada: { at: 'J7' }, deck, ...more });
  table.act('search ada');
  return table;
}

it('each human searches each place once, and an empty deck gives nothing', () => {
  const table = finding(['bat'], { bram: { at: 'K8' }, cleo: { at: 'J8' } });
  expect(table.why('search ada')).toContain('has already searched the dresser');
  expect(table.why('search cleo')).toContain('not diagonally');
  table.act('search bram');
  expect([table.human('ada').items, table.human('bram').items]).toEqual([['bat'], []]);
});

it('a second weapon must go before anything else, even with no actions left', () => {
  const table = finding(['axe'], { ada: { at: 'J7', items: ['bat', 'ammo'], actions: 1 } });
  expect(table.moves(HUMANS).filter((move) => move.includes(' ada'))).toEqual([
    'drop ada bat',
    'drop ada axe',
  ]);
  expect(table.why('end')).toContain('only one weapon');
  table.act('drop ada bat');
  expect(table.human('ada').items).toEqual(['ammo', 'axe']);
});

it('Eureka draws two more', () => {
  expect(finding(['eureka', 'bat', 'ammo', 'axe']).human('ada').items).toEqual(['bat', 'ammo']);
});

it('a Surprise zombie appears beside the searcher, and killing it earns a find', () => {
  const table = finding(['surprise', 'ammo'], { ada: { at: 'J7', items: ['bat'] } });
  table.act('attack ada z2', [6]);
  expect(table.human('ada').items).toEqual(['bat', 'ammo']);
});

it('the Stench doubles the zombies for one turn', () => {
  const table = finding(['stench'], { zombies: ['R5'] });
  table.horde([], 'send all car');
  expect(table.zombieAt(1)).toBe('N5');
  table.horde();
  expect(table.zombieAt(1)).toBe('L5');
});

it("Smash and the Dead Resident wait for the zombie player's turn", () => {
  const table = finding(['eureka', 'smash', 'resident'], { barricades: ['back-door'] });
  expect([table.waiting(), table.moves(HORDE)]).toEqual([[{ seat: HUMANS, question: 'turn' }], []]);
  table.act('end');
  expect(table.refusal(HORDE, 'raise lounge')).toContain('no figure in it');
  table.play(HORDE, 'raise study');
  table.play(HORDE, 'smash back door');
  expect(table.state.position).toMatchObject({ barricades: [], pending: [], zombies: { length: 2 } });
});

it('Lucky Planks put up one barricade anywhere, free', () => {
  const table = finding(['planks']);
  table.act('barricade ada study-window');
  expect(table.human('ada').actions).toBe(1);
  expect(table.why('barricade ada back-door')).toContain('between P10 and Q10');
});

it('the Keys turn up at a first search, besides the find, and never at a second', () => {
  const table = scene('hex', {
    ada: { at: 'I7' },
    bram: { at: 'J8' },
    cleo: { at: 'D3' },
    deck: ['bat', 'axe', 'ammo'],
  });
  table.state.hiding = pileOf(['nothing', 'keys']);
  for (const who of ['ada', 'bram', 'cleo']) table.act(`search ${who}`);
  expect(table.state.position.humans.map(({ items }) => items)).toEqual([
    ['bat'],
    ['axe'],
    ['ammo', 'keys'],
    [],
  ]);
});

it('the hex game hides the Keys among as many tokens as there are places', () => {
  expect(scene('hex').state.hiding.faceDown.toSorted()).toEqual(['keys', ...Array(5).fill('nothing')]);
  expect(scene('square').state.hiding.faceDown).toEqual([]);
});

it('the Keys cannot be dropped, but can be taken from the unconscious', () => {
  const table = scene('hex', { ada: { at: 'H10', lives: 0, items: ['keys'] }, bram: { at: 'G10' } });
  table.act('take bram keys ada');
  expect(table.human('bram')).toMatchObject({ items: ['keys'], actions: 3 });
  expect(table.why('drop bram keys')).toContain('not dropped');
});

it('the Keys stay where their holder dies, for whoever walks there', () => {
  const table = scene('hex', {
    ada: { at: 'H10', lives: 0, items: ['keys', 'axe'] },
    bram: { at: 'G10', items: ['bat'] },
    zombies: ['I10'],
  });
  table.horde([5]);
  table.act('attack bram z2', [6]);
  table.act('move bram h10');
  expect(table.human('bram').items).toEqual(['bat', 'keys']);
});

it("Smash and the Dead Resident are lost after the zombie player's next turn", () => {
  const table = finding(['eureka', 'smash', 'resident'], { barricades: ['back-door'] });
  table.horde();
  expect(table.state.position.pending).toEqual([]);
});

it('a zombie player with no zombies still gets to play Smash', () => {
  const table = finding(['smash'], { barricades: ['back-door'], zombies: [] });
  table.act('end');
  expect(table.moves(HORDE)).toEqual(['advance', 'smash back-door']);
});

it("the Surprise zombie appears on the searcher's side of a barricade", () => {
  const table = scene('square', { ada: { at: 'J7' }, barricades: ['side-door'], deck: ['surprise'] });
  table.act('search ada');
  expect(table.zombieAt(2)).toBe('I7');
});

it('on hexes the drink is free even to a human with no actions left', () => {
  const table = scene('hex', { ada: { actions: 0, items: ['drink', 'bandage'], lives: 3 } });
  expect(table.why('use ada bandage')).toContain('takes 1 action, and Ada has 0');
  table.act('use ada drink');
  expect(table.human('ada').actions).toBe(3);
});
