import { resolve } from 'node:path';
import { counted, word, type Game } from '../../engine/index.ts';
import { gameFrom } from '../../engine/pack/sealing.ts';
import type { Fault } from '../../packs/index.ts';
import { faultyPack, gameCalled, soundPack } from '../choose-game.ts';
import { progress } from '../progress.ts';
import { damagedPictures } from './damaged-pictures.ts';
import { adviceOn } from './findings.ts';
import { runTrials } from './trials.ts';
import { Unfinished, winRates } from './win-rates.ts';
import { variantOf } from '../../engine/setup.ts';
import { UsageProblem } from '../problem.ts';

export interface CheckFlags {
  /** For each variant's win rates. By default, as many as a few seconds allow. */
  readonly games?: number;
  readonly variant?: string;
}

/** The bot reads a pack but does not play it through, so it cannot see these. */
const UNSEEN = 'The bot would still offer this pack, so mend it before anyone plays.';

function variantsFor(game: Game, id: string | undefined): Game['variants'] {
  if (id === undefined) return game.variants;
  const variant = variantOf(game, id.toLowerCase());
  if (variant) return [variant];
  throw new UsageProblem(`This pack has these variants: ${game.variants.map((one) => one.id).join(', ')}.`);
}

/** Gives the report on a sound pack, and throws the faults of any other. */
export async function checkPack(games: readonly Game[], folder: string, flags: CheckFlags): Promise<string> {
  const pack = soundPack(games, folder);
  const whole = gameFrom(pack.ruleset, pack.sealed);
  const game = { ...whole, variants: variantsFor(whole, flags.variant) };
  const ofWhole = (message: string): Fault => ({ place: { folder: resolve(folder), file: '' }, message });
  const show = progress('Playing');
  try {
    const damaged = await damagedPictures(pack);
    const trials = await runTrials(game, (share) => show(share / 2));
    const faults = [...damaged, ...trials.faults.map(ofWhole)];
    if (faults.length > 0) throw faultyPack(faults, UNSEEN);
    return [
      winRates(game, gameCalled(games, game.id), flags.games, (share) => show((1 + share) / 2)),
      '',
      `"${word(game.pack.name)}" is a sound pack for ${word(game.name)}.`,
      `Its rules, screens and pictures held in ${counted(trials.played, 'game')}.`,
      `Hash: ${pack.sealed.hash}`,
    ].join('\n');
  } catch (error) {
    if (!(error instanceof Unfinished)) throw error;
    throw faultyPack([ofWhole(`${error.message}: ${adviceOn(game, error.cause)}`)], UNSEEN);
  } finally {
    show(1);
  }
}
