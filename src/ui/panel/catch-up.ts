import { byImportance, type News } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import { eventsIn, type PanelView, type SeenMove } from '../../matches/index.ts';
import { newsOf } from '../story.ts';
import { asText, chatNames } from '../text.ts';

export interface CatchUp {
  /** Small print above the lines, for someone who has been away. */
  readonly title?: string;
  /** In the order in which they are shown, and dropped from the end. */
  readonly lines: readonly string[];
}

const isGrave = ({ importance }: News): boolean => importance === 'critical' || importance === 'serious';

function secretsIn(moves: readonly SeenMove[]): SeenMove[] {
  return moves.map((move) => ({ ...move, events: move.events.filter(({ secret }) => secret) }));
}

/** Why the reader is needed, then what is gravest, then what was done for them, then the rest. */
export function catchUp(panel: PanelView, made?: string): CatchUp {
  const { match, seat, stamp, own, since, looking, planStopped } = panel;
  const names = chatNames(match);
  const tell = (moves: readonly SeenMove[]): News[] => byImportance(newsOf(match, moves, seat));
  const why = planStopped && panel.awaited ? [`**${word(planStopped, { seat: names })}**`] : [];
  const forThem = since.filter(({ by }) => by === stamp.participant);
  const recap = forThem.length > 0 ? match.game.plans?.recap?.(eventsIn(forThem), seat, names) : undefined;
  const told = own && (looking || since.length === 0) ? tell([own]) : [];
  // A move that nobody is told of, such as a secret choice, still shows that it was made.
  const echo: News[] =
    made === undefined ? [] : [{ text: t('panel-made', { move: asText(made) }), importance: 'routine' }];
  const result = told.length > 0 ? told : echo;
  // Whatever was for everyone is in the post just above.
  const news = tell(panel.belowPost && !looking ? secretsIn(since) : since);
  const texts = (some: readonly News[]): string[] => some.map(({ text }) => text);
  const lines = [
    ...why,
    ...texts(result.slice(0, 1)),
    ...texts(byImportance([...result.slice(1), ...news]).filter(isGrave)),
    ...(recap === undefined ? [] : [recap]),
    ...texts(byImportance([...result.slice(1), ...news]).filter((one) => !isGrave(one))),
  ];
  const away = result.length === 0 && lines.length > 0;
  return {
    title: away ? t(panel.hasMoved ? 'panel-since' : 'panel-so-far') : undefined,
    lines: [...new Set(lines)],
  };
}
