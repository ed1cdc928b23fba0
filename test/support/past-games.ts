import type Sqlite from 'better-sqlite3';

export interface PastGame {
  id: string;
  game: string;
  variant: string;
  guildId: string | null;
  company: string;
  score: number | null;
  at: number;
  people: { userId: string; name: string; won: boolean | null; bots: boolean }[];
}

/** Returns a way to store finished games by the thousand, each with the record and state of one that was really played. */
export function pastGameWriter(
  db: Sqlite.Database,
  like: (game: string) => { record: string; state: string },
) {
  const match = db.prepare(
    `INSERT INTO "Table" (id, game, status, guildId, channelId, version, record, state, updatedAt)
     VALUES (?, ?, 'finished', ?, ?, 1, ?, ?, ?)`,
  );
  const member = db.prepare(
    'INSERT INTO Member (tableId, userId, name, seated, won, bots) VALUES (?, ?, ?, 1, ?, ?)',
  );
  const result = db.prepare(
    'INSERT INTO Result (tableId, guildId, game, variant, company, won, score) VALUES (?, ?, ?, ?, ?, ?, ?)',
  );
  return ({ id, game, variant, guildId, company, score, at, people }: PastGame) => {
    const original = like(game);
    const record = { ...JSON.parse(original.record), variant };
    people.forEach(({ userId, name }, place) => Object.assign(record.participants[place], { userId, name }));
    record.play.winners = people.flatMap(({ won }, place) => (won ? [record.participants[place].seat] : []));
    const date = new Date(at).toISOString().replace('Z', '+00:00');
    match.run(id, game, guildId, id, JSON.stringify(record), original.state, date);
    for (const { userId, name, won, bots } of people)
      member.run(id, userId, name, won === null ? null : Number(won), Number(bots));
    result.run(id, guildId, game, variant, company, Number(people.some(({ won }) => won)), score);
  };
}

export const pastGameId = (number: number) => (2 * 36 ** 8 + number).toString(36);
