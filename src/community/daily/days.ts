import { dealOf } from '../../engine/challenge/drafts.ts';
import type { Deal } from '../../engine/challenge/trials.ts';
import { withPack } from '../../engine/pack/made.ts';
import { sealedFrom } from '../../matches/index.ts';
import { dailyOf } from '../../store/dailies.ts';
import type { Services } from '../services.ts';
import { titleOf, type Day, type DayTitle } from './calendar.ts';

/** A day's challenge, with its seed. It never leaves this folder. */
export interface ChosenDay {
  readonly title: DayTitle;
  readonly deal: Deal;
  readonly par: number;
  readonly packHash: string;
}

/** Nothing if none was chosen, or its game is no longer installed. */
export async function chosenDay({ db, games }: Services, day: Day): Promise<ChosenDay | undefined> {
  const row = await dailyOf(db, day);
  const base = games.find(({ id }) => id === row?.game);
  if (!row || !base) return undefined;
  const game = withPack(base, sealedFrom(row, row.hash));
  return { title: titleOf(game, day), deal: dealOf(game, row.seed), par: row.par, packHash: row.hash };
}
