import { at, type Importance, type Names, type News, type Viewer } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { byRound, lootDrawn, only } from '../../rounds.ts';
import { gearOf, starsOf } from '../../rules/loot.ts';
import { cardsPlayed, lootName, survivorName, zombieLabel } from '../cards.ts';
import { attackNews } from './attack-news.ts';
import { joiningNews, layingNews, ownCard, shortDeckNews } from './horde-news.ts';

const line = (importance: Importance, text: string): News => ({ importance, text });

/** Before the attack. Of those who were loudest in turn, only the last still is. */
function playNews(pack: Pack, round: readonly Event[], names: Names, reader: Viewer): News[] {
  const plays = only(round, 'played');
  const holder = plays.findLast(({ target }) => target);
  return plays.map((play) => {
    const { seat, cards, noise } = play;
    const values = { who: names(seat), you: seat === reader, cards: cardsPlayed(pack, cards), noise };
    return play === holder
      ? line('notable', t('news-target', values))
      : line('minor', t('news-played', values));
  });
}

/** After the attack, what led to it. */
function revealNews(pack: Pack, round: readonly Event[], names: Names, reader: Viewer): News[] {
  const plays = only(round, 'played');
  const noises = plays.map(({ seat, noise }) => t('news-noise.each', { who: names(seat), noise }));
  return [
    ...only(round, 'attack').map((attack) => {
      const own = ownCard(round, reader);
      const cards = {
        and: attack.cards.filter(({ by }) => by !== reader).map(({ card }) => zombieLabel(pack, card)),
      };
      return own
        ? line('serious', t('news-attack.own', { cards, card: zombieLabel(pack, own) }))
        : line('minor', t('news-attack', { cards }));
    }),
    ...(plays.length > 1
      ? [line('routine', t('news-noise', { noises: { commas: noises } }))]
      : plays.map(({ seat, cards, noise }) =>
          line(
            'routine',
            t('news-played', {
              who: names(seat),
              you: seat === reader,
              cards: cardsPlayed(pack, cards),
              noise,
            }),
          ),
        )),
  ];
}

/** All the run's loot at once. Someone bitten has none to tell of. */
function lootNews(pack: Pack, events: readonly Event[], names: Names, reader: Viewer): News[] {
  const bitten = only(events, 'turned').map(({ seat }) => seat);
  const draws = only(events, 'looted');
  const hauls = [...new Set(draws.map(({ seat }) => seat))]
    .filter((seat) => !bitten.includes(seat))
    .map((seat) => ({ seat, cards: lootDrawn(events, seat) }));
  const own = hauls
    .filter(({ seat, cards }) => seat === reader && cards.length > 0)
    .map(({ cards }) => {
      const gear = gearOf(pack, cards).map(({ name }) => name);
      const haul = { count: cards.length, stars: starsOf(pack, cards) };
      return gear.length > 0
        ? t('news-own-loot.gear', { ...haul, gear: { and: gear } })
        : t('news-own-loot', haul);
    });
  const gains = hauls
    .filter(({ seat, cards }) => seat !== reader && starsOf(pack, cards) > 0)
    .map(({ seat, cards }) => t('news-loot.each', { who: names(seat), stars: starsOf(pack, cards) }));
  return [
    ...own.map((text) => line('notable', text)),
    ...(gains.length > 0 ? [line('notable', t('news-loot', { gains: { commas: gains } }))] : []),
    ...(draws.some(({ short }) => short) ? [line('minor', t('story-loot-gone'))] : []),
  ];
}

/** How the reader's own fight was settled. */
function flipNews(round: readonly Event[], reader: Viewer): News[] {
  return only(round, 'strike').flatMap(({ strike: { seat, fight } }) => {
    if (!fight || seat !== reader) return [];
    const extra = only(round, 'ate').flatMap((meal) => (meal.seat === seat ? meal.flips : []));
    const [own, zombie] = [{ commas: [...fight.survivor, ...extra] }, { commas: fight.zombie }];
    return [line('notable', t('news-flips', { own, zombie }))];
  });
}

function roundNews(pack: Pack, round: readonly Event[], names: Names, reader: Viewer): News[] {
  if (only(round, 'attack').length > 0)
    return [
      ...shortDeckNews(pack, round, reader),
      ...revealNews(pack, round, names, reader),
      ...flipNews(round, reader),
      ...attackNews(pack, round, names, reader),
    ];
  return [
    ...only(round, 'first').map(({ seat, card }) =>
      line('minor', t('news-first', { who: names(seat), card: lootName(pack, card) })),
    ),
    ...shortDeckNews(pack, round, reader),
    ...layingNews(round, names, reader),
    ...playNews(pack, round, names, reader),
    ...attackNews(pack, round, names, reader),
  ];
}

/** For a player to whom nothing else has happened. */
function drawNews(pack: Pack, events: readonly Event[]): News[] {
  const cards = [
    ...only(events, 'drew').flatMap((event) => event.cards.map((id) => survivorName(pack, id))),
    ...only(events, 'dealt').flatMap((event) => event.cards.map((id) => zombieLabel(pack, id))),
  ];
  return cards.length > 0 ? [line('routine', t('news-drew', { cards: { and: cards } }))] : [];
}

function dated({ text, importance }: News, first: number, last: number): News {
  if (last === 0) return { text, importance };
  return line(
    importance,
    first === last
      ? t('news-in-round', { round: last, news: text })
      : t('news-in-rounds', { first, last, news: text }),
  );
}

/** The latest attack is told in full, and so is one that the reader laid a card in. Of others, only the fights. */
function toldByRound(pack: Pack, rounds: readonly Event[][], names: Names, reader: Viewer): News[][] {
  const latestAttack = rounds.findLastIndex((round) => only(round, 'attack').length > 0);
  return rounds.map((round, index) => [
    ...(index < latestAttack && !ownCard(round, reader)
      ? attackNews(pack, round, names, reader).filter(({ importance }) => importance !== 'notable')
      : roundNews(pack, round, names, reader)),
    ...(index < rounds.length - 1 ? joiningNews(round, reader) : []),
  ]);
}

export function news(pack: Pack, events: readonly Event[], names: Names, reader: Viewer): News[] {
  const rounds = byRound(events);
  const told = toldByRound(pack, rounds, names, reader);
  const looted = rounds.flatMap((round, index) => (only(round, 'looted').length > 0 ? [index] : []));
  const spansRounds = told.filter((each, index) => each.length > 0 || looted.includes(index)).length > 1;
  // The run's first part belongs to the round before the first that begins in it.
  const start = (only(events, 'round')[0]?.round ?? 1) - 1;
  const date = (each: readonly News[], first: number, last: number): readonly News[] =>
    spansRounds ? each.map((one) => dated(one, start + first, start + last)) : each;
  const lines = rounds.flatMap((round, index) => [
    ...(only(round, 'round').some(({ last }) => last) && only(round, 'attack').length === 0
      ? [line('notable', t('news-last-round'))]
      : []),
    ...date(at(told, index), index, index),
    ...(index === looted.at(-1) ? date(lootNews(pack, events, names, reader), at(looted, 0), index) : []),
  ]);
  return lines.length > 0 || reader === 'spectator' ? lines : drawNews(pack, events);
}
