import { expect, test } from 'vitest';
import { zeds } from '../../../src/games/zeds/index.ts';
import { recordedGame } from './measures.ts';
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
  const texts = [...accounts.flat().map(({ text }) => text), ...prompts];
  expect(accounts.filter((account) => account.length === 0)).toEqual([]);
  expect(texts.filter((text) => text.replaceAll('*', '').length > 85)).toEqual([]);
});
