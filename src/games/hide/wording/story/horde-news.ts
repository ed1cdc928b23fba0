import { at, type Names, type News, type Viewer } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack, ZombieId } from '../../pack/index.ts';
import { only } from '../../rounds.ts';
import { zombieLabel } from '../cards.ts';

/** The reader's card in this round's attack. */
export function ownCard(round: readonly Event[], reader: Viewer): ZombieId | undefined {
  return only(round, 'attack')
    .flatMap(({ cards }) => cards)
    .find(({ by }) => by === reader)?.card;
}

export function layingNews(round: readonly Event[], names: Names, reader: Viewer): News[] {
  const seats = only(round, 'laid').map(({ seat }) => seat);
  if (seats.length === 0) return [];
  const others = seats.filter((seat) => seat !== reader).map(names);
  const id = others.length < seats.length ? 'news-laid.own' : 'news-laid';
  return [{ importance: 'routine', text: t(id, { who: { and: others }, count: others.length }) }];
}

/** Every survivor plays, so whoever adds no card to a whole round is a zombie who had none. */
function satOut(round: readonly Event[], reader: Viewer): boolean {
  const whole = only(round, 'round').length > 0 && only(round, 'attack').length > 0;
  const played = only(round, 'played').some(({ seat }) => seat === reader);
  return whole && reader !== 'spectator' && !played && !ownCard(round, reader);
}

/** Why a zombie was not asked to choose. */
export function shortDeckNews(pack: Pack, round: readonly Event[], reader: Viewer): News[] {
  if (satOut(round, reader)) return [{ importance: 'serious', text: t('news-sat-out') }];
  return only(round, 'dealt')
    .filter(({ seat, cards }) => seat === reader && cards.length === 1)
    .map(({ cards }) => ({
      importance: 'serious',
      text: t('news-last-card', { card: zombieLabel(pack, at(cards, 0)) }),
    }));
}

/** What this round's bites mean for a game that goes on. */
export function joiningNews(round: readonly Event[], reader: Viewer): News[] {
  const bitten = only(round, 'turned');
  if (bitten.length === 0) return [];
  const shorter: News = { importance: 'notable', text: t('news-shorter') };
  return bitten.some(({ seat }) => seat === reader)
    ? [{ importance: 'critical', text: t('news-joined') }, shorter]
    : [shorter];
}
