import { expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { CAR_DOOR, HORDE, HUMANS, scene } from './scene.ts';

type Table = ReturnType<typeof scene>;

const prompt = (table: Table) => plague.wording.prompt(table.view(HUMANS), seatNumbers);
const offers = (table: Table) => table.offers(HUMANS);

it('a choice between weapons says what each does', () => {
  const text = prompt(scene('square', { ada: { items: ['hockey-stick', 'ak-47'] } }));
  expect(text).toContain('**Hockey stick:** Kills on 5+.');
  expect(text).toContain('**AK-47:** Range 8, kills on 4+.');
});

it('a find is explained as it is drawn', () => {
  expect(plague.wording.narrate({ kind: 'drew', human: 'ada', find: 'axe' }, seatNumbers)).toContain(
    '**wood axe**. Kills on 4+.',
  );
});

it('a stop on the way is not passed off as the place itself', () => {
  expect(offers(scene('square')).map(({ label }) => label)).toContain('Ada towards dresser via E7');
});

it('a walk to a place that another has searched says so', () => {
  const moves = offers(scene('square', { ada: { at: 'F11' }, bram: { searched: ['larder'] } }));
  const repeats = moves.filter(({ detail }) => detail?.includes('Searched already'));
  expect(repeats.map(({ label }) => label)).toEqual(['Ada to larder (F13)']);
});

it('the dead share one line', () => {
  const dead = { where: 'dead', lives: 0 } as const;
  expect(prompt(scene('square', { cleo: dead, dev: dead }))).toContain('**Cleo and Devlin:** dead');
});

it('drops share one list, and each names whose item goes', () => {
  const table = scene('square', { ada: { items: ['axe'], actions: 0 }, bram: { items: ['ammo'] } });
  const drops = offers(table).filter(({ verb }) => verb === 'drop');
  expect(drops.map(({ label, group }) => [label, group])).toEqual([
    ["Drop Ada's wood axe", 'Other actions'],
    ["Drop Bram's ammunition", 'Other actions'],
  ]);
});

const buttons = (table: Table, seat = HUMANS) =>
  table.offers(seat).flatMap(({ label, rank }) => (rank === undefined ? [] : label));

it.each(['square', 'hex'] as const)(
  'a first %s turn has five buttons, and a list for each other human',
  (edition) => {
    const table = scene(edition);
    expect(buttons(table)).toHaveLength(5);
    expect(new Set(offers(table).map(({ group }) => group))).toEqual(
      new Set(['Move Ada', 'Other actions', 'Play Bram', 'Play Cleo', 'Play Devlin']),
    );
  },
);

it('aiming is recommended only with a weapon and a target', () => {
  const facing = (zombie: string, items: 'axe'[]) =>
    buttons(scene('square', { ada: { at: 'H10', items }, zombies: [zombie] }));
  expect(facing('I10', ['axe'])).toContain('Take aim');
  expect(facing('R16', ['axe'])).not.toContain('Take aim');
  expect(facing('I10', [])).not.toContain('Take aim');
});

it('aiming is never alone in its list, which would make a button of it', () => {
  const moves = offers(scene('square', { players: 5 }));
  const { group } = moves.find(({ verb }) => verb === 'aim');
  expect(moves.filter((move) => move.group === group).map(({ verb }) => verb)).toEqual(['end', 'aim']);
});

it.each([
  [3, 'Heal Ada (bandage)'],
  [1, 'Heal Ada (first-aid kit)'],
])('at %i lives the one remedy offered is %s', (lives, label) => {
  const table = scene('square', { ada: { lives, items: ['first-aid', 'bandage'] } });
  expect(buttons(table).filter((each) => each.startsWith('Heal'))).toEqual([label]);
});

it('the zombie player has at most five buttons, with or without a zombie picked', () => {
  const table = scene('hex', { zombies: ['R16', 'R15', 'R14', 'R13', 'R12'], barricades: ['back-door'] });
  table.act('end');
  table.play(HORDE, 'send all hold');
  expect(buttons(table, HORDE)).toHaveLength(4);
  table.play(HORDE, 'pick z1');
  expect(buttons(table, HORDE)).toHaveLength(5);
});

it.each(['square', 'hex'] as const)('every %s tip is a short line', (edition) => {
  const table = scene(edition, { ada: { at: 'F10' }, zombies: ['G10'], carOpen: true });
  const views = [HUMANS, HORDE].map((seat) => ({ ...structuredClone(table.view(seat)), round: 2 }));
  table.act('attack ada z1', [1]);
  const events = [
    ...table.events(),
    { kind: 'fainted', human: 'bram' },
    { kind: 'found-keys', human: 'ada' },
    { kind: 'barricaded', human: 'ada', opening: 'front door' },
  ] as const;
  const tips = views.flatMap((view) => plague.wording.tips(view, events));
  expect(new Set(tips.map(({ id }) => id)).size).toBe(13);
  expect(tips.filter(({ text }) => text.length > 44)).toEqual([]);
});

it('the second die of bare hands is explained', () => {
  const table = scene('square', { ada: { at: 'H10' }, zombies: ['I10'] });
  table.act('attack ada z1', [6, 3]);
  expect(table.story()).toContain('(🎲 6; a second die must match: 3): a miss.');
});

it('how the game ended is told once', () => {
  const table = scene('square', { ada: { at: CAR_DOOR }, carOpen: true });
  table.act('board ada');
  table.act('start ada', [6]);
  const told = `${table.story()} ${plague.wording.ending(table.view(HUMANS), seatNumbers)}`;
  expect(told.match(/roars off/g)).toHaveLength(1);
});

it('Devlin is typed as dev, and whoever types the whole name is told so', () => {
  const table = scene('square');
  expect(table.why('move devlin b10')).toContain('In a typed move, Devlin is `dev`.');
  table.act('move dev b10');
  expect(table.story()).toContain('Devlin moves to B10.');
});
