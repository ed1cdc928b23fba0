import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { inLanguage } from '../../src/language/index.ts';
import { drawLayer, inLocale, picture } from '../../src/render/canvas.ts';
import { drawable } from '../../src/render/drawable.ts';
import { TaskQueue } from '../../src/workers/queue.ts';
import { localWorker } from '../../src/workers/tasks.ts';

test('a layer is painted once for each language', () => {
  const painted: string[] = [];
  for (const locale of ['ru', 'pt-BR', 'ru'])
    inLocale(locale, () =>
      picture(8, 8, (pen) =>
        drawLayer(pen, 'word', { x: 0, y: 0, width: 8, height: 8 }, () => painted.push(locale)),
      ),
    );
  expect(painted).toEqual(['ru', 'pt-BR']);
});

test('so is a cover', async () => {
  const tasks = new TaskQueue(localWorker(games), 1, () => undefined);
  const cover = (locale: string) =>
    inLanguage(locale, () => tasks.paint({ game: 'hide', scene: 'cover' }, { for: 'post' }));
  const [english, russian] = [await cover('en-GB'), await cover('ru')];
  expect(Buffer.compare(english.bytes, russian.bytes)).not.toBe(0);
  expect(await cover('en-GB')).toBe(english);
});

test('a heading with Cyrillic is all in the one display font that has it', () => {
  expect(drawable('Раунд 12', 'display').families).toBe(
    '"deadletter-oswald-latin", "deadletter-oswald-cyrillic"',
  );
  expect(drawable('Ação 12', 'display').families).toBe('"deadletter-anton-latin"');
});
