import { z } from 'zod';
import { at } from '../../engine/index.ts';
import type { Scorecard } from '../../matches/index.ts';
import { addPunctuality, handicapOf, keepHandicap, keepRating, ratingsOf } from '../../store/ratings.ts';
import type { Step } from '../../store/tasks.ts';
import type { Effect } from '../effects.ts';
import type { Reaction } from '../follower.ts';
import type { TaskRun } from '../run-task.ts';
import { isSetUp } from '../settings/record.ts';
import { formAfter } from './form.ts';
import { isTelling, NEWCOMER, NO_HANDICAP, ratingOf, skillsAfter } from './skill.ts';
import { isNamedIn } from '../../store/users.ts';

const skillSchema = z.object({ mu: z.number(), sigma: z.number() });
const handicapSchema = z.object({ game: skillSchema, lone: skillSchema });

/** Nothing is kept of an ordinary game among friends. One lane rates a server's games in order. */
export const scoreWhenOver: Reaction = (_, { match, happened }, settings) => {
  const over = match.started && (happened.has('finished') || happened.has('ended'));
  const asked = match.locked || settings.home !== null || (match.deadline !== null && isSetUp(settings));
  const company = match.participants.filter(({ kind }) => kind === 'person').length > 1;
  return over && asked && company ? [{ lane: 'ratings', task: { kind: 'score', matchId: match.id } }] : [];
};

/** They may have had their data deleted since the scorecard was read. */
function about({ id }: Scorecard, userId: string | null, write: (userId: string) => Step): Effect[] {
  return userId === null
    ? []
    : [{ write: async (tx) => (await isNamedIn(tx, id, userId)) && write(userId)(tx) }];
}

function punctuality({ guildId }: TaskRun, card: Scorecard): Effect[] {
  return card.finishers.flatMap(({ userId, left, turns: { taken, slow, missed } }) => {
    const more = { games: 1, left: Number(left), taken, slow: Math.min(slow, taken), missed };
    return about(card, userId, (id) => (tx) => addPunctuality(tx, guildId, id, more));
  });
}

async function ratings({ services: { db }, guildId }: TaskRun, card: Scorecard): Promise<Effect[]> {
  const { game, conditions, finishers } = card;
  const key = { guildId, game, conditions };
  const rows = await ratingsOf(
    db,
    guildId,
    finishers.flatMap(({ userId }) => userId ?? []),
  );
  const before = finishers.map(({ userId }) =>
    rows.find((row) => row.userId === userId && row.game === game),
  );
  const stored = await handicapOf(db, key);
  const { players, handicap } = await skillsAfter(card, {
    players: before.map((row) => row ?? NEWCOMER),
    handicap: stored === undefined ? NO_HANDICAP : handicapSchema.parse(JSON.parse(stored)),
  });
  const changes = finishers.flatMap(({ userId, name }, index) => {
    const [was, skill] = [before[index], at(players, index)];
    const row = {
      ...skill,
      guildId,
      game,
      name,
      games: (was?.games ?? 0) + 1,
      change: ratingOf(skill) - ratingOf(was ?? NEWCOMER),
      form: formAfter(was?.form, card, index),
    };
    return about(card, userId, (id) => (tx) => keepRating(tx, { ...row, userId: id }));
  });
  return [...changes, { write: (tx) => keepHandicap(tx, key, JSON.stringify(handicap)) }];
}

/** The task was added with the game's last move and goes with these writes, so a game counts exactly once. */
export async function score(run: TaskRun, matchId: string): Promise<void> {
  const card = await run.services.matches.referee.scorecard(matchId);
  if (typeof card === 'string') return;
  const rated = card.rated && isTelling(card) ? await ratings(run, card) : [];
  await run.finish([...punctuality(run, card), ...rated]);
}
