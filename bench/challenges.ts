import { sumOf } from '../src/engine/index.ts';
import { compiled } from './compiled.ts';
import { median, seconds, type Figure } from './figures.ts';

const inEngine = <Module>(path: string) => compiled<Module>(`engine/${path}`);

/** Far beyond the redeals that the chooser has seen. */
const FRESH = 1_000_000;

const mean = (values: readonly number[]) => sumOf(values, Number) / values.length;
const each = (values: readonly number[]) => values.map(Math.round).join(', ');

/** Chooses some days of each game's challenge, and tries each on redeals that had no part in choosing it. */
export async function challenges({ quick }: { quick: boolean }): Promise<Figure[]> {
  const { games } = await compiled<typeof import('../src/games/index.ts')>('games/index');
  const { withPack } = await inEngine<typeof import('../src/engine/pack/made.ts')>('pack/made');
  const { chooseChallenge, TAPS, USUAL_EFFORT } =
    await inEngine<typeof import('../src/engine/challenge/choose.ts')>('challenge/choose');
  const { dealOf, requireChallenge } =
    await inEngine<typeof import('../src/engine/challenge/drafts.ts')>('challenge/drafts');
  const { seedFrom } = await inEngine<typeof import('../src/engine/dice.ts')>('dice');
  const { tapsFor } = await inEngine<typeof import('../src/engine/challenge/taps.ts')>('challenge/taps');
  const { trialsOf } = await inEngine<typeof import('../src/engine/challenge/trials.ts')>('challenge/trials');
  const [count, redeals] = quick ? [3, 120] : [10, 300];

  const chosen = new Map(games.map((base) => [base, []]));
  for (let day = 0; day < count; day++) {
    for (const [base, days] of chosen) {
      const before = process.cpuUsage();
      const secret = seedFrom('00', `bench ${day}`);
      const { pack, seed, sound } = await chooseChallenge(base, secret, USUAL_EFFORT, async () => undefined);
      const { user, system } = process.cpuUsage(before);
      const game = withPack(base, pack);
      const { par, redeal } = trialsOf(dealOf(game, seed));
      const results = (name: string) =>
        Array.from({ length: redeals }, (_, index) => redeal(name, FRESH + index));
      const best = results('computer');
      const scores = requireChallenge(game).baselines.map((name) =>
        mean(results(name).map(({ score }) => score)),
      );
      days.push({
        sound,
        time: (user + system) / 1000,
        taps: tapsFor(dealOf(game, seed), par.decisions),
        wins: 100 * mean(best.map(({ won }) => Number(won))),
        score: mean(best.map(({ score }) => score)),
        baseline: Math.max(...scores),
      });
      console.error(base.id, JSON.stringify(days.at(-1)));
    }
  }

  const figures: Figure[] = [];
  for (const [base, days] of chosen) {
    const [wins, taps, times] = ['wins', 'taps', 'time'].map((key) => days.map((day) => day[key]));
    figures.push(
      {
        what: `\`${base.id}\`: the computer wins, % of ${redeals} redeals`,
        figure: each(wins),
        target: '30 to 70',
        met: wins.every((rate) => rate >= 30 && rate <= 70),
      },
      {
        what: `\`${base.id}\`: its mean score, and the best baseline's`,
        figure: days
          .map(({ score, baseline }) => `${Math.round(score)} to ${Math.round(baseline)}`)
          .join(', '),
        target: 'a tenth less',
        met: days.every(({ score, baseline }) => baseline <= 0.9 * score),
      },
      {
        what: `\`${base.id}\`: taps to par`,
        figure: each(taps),
        target: `${TAPS.fewest} to ${TAPS.most}`,
        met: taps.every((one) => one >= TAPS.fewest && one <= TAPS.most),
      },
      {
        what: `\`${base.id}\`: processor time to choose`,
        figure: `median ${seconds(median(times))}, most ${seconds(Math.max(...times))}; ${days.filter(({ sound }) => sound).length} of ${count} passed every test`,
      },
    );
  }
  return figures;
}
