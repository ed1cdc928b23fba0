import type { Importance, Names, News, Viewer } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import { byRound, lootDrawn, only } from '../../rounds.ts';
import { gearOf, starsOf } from '../../rules/loot.ts';
import { attackNews } from './attack-news.ts';
import { cardsPlayed, lootName, survivorName, zombieLabel } from '../cards.ts';

const line = (importance: Importance, text: string): News => ({ importance, text });

/** Before the attack. Of those who were loudest in turn, only the last still has the Target. */
function playNews(round: readonly Event[], names: Names, reader: Viewer): News[] {
  const plays = only(round, 'played');
  const holder = plays.findLast(({ target }) => target);
  return plays.map((play) => {
    const { seat, cards, noise } = play;
    const values = { who: names(seat), you: seat === reader, cards: cardsPlayed(cards), noise };
    return play === holder
      ? line('notable', t('news-target', values))
      : line('minor', t('news-played', values));
  });
}

/** After the attack, what led to it. */
function revealNews(round: readonly Event[], names: Names, reader: Viewer): News[] {
  const plays = only(round, 'played');
  const noises = plays.map(({ seat, noise }) => t('news-noise.each', { who: names(seat), noise }));
  return [
    ...only(round, 'attack').map(({ cards }) =>
      line('minor', t('news-attack', { cards: { and: cards.map(({ card }) => zombieLabel(card)) } })),
    ),
    ...(plays.length > 1
      ? [line('routine', t('news-noise', { noises: { commas: noises } }))]
      : plays.map(({ seat, cards, noise }) =>
          line(
            'routine',
            t('news-played', { who: names(seat), you: seat === reader, cards: cardsPlayed(cards), noise }),
          ),
        )),
  ];
}

/** All the run's loot at once. Someone bitten has none to tell of. */
export function lootNews(events: readonly Event[], names: Names, reader: Viewer): News[] {
  const bitten = only(events, 'turned').map(({ seat }) => seat);
  const draws = only(events, 'looted');
  const hauls = [...new Set(draws.map(({ seat }) => seat))]
    .filter((seat) => !bitten.includes(seat))
    .map((seat) => ({ seat, cards: lootDrawn(events, seat) }));
  const own = hauls
    .filter(({ seat, cards }) => seat === reader && cards.length > 0)
    .map(({ cards }) => {
      const gear = gearOf(cards).map(lootName);
      return t('news-own-loot', { stars: starsOf(cards), pieces: gear.length, gear: { and: gear } });
    });
  const gains = hauls
    .filter(({ seat, cards }) => seat !== reader && starsOf(cards) > 0)
    .map(({ seat, cards }) => t('news-loot.each', { who: names(seat), stars: starsOf(cards) }));
  return [
    ...own.map((text) => line('notable', text)),
    ...(gains.length > 0 ? [line('notable', t('news-loot', { gains: { commas: gains } }))] : []),
    ...(draws.some(({ short }) => short) ? [line('minor', t('story-loot-gone'))] : []),
  ];
}

function roundNews(round: readonly Event[], names: Names, reader: Viewer): News[] {
  const laid = only(round, 'laid').map(({ seat }) => names(seat));
  if (only(round, 'attack').length > 0)
    return [...revealNews(round, names, reader), ...attackNews(round, names, reader)];
  return [
    ...only(round, 'first').map(({ seat, card }) =>
      line('minor', t('news-first', { who: names(seat), card: lootName(card) })),
    ),
    ...only(round, 'round').flatMap(({ last }) => (last ? [line('notable', t('news-last-round'))] : [])),
    ...(laid.length > 0 ? [line('routine', t('news-laid', { who: { and: laid }, count: laid.length }))] : []),
    ...playNews(round, names, reader),
    ...attackNews(round, names, reader),
  ];
}

/** For a player to whom nothing else has happened. */
function drawNews(events: readonly Event[]): News[] {
  const cards = [
    ...only(events, 'drew').flatMap((event) => event.cards.map(survivorName)),
    ...only(events, 'dealt').flatMap((event) => event.cards.map(zombieLabel)),
  ];
  return cards.length > 0 ? [line('routine', t('news-drew', { cards: { and: cards } }))] : [];
}

export function news(events: readonly Event[], names: Names, reader: Viewer): News[] {
  const rounds = byRound(events);
  const latestAttack = rounds.findLastIndex((round) => only(round, 'attack').length > 0);
  const lines = [
    ...rounds.flatMap((round, index) =>
      index < latestAttack
        ? attackNews(round, names, reader).filter(({ importance }) => importance !== 'notable')
        : roundNews(round, names, reader),
    ),
    ...lootNews(events, names, reader),
  ];
  return lines.length > 0 || reader === 'spectator' ? lines : drawNews(events);
}
