import { expect, test } from 'vitest';
import { createLog } from '../../src/cli/log.ts';
import { Troubles } from '../../src/health/troubles.ts';
import { message } from '../../src/language/index.ts';

const detail = message('no-game-here');

test('a trouble is logged when it begins and when it clears, however often either is said', () => {
  const logs = [];
  const troubles = new Troubles(createLog('info', { write: (line) => logs.push(JSON.parse(line)) }));
  troubles.clear('disk');
  for (const shard of ['0', '0', '1']) troubles.raise('gateway', detail, shard);
  for (const shard of ['0', '0']) troubles.clear('gateway', shard);
  troubles.raise('backup', detail);

  expect(logs.map(({ level, trouble, key }) => [level, trouble, key])).toEqual([
    [50, 'gateway', '0'],
    [50, 'gateway', '1'],
    [30, 'gateway', '0'],
    [50, 'backup', undefined],
  ]);
  expect(troubles.all.map(({ kind }) => kind)).toEqual(['gateway', 'backup']);
  expect(troubles.stoppingPlay).toEqual([{ kind: 'gateway', key: '1', detail }]);
});
