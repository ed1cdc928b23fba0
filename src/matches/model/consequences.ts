import { at } from '../../engine/index.ts';
import type { Consequences, Happening } from '../follower.ts';
import type { Services } from '../services.ts';
import { summaryOf } from '../views/summary.ts';
import { advertOf } from './listing.ts';
import type { Loaded } from './load.ts';
import type { Match } from './match.ts';
import type { PrivateId } from './record.ts';
import { stateOf } from './saves.ts';

const seating = ({ participants }: Match): string =>
  participants.map(({ userId, kind, presence }) => `${userId ?? kind} ${presence}`).join();

function happenings(before: Match, match: Match): Happening[] {
  const became = (status: Match['status']): boolean => match.status === status && before.status !== status;
  const all: [Happening, boolean][] = [
    ['opened', before.version === 0],
    ['lobby', match.status === 'lobby'],
    ['seats', seating(before) !== seating(match)],
    ['started', before.play === null && match.play !== null],
    ['moved', before.channelId !== match.channelId],
    ['advert', advertOf(before) !== advertOf(match)],
    ['finished', became('finished')],
    ['ended', became('ended')],
  ];
  return all.flatMap(([happening, happened]) => (happened ? [happening] : []));
}

function privateConsequences({ follower }: Services, match: Match, id: PrivateId): Consequences | undefined {
  const { userId, seat } = at(match.participants, match.host);
  const outcome = match.game.outcome(stateOf(match));
  if (userId === null || !outcome) return undefined;
  return follower?.finishedAlone({ id, userId, won: outcome.winners.includes(seat), score: outcome.score });
}

/** Asks the follower what saving `match` in place of the loaded one brings with it. */
export async function consequencesOf(
  { services, match: before }: Loaded,
  match: Match,
): Promise<Consequences | undefined> {
  const { guildId } = match;
  const happened = new Set(happenings(before, match));
  if (match.private && happened.has('finished')) return privateConsequences(services, match, match.private);
  if (guildId === null || happened.size === 0) return undefined;
  const known = new Set(before.participants.map(({ userId }) => userId));
  return services.follower?.follow({
    guildId,
    match: summaryOf(match),
    before: happened.has('opened') ? undefined : summaryOf(before),
    happened,
    joined: match.participants.flatMap(({ userId }) => (userId === null || known.has(userId) ? [] : userId)),
  });
}
