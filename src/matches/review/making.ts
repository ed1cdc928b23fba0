import { z } from 'zod';
import type { Log } from '../../engine/review/replay.ts';
import type { Review } from '../../engine/review/review.ts';
import { message, Refusal } from '../../language/index.ts';
import { movesByHand, movesOf } from '../../store/moves.ts';
import { storedReview, storeReview } from '../../store/reviews.ts';
import { gameTask } from '../../workers/tasks.ts';
import { playOf, requireInstalled, requireUnsealed } from '../model/guards.ts';
import { parsed } from '../model/json.ts';
import { isOpen, type Match } from '../model/match.ts';
import { readEvents, readState } from '../model/saves.ts';
import type { Services } from '../services.ts';
import { stateAfter } from '../views/board.ts';

/** Several times the longest simulated game. Only moves made for their own sake get this far. */
const MOST_MOVES = 5000;

const storedSchema = z.object({
  /** Of the states. */
  saveVersion: z.int(),
  /** Null for a game that does not replay. */
  review: z
    .object({
      rounds: z.object({ first: z.int(), last: z.int() }),
      gambles: z.array(
        z.object({ seat: z.int(), kind: z.string(), chance: z.number(), won: z.boolean(), round: z.int() }),
      ),
      choices: z.array(
        z.object({
          by: z.int(),
          seat: z.int(),
          round: z.int(),
          state: z.unknown(),
          played: z.string(),
          better: z.string(),
        }),
      ),
    })
    .nullable(),
});

async function logOf(services: Services, match: Match): Promise<Log> {
  const { seed, setup, streams } = playOf(match);
  const rows = await movesOf(services.db, match.id, { from: 1, last: MOST_MOVES + 1 });
  if (rows.length > MOST_MOVES) throw new Refusal(message('review-too-long', { limit: MOST_MOVES }));
  const byHand = await movesByHand(services.db, match.id);
  return {
    seed,
    streams: streams !== undefined,
    start: match.private?.fromPosition ? { state: await stateAfter(services, match, 0) } : { setup },
    moves: rows.map((row) => ({
      seat: row.seat ?? 0,
      text: row.text,
      events: readEvents(match.game, row),
      by: byHand.has(row.number) ? row.participant : null,
    })),
  };
}

async function make(services: Services, match: Match): Promise<string> {
  const review = await services.tasks.review({ ...gameTask(match.game), log: await logOf(services, match) });
  const json = JSON.stringify({ saveVersion: match.game.saves.version, review });
  await storeReview(services.db, match.id, json);
  return json;
}

/** A closed game's review, which is made for the first who asks. */
export async function reviewFor(services: Services, match: Match): Promise<Review> {
  const { id, game } = match;
  if (isOpen(match)) throw new Refusal(message('review-too-soon'));
  const { reverted } = playOf(match);
  requireInstalled(match);
  requireUnsealed(match, services.now());
  if (!game.reviewer || match.private?.purpose === 'lesson') throw new Refusal(message('review-none'));
  const json = await services.inTurn(
    `review:${id}`,
    async () => (await storedReview(services.db, id)) ?? make(services, match),
  );
  const { saveVersion, review } = storedSchema.parse(parsed(json, `The review of match ${id}`));
  if (!review) throw new Refusal(message(reverted ? 'review-reverted' : 'review-other-rules'));
  const choices = review.choices.map((choice) => ({
    ...choice,
    state: readState(game, JSON.stringify(choice.state), saveVersion),
  }));
  return { ...review, choices };
}
