import type { Game, Variant } from '../../engine/index.ts';
import { leadersOf, talliesOf, type Whose } from '../../store/tallies.ts';
import type { Services } from '../services.ts';
import { OWNERS_PACKS, type Company } from './results.ts';
import { message } from '../../language/index.ts';

const LEADERS = 3;

export interface Score {
  readonly played: number;
  readonly won: number;
}

export interface GameStats extends Readonly<Record<Company, Score>> {
  readonly game: Game;
  readonly variant: Variant;
  /** In a game that keeps a score. */
  readonly best?: number;
  /** For a server: the most wins in games among people only. */
  readonly leaders: readonly (Score & { readonly name: string })[];
}

/** A user's or a server's finished games, by variant. For a server, a game counts as won if any person won it. */
export async function statsOf({ db, games }: Services, whose: Whose): Promise<GameStats[]> {
  const { totals, bests } = await talliesOf(db, whose);
  const stats: GameStats[] = [];
  for (const game of games) {
    for (const variant of [
      ...game.variants,
      { ...game.variants[0], id: OWNERS_PACKS, name: message('stats-other-packs') },
    ]) {
      const kind = { game: game.id, variant: variant.id };
      const isOfKind = (row: typeof kind): boolean => row.game === kind.game && row.variant === kind.variant;
      if (!totals.some(isOfKind)) continue;
      const among = (company: Company): Score => {
        const { played = 0, won = 0 } = totals.find((row) => isOfKind(row) && row.company === company) ?? {};
        return { played, won };
      };
      stats.push({
        game,
        variant,
        alone: among('alone'),
        people: among('people'),
        computers: among('computers'),
        best: bests.find(isOfKind)?.best ?? undefined,
        leaders:
          whose.userId === undefined ? await leadersOf(db, { ...kind, guildId: whose.guildId }, LEADERS) : [],
      });
    }
  }
  return stats;
}
