import { expect, it } from 'vitest';
import { pileOf } from '../../../src/engine/index.ts';
import { placeName } from '../../../src/games/plague/names.ts';
import type { FindId } from '../../../src/games/plague/pack/index.ts';
import { HORDE, HUMANS, pack, scene } from './scene.ts';

function finding(deck: FindId[], more: Parameters<typeof scene>[1] = {}) {
  const match = scene('square', { ada: { at: 'J7' }, deck, ...more });
  match.act('search ada');
  return match;
}

it('each human searches each place once, and an empty deck gives nothing', () => {
  const match = finding(['bat'], { bram: { at: 'K8' }, cleo: { at: 'J8' } });
  expect(match.why('search ada')).toMatchObject({ id: 'refuse-searched', place: placeName(pack, 'dresser') });
  expect(match.why('search cleo').id).toBe('refuse-far-from-site');
  match.act('search bram');
  expect([match.human('ada').items, match.human('bram').items]).toEqual([['bat'], []]);
});

it('a second weapon must go before anything else, even with no actions left', () => {
  const match = finding(['axe'], { ada: { at: 'J7', items: ['bat', 'ammo'], actions: 1 } });
  expect(match.moves(HUMANS).filter((move) => move.includes(' ada'))).toEqual([
    'drop ada bat',
    'drop ada axe',
  ]);
  expect(match.why('end').id).toBe('refuse-end-with-two-weapons');
  match.act('drop ada bat');
  expect(match.human('ada').items).toEqual(['ammo', 'axe']);
});

it('Eureka draws two more', () => {
  expect(finding(['eureka', 'bat', 'ammo', 'axe']).human('ada').items).toEqual(['bat', 'ammo']);
});

it('a Surprise zombie appears beside the searcher, and killing it earns a find', () => {
  const match = finding(['surprise', 'ammo'], { ada: { at: 'J7', items: ['bat'] } });
  match.act('attack ada z2', [6]);
  expect(match.human('ada').items).toEqual(['bat', 'ammo']);
});

it('the Stench doubles the zombies for one turn', () => {
  const match = finding(['stench'], { zombies: ['R5'] });
  match.horde([], 'send all car');
  expect(match.zombieAt(1)).toBe('N5');
  match.horde();
  expect(match.zombieAt(1)).toBe('L5');
});

it("Smash and the Dead Resident wait for the zombie player's turn", () => {
  const match = finding(['eureka', 'smash', 'resident'], { barricades: ['back-door'] });
  expect([match.waiting(), match.moves(HORDE)]).toEqual([[{ seat: HUMANS, question: 'turn' }], []]);
  match.act('end');
  expect(match.refused(HORDE, 'raise lounge').id).toBe('refuse-no-room');
  match.play(HORDE, 'raise study');
  match.play(HORDE, 'smash back door');
  expect(match.state.position).toMatchObject({ barricades: [], pending: [], zombies: { length: 2 } });
});

it('Lucky Planks put up one barricade anywhere, free', () => {
  const match = finding(['planks']);
  match.act('barricade ada study-window');
  expect(match.human('ada').actions).toBe(1);
  expect(match.why('barricade ada back-door')).toMatchObject({
    id: 'refuse-far-from-opening',
    cells: { and: ['P10', 'Q10'] },
  });
});

it('the Keys turn up at a first search, besides the find, and never at a second', () => {
  const match = scene('hex', {
    ada: { at: 'I7' },
    bram: { at: 'J8' },
    cleo: { at: 'D3' },
    deck: ['bat', 'axe', 'ammo'],
  });
  match.state.hiding = pileOf(['nothing', 'keys']);
  for (const who of ['ada', 'bram', 'cleo']) match.act(`search ${who}`);
  expect(match.state.position.humans.map(({ items }) => items)).toEqual([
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
  const match = scene('hex', { ada: { at: 'H10', lives: 0, items: ['keys'] }, bram: { at: 'G10' } });
  match.act('take bram keys ada');
  expect(match.human('bram')).toMatchObject({ items: ['keys'], actions: 3 });
  expect(match.why('drop bram keys').id).toBe('refuse-drop-keys');
});

it('the Keys stay where their holder dies, for whoever walks there', () => {
  const match = scene('hex', {
    ada: { at: 'H10', lives: 0, items: ['keys', 'axe'] },
    bram: { at: 'G10', items: ['bat'] },
    zombies: ['I10'],
  });
  match.horde([5]);
  match.act('attack bram z2', [6]);
  match.act('move bram h10');
  expect(match.human('bram').items).toEqual(['bat', 'keys']);
});

it("Smash and the Dead Resident are lost after the zombie player's next turn", () => {
  const match = finding(['eureka', 'smash', 'resident'], { barricades: ['back-door'] });
  match.horde();
  expect(match.state.position.pending).toEqual([]);
});

it('a zombie player with no zombies still gets to play Smash', () => {
  const match = finding(['smash'], { barricades: ['back-door'], zombies: [] });
  match.act('end');
  expect(match.moves(HORDE)).toEqual(['advance', 'smash back-door']);
});

it("the Surprise zombie appears on the searcher's side of a barricade", () => {
  const match = scene('square', { ada: { at: 'J7' }, barricades: ['side-door'], deck: ['surprise'] });
  match.act('search ada');
  expect(match.zombieAt(2)).toBe('I7');
});

it('on hexes the drink is free even to a human with no actions left', () => {
  const match = scene('hex', { ada: { actions: 0, items: ['drink', 'bandage'], lives: 3 } });
  expect(match.why('use ada bandage')).toMatchObject({ id: 'refuse-too-dear', cost: 1, actions: 0 });
  match.act('use ada drink');
  expect(match.human('ada').actions).toBe(3);
});
