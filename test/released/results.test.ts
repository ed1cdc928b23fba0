import { expect, test } from 'vitest';
import { peek } from '../reliability/peek.ts';
import { withFile } from '../store/sample-store.ts';
import { openClub } from '../support/club.ts';
import { unpacked } from './reopen.ts';

const second = (kind: string, place: number) => ({ id: 1, place, kind });

// The release's one finished game was won alone. Each case seats one more in its record, as the release would have.
test.each([
  { company: 'alone', bots: 0, others: [] },
  { company: 'alone', bots: 0, others: [second('computer', 0)] },
  { company: 'people', bots: 0, others: [second('person', 1)] },
  { company: 'computers', bots: 1, others: [second('computer', 1)] },
])(
  'a game that the release finished is counted as $company, given $others',
  async ({ company, bots, others }) => {
    const database = unpacked('club.db');
    const { id, guildId } = withFile(database, (file) => {
      const row = file.prepare(`SELECT id, guildId, record FROM "Table" WHERE status = 'finished'`).get();
      const record = JSON.parse(row.record);
      record.participants.push(...others.map((other) => ({ ...record.participants[0], ...other })));
      file.prepare('UPDATE "Table" SET record = ? WHERE id = ?').run(JSON.stringify(record), row.id);
      file
        .prepare('UPDATE Member SET bots = ? WHERE tableId = ?')
        .run(Number(others.some(({ kind }) => kind === 'computer')), row.id);
      return row;
    });

    await openClub({ database, sandbox: { file: unpacked('club.chat') } });

    expect(peek(database, 'SELECT * FROM Result')).toEqual([
      { tableId: id, guildId, game: 'hide', variant: 'standard', company, won: 1, score: null },
    ]);
    expect(peek(database, 'SELECT bots FROM Member WHERE tableId = ?', id)).toEqual([{ bots }]);
  },
);
