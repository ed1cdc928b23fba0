import { LOOT_IDS } from '../components/loot-cards.ts';
import { SURVIVOR_CARDS, type SurvivorId } from '../components/survivor-cards.ts';
import type { ZombieId } from '../components/zombie-cards.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { alternativesOf } from '../rules/change.ts';
import { gearOf, starsOf } from '../rules/loot.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type Own, type View } from '../view.ts';
import {
  characterName,
  gearPower,
  lootLabel,
  lootName,
  survivorEffect,
  survivorName,
  withCopies,
  zombieEffect,
  zombieLabel,
} from './cards.ts';

function survivorLine(id: SurvivorId): string {
  return t('hand-survivor-card', {
    card: survivorName(id),
    effect: survivorEffect(id),
    noise: SURVIVOR_CARDS[id].noise,
  });
}

function zombieLine(id: ZombieId): string {
  return t('hand-card', { card: zombieLabel(id), effect: zombieEffect(id) });
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : [];
}

function cardLines({ hand, player, dealt, laid, chosen }: Own): string[] {
  return [
    ...section(t('hand-held'), hand.map(survivorLine)),
    ...(chosen.length > 0 ? [t('hand-chosen', { cards: { and: chosen.map(survivorName) } })] : []),
    ...section(t('hand-played'), player.played.map(survivorLine)),
    ...section(t('hand-laid'), laid.map(zombieLine)),
    ...section(t(laid.length > 0 ? 'hand-rejected' : 'hand-dealt'), dealt.map(zombieLine)),
  ];
}

export function hand(view: View): string {
  const own = seated(view);
  const { loot } = own.player;
  const character = characterName(own.player);
  const cards = cardLines(own);
  const sorted = LOOT_IDS.flatMap((id) => loot.filter((card) => card === id));
  return [
    isZombie(own.player)
      ? t('hand-zombie', { character })
      : t('hand-survivor', { character, stars: starsOf(loot) }),
    ...(cards.length > 0 ? cards : [t('hand-empty')]),
    ...(alternativesOf(own).length > 0 ? [t('hand-may-change')] : []),
    ...(loot.length > 0 ? [t('hand-loot', { cards: withCopies(sorted, lootLabel) })] : []),
    ...gearOf(loot).map((id) => t('hand-card', { card: lootName(id), effect: gearPower(id) })),
  ].join('\n');
}

export function callsForDm(view: View, events: readonly Event[]): boolean {
  const { hand, player, dealt, laid } = seated(view);
  // The last card of the deck can be drawn, laid and turned up within one move.
  const holdsCards = [hand, player.played, dealt, laid].some((cards) => cards.length > 0);
  return holdsCards && events.some(({ kind }) => kind === 'drew' || kind === 'dealt');
}

export function dm(view: View): string {
  return [t('dm', { round: view.position.round }), ...cardLines(seated(view))].join('\n');
}
