import type { Importance, Names, News, Seat, Viewer } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { lootDrawn, only } from '../../rounds.ts';
import { survivorBest, zombieBest } from '../../rules/fights.ts';
import { rescueOf, starsOf } from '../../rules/loot.ts';
import type { Strike } from '../../state.ts';
import { rescueName, survivorName } from '../cards.ts';
import { ownCard } from './horde-news.ts';

interface Subject {
  readonly who: string;
  readonly you: boolean;
}

function strikeText(pack: Pack, { hiding, fight, verdict }: Strike, subject: Subject): string {
  if (fight) {
    const values = { ...subject, own: survivorBest(fight), zombie: zombieBest(fight) };
    if (verdict !== 'survived') return t('news-cornered', values);
    return fight.weapon
      ? t('news-fought.armed', { ...values, weapon: survivorName(pack, fight.weapon) })
      : t('news-fought', values);
  }
  if (!hiding) return t('news-caught', subject);
  const place = survivorName(pack, hiding);
  return verdict === 'hidden'
    ? t('news-hidden', { ...subject, place })
    : t('news-found', { ...subject, place });
}

/** A line for each target of one round's attack, with how it ended for them. */
export function attackNews(pack: Pack, round: readonly Event[], names: Names, reader: Viewer): News[] {
  const subject = (seat: Seat): Subject => ({ who: names(seat), you: seat === reader });
  const weight = (seat: Seat, forOthers: Importance): Importance =>
    seat === reader || ownCard(round, reader) ? 'serious' : forOthers;
  const strikes = only(round, 'strike').map(({ strike }) => strike);
  const saves = only(round, 'ate').filter(({ saved }) => saved);
  const turnings = only(round, 'turned');
  const settled = [...saves, ...turnings].map(({ seat }) => seat);
  return [
    ...strikes
      .filter(({ seat }) => !settled.includes(seat))
      .map((strike): News => {
        const { seat, fight, verdict } = strike;
        // A bite is told at the end of the round, which another target's rescue can hold up.
        if (verdict === 'bitten')
          return { text: t('news-bitten', { ...subject(seat), stars: 0 }), importance: 'critical' };
        return {
          text: strikeText(pack, strike, subject(seat)),
          importance: weight(seat, fight ? 'serious' : 'notable'),
        };
      }),
    ...saves.map(({ seat }): News => ({
      text: t('news-saved', {
        ...subject(seat),
        rescue: rescueName(pack),
        stars: starsOf(pack, [rescueOf(pack).id]),
      }),
      importance: 'serious',
    })),
    ...turnings.map(({ seat, stars }): News => {
      // The rules have them draw this round's loot and lose it at once. They never had it to drop.
      const held = stars - starsOf(pack, lootDrawn(round, seat));
      return { text: t('news-bitten', { ...subject(seat), stars: held }), importance: 'critical' };
    }),
  ];
}
