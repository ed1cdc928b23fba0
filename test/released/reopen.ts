import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { controlsOf, type Message } from '../../src/sandbox/index.ts';
import { peek } from '../reliability/peek.ts';
import { openClub, scratchFolder } from '../support/club.ts';
import { recorded, unzipped } from './fixtures.ts';
import { onePicture } from './one-picture.ts';

/** Each match has a thread, and each control a name: "silver join" sits in "silver lobby". */
export const { channels, controls, ahead } = recorded('club.json');

export function unpacked(name: string) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, unzipped(`${name}.gz`));
  return path;
}

export const idsOf = (message: Message) => controlsOf(message).flatMap(({ custom_id }) => custom_id ?? []);

/** Today's bot on the release's database, in a chat that still shows the release's messages. */
export async function reopenClub(worker = onePicture) {
  const club = await openClub({
    database: unpacked('club.db'),
    sandbox: { file: unpacked('club.chat') },
    worker,
  });
  return {
    ...club,
    /** Sends a control's id and values as the release posted them, and gives the answer. */
    async press(name: string, values: string[] = controls[name].values) {
      const { user, channel, message, id } = controls[name];
      const person = club.sandbox.user(user);
      const posted = person.messages(channel).find((known) => known.id === message);
      expect(posted, `the message that holds "${name}"`).toBeDefined();
      const answer = await person.sendControl(posted, id, { values }).answer;
      await club.settle();
      return answer.message;
    },
    /** The match that this control was posted for. */
    matchOf: (name: string) => club.match(controls[name].channel),
    /** The moves that stand, oldest first. */
    movesIn: (channel: string) =>
      peek<{ seat: number; text: string }>(
        club.database,
        `SELECT seat, text FROM Move JOIN "Table" ON id = tableId
         WHERE channelId = ? AND NOT undone ORDER BY number`,
        channel,
      ),
  };
}

export type Reopened = Awaited<ReturnType<typeof reopenClub>>;
