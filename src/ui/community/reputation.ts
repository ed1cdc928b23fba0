import type { GameRating, Reputation } from '../../community/index.ts';
import { t } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import { heightOf, ONE_SCREEN } from '../fit.ts';
import { COLOUR, type Card, type Screen } from '../screen.ts';
import { asText, lines, paragraphs, small } from '../text.ts';
import { nth } from './nth.ts';

function ratingLines({ game, rating, change, form, rank, leaders }: GameRating): string {
  const values = { game: game.name, rating, change: change < 0 ? `−${-change}` : `+${change}` };
  const results = form.map((result) =>
    typeof result === 'number' ? nth(result) : t(`rating-form.${result}`),
  );
  const best = leaders.map((leader) =>
    t('rating-leaders.one', { name: asText(leader.name), rating: leader.rating }),
  );
  return lines(
    'place' in rank
      ? t('rating-ranked', { ...values, place: nth(rank.place), count: rank.of })
      : t('rating-provisional', { ...values, count: rank.gamesToGo }),
    t('rating-form', { results: { commas: results } }),
    best.length > 0 && small(t('rating-leaders', { leaders: { commas: best } })),
  );
}

function reliabilityLines({ games, left, taken, slow, missed }: Reputation['punctuality']): string {
  const turns = taken + missed;
  return lines(
    turns > 0 && t('reliability', { share: Math.floor((100 * (taken - slow)) / turns), turns }),
    t('reliability.missed', { missed, left, games }),
  );
}

/** The cards of games won and played follow it if there is room, and are otherwise a tap away. */
export function reputationScreen(
  { ratings, punctuality }: Reputation,
  player: { readonly userId: string; readonly own: boolean },
  totals: readonly Card[],
): Screen {
  const card = {
    title: t(player.own ? 'ratings-own' : 'ratings-player'),
    description: paragraphs(
      ...ratings.map(ratingLines),
      reliabilityLines(punctuality),
      ratings.length === 0 && small(t('ratings-none')),
    ),
    colour: COLOUR.amber,
  };
  const whole = { cards: [card, ...totals] };
  if (heightOf(whole, 'private') <= ONE_SCREEN) return whole;
  return { cards: [card], rows: [row(button(controlId('totals', player.userId), t('button-totals')))] };
}
