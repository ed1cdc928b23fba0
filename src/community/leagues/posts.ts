import { currentLocale, inLanguage } from '../../language/index.ts';
import type { TaskRun } from '../run-task.ts';
import type { TaskOf } from '../tasks.ts';
import { changeLeague, loadLeague } from './change.ts';
import type { League } from './record.ts';
import { viewOf, type LeagueView } from './views.ts';

export interface LeagueNotice {
  readonly kind: 'league';
  readonly about: TaskOf<'league-post'>['about'];
  readonly league: LeagueView;
}

/** The one post that is kept up to date. If it has been deleted, `/league` still serves. */
async function showSignUp({ services, key, finish }: TaskRun, league: League): Promise<void> {
  const { id, channelId, messageId } = league;
  const notice = { kind: 'league', about: 'sign-up', league: viewOf(services, league) } as const;
  if (messageId !== null) {
    await services.publisher.update(channelId, messageId, notice);
    return;
  }
  const posted = await services.publisher.post(channelId, notice, { key, silent: false });
  if (typeof posted === 'object')
    await changeLeague(
      services,
      id,
      (draft) => void (draft.league.messageId = posted.messageId ?? null),
      finish,
    );
}

export async function sendPost(
  run: TaskRun,
  { leagueId, about, round }: TaskOf<'league-post'>,
): Promise<void> {
  const { services, key } = run;
  const league = await loadLeague(services, leagueId);
  if (!league || round > league.rounds.length) return;
  await inLanguage(league.terms.options.language ?? currentLocale(), async () => {
    if (about === 'sign-up') return showSignUp(run, league);
    const notice = { kind: 'league', about, league: viewOf(services, league, round) } as const;
    await services.publisher.post(league.channelId, notice, { key, silent: false });
  });
}
