import type { LeagueNotice } from '../../../community/index.ts';
import type { Screen } from '../../screen.ts';
import { roundPost } from './rounds.ts';
import { signUpScreen } from './sign-up.ts';
import { standingsPost } from './standings.ts';

export function leagueNotice({ about, league }: LeagueNotice): Screen {
  const { round } = league;
  if (about === 'sign-up' || !round) return signUpScreen(league, 'public');
  return about === 'round' ? roundPost(league, round) : standingsPost(league, round);
}
