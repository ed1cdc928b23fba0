import type { Game } from '../game.ts';
import { at, sumOf } from '../lists.ts';
import type { SealedPack } from '../pack/ruleset.ts';
import { BEST } from '../strategies.ts';
import { drafter, requireChallenge, type Draft } from './drafts.ts';
import { tapsFor } from './taps.ts';
import { trialsOf, type Result, type Trials } from './trials.ts';

export interface Effort {
  /** How many redeals a draft must stand up to. */
  readonly redeals: number;
  /** How many drafts are tried before the best of them has to do. */
  readonly drafts: number;
}

/** So many redeals accept a measured win rate of 40-60%, which leaves two standard errors to 30% and 70%. */
export const USUAL_EFFORT: Effort = { redeals: 96, drafts: 250 };

export const TAPS = { fewest: 20, most: 40 };

/** In standard errors, the lead over a baseline at which it is measured no further. */
const SETTLED = 5;

/**
 * A draft is judged after each of these shares of its redeals, so that a poor one costs few, and must by then `lead`
 * each baseline by so many standard errors. Of many drafts some lead by luck, so a narrow lead is tried on as many again.
 */
const STAGES = [
  { share: 1 / 8, lead: 0.25 },
  { share: 1 / 4, lead: 0.5 },
  { share: 1 / 2, lead: 1 },
  { share: 1, lead: 2 },
  { share: 2, lead: 3 },
];

/** How far a win rate of 100% would turn the hardness: that of the deal itself, and that of its redeals. */
const TURN = { deal: 0.03, redeals: 0.25 };

export interface Chosen {
  readonly pack: SealedPack;
  readonly seed: string;
  /** The best computer's score on this deal. */
  readonly par: number;
  /** False if no draft passed every test, and this is the one that came nearest. */
  readonly sound: boolean;
}

interface Verdict {
  /** How many of the tests it passed, in their order. */
  readonly passed: number;
  /** How much harder the next draft should be. */
  readonly turn: number;
}

const TESTS = 2 + STAGES.length;

/** The mean lead in score over the same redeals, in standard errors. */
function leadOf(best: readonly Result[], baseline: readonly Result[]): number {
  const leads = best.map(({ score }, index) => score - at(baseline, index).score);
  const mean = sumOf(leads, Number) / leads.length;
  return (mean * leads.length) / Math.sqrt(sumOf(leads, (lead) => (lead - mean) ** 2)) || 0;
}

/** Whether the deal itself takes the right number of taps, and most weaker strategies miss par on it. */
function isWorthPlaying(draft: Draft, { par, replay }: Trials): boolean {
  const { baselines, level = [] } = requireChallenge(draft.game);
  const { decisions } = par;
  // Shortcuts seldom save more taps than menus cost, so a longer game is not worth counting.
  if (decisions.length > TAPS.most) return false;
  const weaker = baselines.concat(level);
  if (2 * weaker.filter((name) => replay(name).score >= par.score).length >= weaker.length) return false;
  // Last, since laying out its panels costs more than several games.
  const taps = tapsFor(draft, decisions);
  return taps >= TAPS.fewest && taps <= TAPS.most;
}

async function judge(
  draft: Draft,
  trials: Trials,
  effort: Effort,
  pause: () => Promise<void>,
): Promise<Verdict> {
  if (!trials.par.won) return { passed: 0, turn: -TURN.deal };
  if (!isWorthPlaying(draft, trials)) return { passed: 1, turn: TURN.deal };
  const results = new Map<string, Result[]>();
  const sample = async (strategy: string, size: number): Promise<Result[]> => {
    const played = results.get(strategy) ?? [];
    results.set(strategy, played);
    while (played.length < size) {
      played.push(trials.redeal(strategy, played.length));
      await pause();
    }
    return played;
  };

  const open = new Set(requireChallenge(draft.game).baselines);
  for (const [stage, { share, lead: needed }] of STAGES.entries()) {
    if (share > 1 && open.size === 0) break;
    const size = Math.ceil(effort.redeals * share);
    const best = await sample(BEST, size);
    const tilt = best.filter(({ won }) => won).length / size - 0.5;
    const failed = { passed: 2 + stage, turn: 2 * tilt * TURN.redeals };
    if (Math.abs(tilt) > 1 / Math.sqrt(Math.min(size, effort.redeals))) return failed;
    for (const baseline of open) {
      const lead = leadOf(best, await sample(baseline, size));
      if (lead < needed) return failed;
      if (lead > SETTLED) open.delete(baseline);
    }
  }
  return { passed: TESTS, turn: 0 };
}

/**
 * Drafts set-ups until the best computer wins the deal itself, so that par is worth reaching, in the right number
 * of taps and ahead of most baselines; wins about half of the redeals; and clearly outscores every baseline. The same secret gives the same
 * choice. `pause` is awaited between games.
 */
export async function chooseChallenge(
  base: Game,
  secret: string,
  effort: Effort,
  pause: () => Promise<void>,
): Promise<Chosen> {
  const draftOf = drafter(base, secret);
  let hardness = 0.5;
  let nearest: { chosen: Chosen; passed: number } | undefined;
  for (let number = 1; ; number++) {
    const draft = draftOf(number, hardness);
    const trials = trialsOf(draft);
    const { passed, turn } = await judge(draft, trials, effort, pause);
    const chosen = { pack: draft.pack, seed: draft.seed, par: trials.par.score, sound: passed === TESTS };
    if (!nearest || passed > nearest.passed) nearest = { chosen, passed };
    if (chosen.sound || number >= effort.drafts) return nearest.chosen;
    hardness = Math.min(1, Math.max(0, hardness + turn));
    await pause();
  }
}
