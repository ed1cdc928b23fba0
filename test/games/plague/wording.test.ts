import { expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { CAR_DOOR, HORDE, HUMANS, scene } from './scene.ts';

type Match = ReturnType<typeof scene>;

const prompt = (match: Match) => plague.wording.prompt(match.view(HUMANS), seatNumbers);
const offers = (match: Match) => match.offers(HUMANS);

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
  const match = scene('square', { ada: { items: ['axe'], actions: 0 }, bram: { items: ['ammo'] } });
  const drops = offers(match).filter(({ verb }) => verb === 'drop');
  expect(drops.map(({ label, group }) => [label, group])).toEqual([
    ["Drop Ada's wood axe", 'Other actions'],
    ["Drop Bram's ammunition", 'Other actions'],
  ]);
});

const buttons = (match: Match, seat = HUMANS) =>
  match.offers(seat).flatMap(({ label, rank }) => (rank === undefined ? [] : label));

it.each(['square', 'hex'] as const)(
  'a first %s turn has five buttons, and a list for each other human',
  (edition) => {
    const match = scene(edition);
    expect(buttons(match)).toHaveLength(5);
    expect(new Set(offers(match).map(({ group }) => group))).toEqual(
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
  const match = scene('square', { ada: { lives, items: ['first-aid', 'bandage'] } });
  expect(buttons(match).filter((each) => each.startsWith('Heal'))).toEqual([label]);
});

it('the zombie player has at most five buttons, with or without a zombie picked', () => {
  const match = scene('hex', { zombies: ['R16', 'R15', 'R14', 'R13', 'R12'], barricades: ['back-door'] });
  match.act('end');
  match.play(HORDE, 'send all hold');
  expect(buttons(match, HORDE)).toHaveLength(4);
  match.play(HORDE, 'pick z1');
  expect(buttons(match, HORDE)).toHaveLength(5);
});

it.each(['square', 'hex'] as const)('every %s tip is a short line', (edition) => {
  const match = scene(edition, { ada: { at: 'F10' }, zombies: ['G10'], carOpen: true });
  const views = [HUMANS, HORDE].map((seat) => ({ ...structuredClone(match.view(seat)), round: 2 }));
  match.act('attack ada z1', [1]);
  const events = [
    ...match.events(),
    { kind: 'fainted', human: 'bram' },
    { kind: 'found-keys', human: 'ada' },
    { kind: 'barricaded', human: 'ada', opening: 'front door' },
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

it('how the game ended is told once', () => {
  const match = scene('square', { ada: { at: CAR_DOOR }, carOpen: true });
  match.act('board ada');
  match.act('start ada', [6]);
  const told = `${match.story()} ${plague.wording.ending(match.view(HUMANS), seatNumbers)}`;
  expect(told.match(/roars off/g)).toHaveLength(1);
});

it('Devlin is typed as dev, and whoever types the whole name is told so', () => {
  const match = scene('square');
  expect(match.why('move devlin b10')).toContain('In a typed move, Devlin is `dev`.');
  match.act('move dev b10');
  expect(match.story()).toContain('Devlin moves to B10.');
});
