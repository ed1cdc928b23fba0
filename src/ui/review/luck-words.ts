import { listOf, type Reviewer } from '../../engine/index.ts';
import { surplusOf, tallyOf, verdictOn } from '../../engine/review/luck.ts';
import { message, Refusal, t, word } from '../../language/index.ts';
import type { MatchSummary, SeatLuck } from '../../matches/index.ts';

export function reviewerOf({ game }: MatchSummary): Reviewer<unknown, unknown, unknown> {
  if (!game.reviewer) throw new Refusal(message('review-none'));
  return game.reviewer;
}

/** As written. */
export function holdersName({ holders }: SeatLuck): string {
  return listOf([...new Set(holders.map(({ name }) => name))]);
}

const tenths = (value: number): number => Math.round(10 * Math.abs(value)) / 10;

/** "Lucky, +3.2". */
export function shortVerdict({ gambles }: SeatLuck): string {
  const [verdict, surplus] = [verdictOn(gambles), surplusOf(gambles)];
  const name = t(`review-verdict.${verdict}`);
  if (tenths(surplus) === 0) return name;
  return t(surplus > 0 ? 'review-margin.above' : 'review-margin.below', {
    verdict: name,
    by: tenths(surplus),
  });
}

/** The whole of a seat's luck, in a sentence. */
export function summaryLine({ gambles }: SeatLuck): string {
  return gambles.length === 0 ? t('review-total.none') : t('review-total', { ...tallyOf(gambles) });
}

/** A line for each kind of roll or draw that the seat had. */
export function tallyLines(match: MatchSummary, { gambles }: SeatLuck): string[] {
  return Object.entries(reviewerOf(match).kinds).flatMap(([id, { tally }]) => {
    const ofKind = gambles.filter(({ kind }) => kind === id);
    return ofKind.length > 0 ? [word(tally(tallyOf(ofKind)))] : [];
  });
}
