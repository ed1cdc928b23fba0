import { bestOf } from '../../engine/index.ts';
import { surplusOf, swingOf, verdictOn } from '../../engine/review/luck.ts';
import { t, word } from '../../language/index.ts';
import type { ReviewView, SeatLuck } from '../../matches/index.ts';
import { gameTask, type LuckChart } from '../../workers/tasks.ts';
import type { Illustration } from '../screen.ts';
import { lines } from '../text.ts';
import { holdersName, reviewerOf, shortVerdict } from './luck-words.ts';

const TONES = {
  cursed: 'bad',
  unlucky: 'bad',
  even: 'even',
  none: 'even',
  lucky: 'good',
  charmed: 'good',
} as const;
const MOST_TICKS = 5;

/** From 0 to 1 through the game. `part` is how far into the round. */
function placeOf({ rounds: { first, last } }: ReviewView, round: number, part = 0.5): number {
  return (round - first + part) / (last - first + 1);
}

function laneOf(review: ReviewView, luck: SeatLuck): LuckChart['lanes'][number] {
  const { seat, gambles } = luck;
  const { kinds } = reviewerOf(review.match);
  const marked = [true, false].map((won) =>
    bestOf(
      gambles.filter((gamble) => gamble.won === won),
      (gamble) => Math.abs(surplusOf([gamble])),
    ),
  );
  const points = gambles.map((gamble, index) => {
    const sofar = gambles.slice(0, index + 1);
    const together = gambles.filter(({ round }) => round === gamble.round);
    return {
      at: placeOf(review, gamble.round, (together.indexOf(gamble) + 0.5) / together.length),
      surplus: surplusOf(sofar),
      swing: swingOf(sofar),
      icon: marked.includes(gamble) ? kinds[gamble.kind]?.icon : undefined,
    };
  });
  const singled = seat === review.player.seat;
  return {
    seat,
    name: holdersName(luck),
    verdict: shortVerdict(luck),
    tone: TONES[verdictOn(gambles)],
    points,
    singled,
    flags: singled
      ? review.choices.map(({ round }) => ({ at: placeOf(review, round), label: String(round) }))
      : [],
  };
}

export function luckPicture(review: ReviewView): Illustration {
  const { match, rounds, seats } = review;
  const count = rounds.last - rounds.first + 1;
  const every = Math.ceil(count / MOST_TICKS);
  const ticks = Array.from({ length: Math.floor(count / every) }, (_, index) => {
    const round = rounds.first + (index + 1) * every - 1;
    return { at: placeOf(review, round), label: word(reviewerOf(match).roundName(round)) };
  });
  const chart = {
    title: t('review-picture'),
    note: word(match.game.name),
    lanes: seats.map((luck) => laneOf(review, luck)),
    ticks,
    key: {
      good: t('review-picture.good'),
      even: t('review-picture.even'),
      bad: t('review-picture.bad'),
      flag: t('review-picture.flag'),
    },
  };
  const verdicts = chart.lanes.map(({ name, verdict }) => t('review-seat', { who: name, verdict }));
  return {
    task: { ...gameTask(match.game), scene: 'luck', chart },
    caption: lines(t('review-picture.caption'), ...verdicts),
  };
}
