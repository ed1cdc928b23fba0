import { inLanguage, message } from '../../language/index.ts';
import { isUndisturbed } from '../../users/calendar.ts';
import { languageOf } from '../../users/languages.ts';
import { changeProfile, profileOf, type Profile } from '../../users/profiles.ts';
import { change } from '../model/change.ts';
import type { Loaded } from '../model/load.ts';
import { isPerson, people, seatOf } from '../model/participants.ts';
import { handOf, secretsOf } from '../views/hand.ts';
import { summaryOf } from '../views/summary.ts';
import type { JobOf } from './jobs.ts';
import type { Dm, SendOptions } from './messenger.ts';

/** In the match's turn, so that it cannot bring back someone whose data was deleted while their DM was on its way. */
function saveDmStatus(loaded: Loaded, userId: string, learnt: Partial<Profile>): Promise<void> {
  const { db, log } = loaded.services;
  return change(loaded, async (draft) => {
    draft.discarded = true;
    if (seatOf(draft.match, userId)) await changeProfile(db, userId, () => learnt);
  }).catch((error: unknown) => log.warn({ err: error }, 'Could not note how a DM went'));
}

/** Returns false if it was not taken, as when the user's DMs are closed to the bot. */
async function send(
  loaded: Loaded,
  userId: string,
  make: () => Dm | Promise<Dm>,
  sending: SendOptions,
): Promise<boolean> {
  const { db, messenger, now } = loaded.services;
  const profile = await profileOf(db, userId);
  const silent = sending.silent || profile.notify === 'none' || isUndisturbed(now(), profile);
  const to = { userId, dmChannelId: profile.dmChannelId };
  const { dmChannelId, outcome } = await inLanguage(languageOf(profile), async () =>
    messenger.dm(to, await make(), { ...sending, silent }),
  );
  const dmsClosed = outcome === 'refused' ? profile.dmsClosed : outcome === 'closed';
  if (dmChannelId !== profile.dmChannelId || dmsClosed !== profile.dmsClosed)
    await saveDmStatus(loaded, userId, { dmChannelId, dmsClosed });
  return outcome === 'sent';
}

/** Without a sound, since a turn has its own notice. */
export async function sendSecrets(
  loaded: Loaded,
  { seat, move, only }: JobOf<'secrets-dm'>,
  key: string,
): Promise<void> {
  const { services, match } = loaded;
  for (const person of people(match).filter((one) => one.seat === seat && one.id === (only ?? one.id))) {
    const dm = async (): Promise<Dm> => ({
      kind: 'secrets',
      hand: move === undefined ? handOf(match, person.userId) : await secretsOf(services, match, seat, move),
    });
    await send(loaded, person.userId, dm, { key, silent: true });
  }
}

export async function sendNotice(loaded: Loaded, job: JobOf<'notice-dm'>, key: string): Promise<void> {
  const { match } = loaded;
  const { participant, text, orMention } = job;
  const person = match.participants.filter(isPerson).find(({ id }) => id === participant);
  if (!person) return;
  // An outage holds this notice up along with the post that it is about.
  if (text.id === message('news-channel-stalled').id && !match.pause) return;
  const taken = await send(loaded, person.userId, () => ({ kind: 'notice', match: summaryOf(match), text }), {
    key,
    silent: false,
  });
  if (taken || !orMention) return;
  await change(loaded, ({ jobs }) =>
    jobs.push({
      kind: 'announcement',
      text,
      mention: [participant],
      button: person.wait ? { kind: 'play' } : undefined,
    }),
  );
}
