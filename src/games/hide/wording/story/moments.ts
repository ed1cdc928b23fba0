import { byImportance, type Names, type News } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { byRound, only } from '../../rounds.ts';
import { starsOf } from '../../rules/loot.ts';
import { attackNews } from './attack-news.ts';

interface Moment extends News {
  readonly round: number;
}

function bestHaul(pack: Pack, rounds: readonly Event[][], names: Names): Moment[] {
  return rounds
    .flatMap((events, round) =>
      only(events, 'looted')
        .filter(({ seat }) => !only(events, 'turned').some((turned) => turned.seat === seat))
        .map(({ seat, cards }) => ({ round, seat, stars: starsOf(pack, cards) })),
    )
    .filter(({ round, stars }) => round > 0 && stars > 0)
    .sort((a, b) => b.stars - a.stars)
    .slice(0, 1)
    .map(({ round, seat, stars }) => ({
      round,
      text: t('moment-haul', { who: names(seat), stars }),
      importance: 'serious',
    }));
}

/** A finished game's three most important events, in the order of happening. Of equals, the later count for more. */
export function momentsOf(pack: Pack, events: readonly Event[], names: Names): Moment[] {
  const rounds = byRound(events);
  const attacks = rounds.flatMap((each, round) =>
    attackNews(pack, each, names, 'spectator').map((news) => ({ ...news, round })),
  );
  return byImportance([...bestHaul(pack, rounds, names), ...attacks.reverse()])
    .slice(0, 3)
    .reverse()
    .sort((a, b) => a.round - b.round);
}
