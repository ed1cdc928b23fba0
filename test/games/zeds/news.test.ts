import { expect, test } from 'vitest';
import { recordedGame } from './measures.ts';
import { FATE_CARDS, zeds } from './packs.ts';
import { siege, type Siege } from './siege.ts';

const told = ({ match }: Siege) => match.news().map(({ text }) => text);

test('repeated Actions are one line', () => {
  expect(told(siege({ units: 'hunt centre', actions: 4 }).play('repeat 3 forage', [3, 1, 6]))).toEqual([
    'Player 1 forages: **2 Supplies and 1 Ammo**.',
  ]);
});

test('a fight is one line with its result, and a death comes before all else', () => {
  const { match } = siege({ units: 'doc f2 1', foes: 'wrestlers f3, choir h6' }).play('end', [1, 1]);
  expect(match.news().filter(({ importance }) => importance !== 'routine')).toEqual([
    { text: '+3 Supplies, making 8.', importance: 'minor' },
    { text: 'Zeds advance to F2 and H5.', importance: 'serious' },
    { text: '⚔️ Doc is **beaten** at F2.', importance: 'serious' },
    { text: '💀 **Doc Seaver dies** at F2.', importance: 'critical' },
  ]);
});

test('over a whole game every move has news, and no line or question is over two lines of a phone', () => {
  const { steps } = recordedGame(2, 'computer');
  const accounts = steps.slice(1).map(({ events }) => zeds.wording.news(events, () => 'Ann', 0));
  const prompts = steps.map(({ state }) => zeds.wording.prompt(zeds.view(state, 0), String));
  const texts = [
    ...accounts.flat().map(({ text }) => text),
    ...prompts.map((prompt) => prompt.replace(/^Slight risk.{1,42}\n/, '')),
  ];
  expect(accounts.filter((account) => account.length === 0)).toEqual([]);
  expect(texts.filter((text) => text.replaceAll('*', '').length > 85)).toEqual([]);
});

test('a last shot, its kill and a unit sent to the Hospital outrank the rest', () => {
  const shot = siege({ units: 'veterans f2', foes: 'raiders f3 3', actions: 1 }).play(
    'fire veterans f3',
    [6, 6],
  );
  expect(shot.match.news().slice(0, 2)).toMatchObject([
    { text: expect.stringContaining('fires at F3'), importance: 'serious' },
    { text: 'The Raiders are **destroyed**.', importance: 'serious' },
  ]);
  const { match } = siege({ units: 'bowlers f2 3', foes: 'wrestlers f3' }).play('end', [1, 1]);
  expect(match.news()).toContainEqual({
    text: 'The Bowlers are carried to the Hospital.',
    importance: 'critical',
  });
});

test('every Fate card is told with its effect, in two lines', () => {
  const texts = FATE_CARDS.map(
    ({ id }) => zeds.wording.news([{ kind: 'fate', card: id }], String, 0)[0].text,
  );
  expect(texts.filter((text) => !/\*\*\. .+\.$/.test(text) || text.replaceAll('*', '').length > 85)).toEqual(
    [],
  );
});

test('a question says what led to it and what is at stake', () => {
  const asked = ({ match }: Siege) => zeds.wording.prompt(match.view(0), String).split('\n').at(-1);
  expect(
    asked(siege({ units: 'hunt f5', foes: 'choir f6, hikers f6' }).play('attack hunt f6', [6, 6])),
  ).toMatch(/^Hunt won at F6\. Share/);
  expect(
    asked(siege({ units: 'doc f5 1', foes: 'wrestlers f6', held: ['hip-flask'] }).march('forest', [1, 1])),
  ).toContain('Play The Hip Flask');
  expect(asked(siege({ infection: 5, fate: ['petrol'] }).phase('no-sleep', 'outbreak'))).toContain(
    'New Zeds rise',
  );
});

test('a defeat names the Zeds and their road, and why the Centre did not hold', () => {
  const { match } = siege({ units: 'hunt centre', foes: 'choir f1', deck: ['pantry', 'guard'] }).march(
    'forest',
  );
  expect(zeds.wording.ending(match.view(0), String)).toMatch(
    /The Zed Choir broke in by the Forest road.*Units in the Centre cannot stop them/,
  );
});
