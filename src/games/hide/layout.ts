import {
  at,
  CHALLENGE,
  moveControl,
  type Control,
  type ControlRow,
  type Layout,
  type LayoutInput,
  type OfferedMove,
} from '../../engine/index.ts';
import { worthOfPlay } from './computer/normal.ts';
import { t } from './locales/index.ts';
import type { Pack, SurvivorId } from './pack/index.ts';
import { shownRisk, stanceAfter } from './rules/risk.ts';
import type { View } from './view.ts';
import { BRIEF_LENGTH, briefPlayLabel } from './wording/turn/offers.ts';

const OTHERS = 'others';

/** A phone's line has room for one pair of cards with its odds. */
const rowFor = (move: OfferedMove): ControlRow => ({ buttons: [moveControl(move)] });

const pickOf = (pack: Pack, { args }: OfferedMove): SurvivorId[] => args.filter(pack.survivor.has);

/**
 * As the normal level would rank them, so that each place means the same in every round. In a challenge that would be
 * a hint, so they go by the risk that their buttons show.
 */
function bestFirst(pack: Pack, view: View, plays: readonly OfferedMove[]): OfferedMove[] {
  const worthOf = (pick: readonly SurvivorId[]): number =>
    view.position.scenario === CHALLENGE
      ? -shownRisk(pack, view, stanceAfter(pack, view, pick))
      : worthOfPlay(pack, view, pick);
  return plays
    .map((move) => ({ move, worth: worthOf(pickOf(pack, move)) }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ move }) => move);
}

function othersPage(plays: readonly OfferedMove[]): Layout {
  const others = plays.slice(2);
  if (others.length <= 2) return { rows: others.map(rowFor) };
  const menu = { menu: t('layout-all-pairs', { count: plays.length }), entries: plays.map(moveControl) };
  return { rows: [...others.slice(0, 1).map(rowFor), menu] };
}

/** Two pairs are both shown, even if long names take a second line: a tap to reach one button is worse. */
function restRow(pack: Pack, view: View, plays: readonly OfferedMove[]): ControlRow {
  const buttons = plays.map((move): Control => ({
    move: move.text,
    label: briefPlayLabel(pack, view, pickOf(pack, move)),
  }));
  if (buttons.length <= 2) return { buttons };
  const [next, label] = [at(buttons, 0), t('layout-others')];
  return next.label.length <= BRIEF_LENGTH
    ? { buttons: [next, { page: OTHERS, label }] }
    : { menu: label, entries: plays.map(moveControl) };
}

export function layout(pack: Pack, { view, moves, page }: LayoutInput<View>): Layout | undefined {
  const ranked = moves.every(({ verb }) => verb === 'play') ? bestFirst(pack, view, moves) : moves;
  const [best, second, third] = ranked;
  if (!best || !second || !third) return page === undefined ? { rows: ranked.map(rowFor) } : undefined;
  if (page !== undefined) return page === OTHERS ? othersPage(ranked) : undefined;
  return { rows: [rowFor(best), restRow(pack, view, ranked.slice(1))] };
}
