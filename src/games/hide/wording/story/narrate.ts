import type { Names } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { t } from '../../locales/index.ts';
import type { Pack, SurvivorId } from '../../pack/index.ts';
import { survivorBest, zombieBest } from '../../rules/fights.ts';
import type { Attack, Fight, Strike } from '../../state.ts';
import {
  flipList,
  lootLabel,
  rescueName,
  survivorLabel,
  survivorName,
  withCopies,
  zombieLabel,
} from '../cards.ts';

export function attackText(
  pack: Pack,
  { cards, targets }: Pick<Attack, 'cards' | 'targets'>,
  names: Names,
): string {
  const shown = cards.map(({ card, by }) =>
    by === null
      ? zombieLabel(pack, card)
      : t('card-laid-by', { card: zombieLabel(pack, card), who: names(by) }),
  );
  return t('story-attack', { targets: { and: targets.map(names) }, cards: { and: shown } });
}

function fightText(pack: Pack, who: string, hiding: SurvivorId | null, fight: Fight): string {
  const flips = { who, own: flipList([...fight.survivor, ...fight.bar]), zombie: flipList(fight.zombie) };
  const weapon = fight.weapon && survivorName(pack, fight.weapon);
  if (!hiding)
    return weapon ? t('story-caught.armed', { ...flips, weapon }) : t('story-caught.unarmed', flips);
  const found = { ...flips, place: survivorLabel(pack, hiding) };
  return weapon ? t('story-found.armed', { ...found, weapon }) : t('story-found.unarmed', found);
}

function victoryText(pack: Pack, who: string, weapon: SurvivorId | null, tie: boolean): string {
  const won = t('story-fight-won', { who, tie });
  return weapon ? `${won} ${t('story-weapon-broke', { weapon: survivorName(pack, weapon) })}` : won;
}

function resultText(pack: Pack, who: string, fight: Fight, verdict: Strike['verdict']): string {
  if (verdict === 'survived')
    return victoryText(pack, who, fight.weapon, survivorBest(fight) === zombieBest(fight));
  return verdict === 'cornered'
    ? t('story-cornered', { who, rescue: rescueName(pack) })
    : t('story-fight-lost');
}

export function strikeText(pack: Pack, { seat, hiding, fight, verdict }: Strike, names: Names): string {
  const who = names(seat);
  if (fight) return `${fightText(pack, who, hiding, fight)} ${resultText(pack, who, fight, verdict)}`;
  if (!hiding) return t('story-caught', { who });
  return t(verdict === 'hidden' ? 'story-hidden' : 'story-found', {
    who,
    place: survivorLabel(pack, hiding),
  });
}

export function narrate(pack: Pack, event: Event, names: Names): string | undefined {
  switch (event.kind) {
    case 'first':
      return t('story-first', { who: names(event.seat), card: lootLabel(pack, event.card) });
    case 'round':
      return t('story-round', { round: event.round, last: event.last, threat: event.threat });
    case 'drew':
    case 'dealt':
      return undefined;
    case 'laid':
      return t('story-laid', { who: names(event.seat) });
    case 'played': {
      const { seat, cards, noise, target } = event;
      return t('story-played', {
        who: names(seat),
        cards: { and: cards.map((id) => survivorLabel(pack, id)) },
        noise,
        target,
      });
    }
    case 'attack':
      return attackText(pack, event, names);
    case 'strike':
      return strikeText(pack, event.strike, names);
    case 'ate': {
      const who = names(event.seat);
      const result = event.saved ? victoryText(pack, who, event.weapon, false) : t('story-not-enough');
      return `${t('story-ate', { who, rescue: rescueName(pack), flips: flipList(event.flips) })} ${result}`;
    }
    case 'looted': {
      const { seat, cards, short } = event;
      const finds = t('story-looted', {
        who: names(seat),
        count: cards.length,
        cards: withCopies(cards, (id) => lootLabel(pack, id)),
      });
      return short ? `${finds} ${t('story-loot-gone')}` : finds;
    }
    case 'turned': {
      const who = names(event.seat);
      return event.last ? t('story-last-turned', { who }) : t('story-turned', { who, stars: event.stars });
    }
  }
}
