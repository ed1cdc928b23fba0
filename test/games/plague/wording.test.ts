import { expect, it } from 'vitest';
import { seatNumbers } from '../../../src/engine/play.ts';
import { plague } from '../../../src/games/plague/index.ts';
import { HUMANS, scene } from './scene.ts';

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
  expect(prompt(scene('square', { cleo: dead, dev: dead }))).toContain('**Cleo and Dev:** dead');
});

it('drops share one list, and each names whose item goes', () => {
  const table = scene('square', { ada: { items: ['axe'], actions: 0 }, bram: { items: ['ammo'] } });
  const drops = offers(table).filter(({ group }) => group === 'Drop an item');
  expect(drops.map(({ label }) => label)).toEqual(["Drop Ada's wood axe", "Drop Bram's ammunition"]);
});
