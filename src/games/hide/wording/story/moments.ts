import { byImportance, type Names, type News } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import { byRound, only } from '../../rounds.ts';
import { starsOf } from '../../rules/loot.ts';
import { attackNews } from './attack-news.ts';

interface Moment extends News {
  readonly round: number;
}

function bestHaul(rounds: readonly Event[][], names: Names): Moment[] {
  return rounds
    .flatMap((events, round) =>
      only(events, 'looted')
        .filter(({ seat }) => !only(events, 'turned').some((turned) => turned.seat === seat))
        .map(({ seat, cards }) => ({ round, seat, stars: starsOf(cards) })),
    )
    .filter(({ stars }) => stars > 0)
    .sort((a, b) => b.stars - a.stars)
    .slice(0, 1)
    .map(({ round, seat, stars }) => ({
      round,
      text: t('moment-haul', { who: names(seat), stars }),
      importance: 'serious',
    }));
}

/** A finished game's three most important events, in the order of happening. Of equals, the later count for more. */
export function momentsOf(events: readonly Event[], names: Names): Moment[] {
  const rounds = byRound(events);
  const attacks = rounds.flatMap((each, round) =>
    attackNews(each, names, 'spectator').map((news) => ({ ...news, round })),
  );
  return byImportance([...bestHaul(rounds, names), ...attacks.reverse()])
    .slice(0, 3)
    .reverse()
    .sort((a, b) => a.round - b.round);
}
