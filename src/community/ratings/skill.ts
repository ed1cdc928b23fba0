import type { Finisher, Scorecard } from '../../matches/index.ts';

/** How good someone probably is, and how unsure that is, on openskill's scale. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** Half of openskill's usual doubt, since these games have too much luck for one result to say a great deal. */
export const NEWCOMER: Skill = { mu: 25, sigma: 25 / 6 };

/** What a server's games have shown about one variant, with its options and its number of players. */
export interface Handicap {
  /** The game itself, as an opponent. */
  readonly game: Skill;
  /** What playing alone against the rest adds to a player. */
  readonly lone: Skill;
}

export const NO_HANDICAP: Handicap = { game: { mu: 25, sigma: 25 / 3 }, lone: { mu: 0, sigma: 25 / 3 } };

export type Contestant = Pick<Finisher, 'placing' | 'won' | 'left' | 'lone'>;

export interface Contest extends Pick<Scorecard, 'decided'> {
  readonly finishers: readonly Contestant[];
}

export interface Skills {
  /** In the order of the finishers. */
  readonly players: readonly Skill[];
  readonly handicap: Handicap;
}

/** What players are shown: a newcomer has 1,000. */
export function ratingOf({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(40 * mu);
}

/** From 1 for the best. Equals share a place, and those who left share the last. */
export function placesOf(finishers: readonly Pick<Contestant, 'placing' | 'left'>[]): number[] {
  const ranks = finishers.map(({ placing, left }) => (left ? Infinity : placing));
  return ranks.map((own) => 1 + ranks.filter((other) => other < own).length);
}

/** A game that was ended early says nothing, unless some had left it and some had not. */
export function isTelling({ decided, finishers }: Contest): boolean {
  return finishers.some(({ left }) => !left) && (decided || finishers.some(({ left }) => left));
}

/** Where all won or all lost together, the game takes a place too: behind all who stayed, or ahead of everyone. */
function placeOfGame({ decided, finishers }: Contest): number | undefined {
  if (!decided) return undefined;
  if (finishers.every(({ won }) => won)) return finishers.filter(({ left }) => !left).length + 0.5;
  return finishers.some(({ won }) => won) ? undefined : 0.5;
}

export async function skillsAfter(contest: Contest, { players, handicap }: Skills): Promise<Skills> {
  // It takes 0.4 s to load, and most bots never rate a game.
  const [{ rate }, { bradleyTerryFull }] = await Promise.all([
    import('openskill'),
    import('openskill/models'),
  ]);
  const { finishers } = contest;
  const gamePlace = placeOfGame(contest);
  const lone = contest.decided ? finishers.findIndex((one) => one.lone) : -1;
  const teams = players.map((skill, index) => (index === lone ? [skill, handicap.lone] : [skill]));
  const rank = placesOf(finishers);
  if (gamePlace !== undefined) {
    teams.push([handicap.game]);
    rank.push(gamePlace);
  }
  // This model compares every pair. Under the default one, a shared first place of four earns no more than third.
  const after = rate(teams, { rank, model: bradleyTerryFull });
  return {
    players: players.map((before, index) => {
      const { mu, sigma } = after[index]?.[0] ?? before;
      // A tie for last place with a stronger player would count as a good result.
      return { mu: finishers[index]?.left ? Math.min(mu, before.mu) : mu, sigma };
    }),
    handicap: {
      game: after[players.length]?.[0] ?? handicap.game,
      lone: after[lone]?.[1] ?? handicap.lone,
    },
  };
}
