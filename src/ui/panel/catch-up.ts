import { byImportance, type News } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import { eventsIn, type PanelView, type SeenMove } from '../../matches/index.ts';
import { newsOf } from '../story.ts';
import { asText, bold, chatNames } from '../text.ts';

export interface CatchUp {
  /** Small print above the lines, for someone who has been away. */
  readonly title?: string;
  readonly length: number;
  /** The lines to show if there is room for this many. */
  readonly first: (count: number) => string[];
}

const isGrave = ({ importance }: News): boolean => importance === 'critical' || importance === 'serious';
const textsOf = (news: readonly News[]): string[] => news.map(({ text }) => text);

function secretsIn(moves: readonly SeenMove[]): SeenMove[] {
  return moves.map((move) => ({ ...move, events: move.events.filter(({ secret }) => secret) }));
}

/** Why the reader is needed, then what is gravest, then what was done for them, then the rest. */
function afterAbsence(panel: PanelView, why: readonly string[]): CatchUp {
  const { match, seat, stamp, since, belowPost } = panel;
  const forThem = since.filter(({ by }) => by === stamp.participant);
  const recap =
    forThem.length > 0 &&
    match.game.plans?.recap?.(eventsIn(forThem), seat, chatNames(match), forThem[0]?.map);
  // Whatever was for everyone is in the post just above.
  const news = byImportance(newsOf(match, belowPost ? secretsIn(since) : since, seat));
  const [grave, rest] = [news.filter(isGrave), news.filter((one) => !isGrave(one))];
  const lines = [...new Set([...why, ...textsOf(grave), ...(recap ? [recap] : []), ...textsOf(rest)])];
  return {
    title: t(panel.hasMoved ? 'panel-since' : 'panel-so-far'),
    length: lines.length,
    first: (count) => lines.slice(0, count),
  };
}

/** What the reader's tap did and what followed. Importance chooses the lines, and they read in order of time. */
function afterTap(
  { match, seat, since }: PanelView,
  why: readonly string[],
  result: readonly News[],
): CatchUp {
  const all = [...result, ...newsOf(match, since, seat)];
  const inTime = [...new Set([...why, ...textsOf(all)])];
  const ranked = [
    ...new Set([...why, ...textsOf(byImportance(result).slice(0, 1)), ...textsOf(byImportance(all))]),
  ];
  return { length: ranked.length, first: (count) => inTime.filter((line) => ranked.indexOf(line) < count) };
}

/** `made` is the label of a move that was made a moment ago. */
export function catchUp(panel: PanelView, made?: string): CatchUp {
  const { match, seat, own, since, looking, planStopped } = panel;
  const why = planStopped && panel.awaited ? [bold(word(planStopped, { seat: chatNames(match) }))] : [];
  // A lesson's replies come at once, so they are one story with the move, and nothing in it is out of date.
  if (panel.lesson && own)
    return afterTap({ ...panel, since: [] }, why, newsOf(match, [own, ...since], seat));
  const told = own && (looking || since.length === 0) ? newsOf(match, [own], seat) : [];
  if (told.length > 0) return afterTap(panel, why, told);
  if (made === undefined) return afterAbsence(panel, why);
  // A move that nobody is told of, such as a secret choice, still shows that it was made.
  return afterTap(panel, why, [{ text: t('panel-made', { move: asText(made) }), importance: 'routine' }]);
}
