import type { Game } from '../../engine/index.ts';
import { lessonStart } from '../../engine/lesson.ts';
import { withPack } from '../../engine/pack/made.ts';
import { message, Refusal } from '../../language/index.ts';
import { builtInPack } from '../../packs/index.ts';
import { hasPlayed } from '../../store/past-games.ts';
import { privateMatchOf } from '../../store/private-matches.ts';
import type { MatchRequest } from '../model/load.ts';
import { privateKeyOf } from '../model/match.ts';
import type { PrivateId } from '../model/record.ts';
import type { Caller, Services } from '../services.ts';
import { privateMatch } from './find.ts';
import { openPrivate } from './open.ts';

const lessonId = ({ id }: Game): PrivateId => ({ purpose: 'lesson', key: id });

/** Goes on with the caller's lesson in this game, or starts it again if it is finished or has been rewritten. */
export async function openLesson(services: Services, caller: Caller, usual: Game): Promise<MatchRequest> {
  const { lesson, pack } = usual;
  if (!lesson || !pack) throw new Refusal(message('lesson-none', { game: usual.name }));
  const game = withPack(usual, builtInPack(pack.ruleset, lesson.pack));
  const begun = await privateMatch(services, caller.userId, lessonId(game));
  return openPrivate(services, caller, {
    ...lessonId(game),
    ...lessonStart(game, lesson),
    game,
    pack: lesson.pack,
    afresh: begun?.status !== 'running' || begun.pack !== game.pack?.sealed.hash,
  });
}

/** What someone has signed up for. A league or a queue has no match yet, and so no id. */
export interface Joined {
  readonly game: Game;
  readonly id?: string;
}

export async function needsLesson({ db }: Services, userId: string, { id, game }: Joined): Promise<boolean> {
  if (!game.lesson || (await hasPlayed(db, userId, game.id, id))) return false;
  return (await privateMatchOf(db, userId, privateKeyOf(lessonId(game))))?.status !== 'finished';
}
