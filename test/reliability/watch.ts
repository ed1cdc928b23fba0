import { createHash } from 'node:crypto';
import { textOf, type Person, type Sandbox } from '../../src/sandbox/index.ts';
import { countJobs } from '../../src/store/jobs.ts';
import type { Worker } from '../../src/workers/tasks.ts';
import { openClub, type Club } from '../support/club.ts';
import { lastDoor } from '../support/last-door/game.ts';
import { isMyTurn } from '../support/players.ts';

export const POST = 'POST /channels/:channel/messages';
export const ACKNOWLEDGE = /^POST \/interactions\//;
export const ANSWER = /^PATCH \/webhooks\//;

/** Stands a digest of each order in for its picture, where the drawing itself is not in question. */
export const sketching = (real: Worker): Worker => ({
  ...real,
  paint: async (order) => ({
    bytes: createHash('sha256').update(JSON.stringify(order)).digest(),
    extension: 'jpg',
  }),
});

/** Ann and Ben at Last Door, with Ann to move and everything so far delivered. */
export async function annAndBen(options: Parameters<typeof openClub>[0] = {}) {
  const club = await openClub({ games: [lastDoor], faulty: true, worker: sketching, ...options });
  const [ann, ben, cat, dev] = club.people;
  const panel = await club.begin('door', [ann, ben]);
  return { club, sandbox: club.sandbox, faults: club.sandbox.faults, ann, ben, cat, dev, panel };
}

/** A whole turn of Last Door, which makes one DM and one post. */
export async function doorTurn(person: Person, channel: string) {
  const { message } = await person.command(channel, 'play', { move: 'open' });
  if (isMyTurn(message)) await person.command(channel, 'play', { move: 'stop' });
}

export const dmsOf = (person: Person) => person.messages(person.dm).map(textOf);

export const sendsTo = (sandbox: Sandbox, channel: string) =>
  sandbox.requests.filter(({ route, channelId }) => route === POST && channelId === channel);

export const errorsIn = (club: Club) => club.logs.filter(({ level }) => Number(level) >= 50);

export const jobsLeft = (club: Club) => countJobs(club.db());
