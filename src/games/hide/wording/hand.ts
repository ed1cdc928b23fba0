import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import type { Pack, SurvivorId, ZombieId } from '../pack/index.ts';
import { alternativesOf } from '../rules/change.ts';
import { gearOf, starsOf } from '../rules/loot.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type Own, type View } from '../view.ts';
import {
  characterName,
  gearPower,
  lootLabel,
  survivorEffect,
  survivorName,
  withCopies,
  zombieEffect,
  zombieLabel,
} from './cards.ts';

function survivorLine(pack: Pack, id: SurvivorId): string {
  return t('hand-survivor-card', {
    card: survivorName(pack, id),
    effect: survivorEffect(pack, id),
    noise: pack.survivor.card(id).noise,
  });
}

function zombieLine(pack: Pack, id: ZombieId): string {
  return t('hand-card', { card: zombieLabel(pack, id), effect: zombieEffect(pack, id) });
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [title, ...lines] : [];
}

function cardLines(pack: Pack, { hand, player, dealt, laid, chosen }: Own): string[] {
  return [
    ...section(
      t('hand-held'),
      hand.map((id) => survivorLine(pack, id)),
    ),
    ...(chosen.length > 0
      ? [t('hand-chosen', { cards: { and: chosen.map((id) => survivorName(pack, id)) } })]
      : []),
    ...section(
      t('hand-played'),
      player.played.map((id) => survivorLine(pack, id)),
    ),
    ...section(
      t('hand-laid'),
      laid.map((id) => zombieLine(pack, id)),
    ),
    ...section(
      t(laid.length > 0 ? 'hand-rejected' : 'hand-dealt'),
      dealt.map((id) => zombieLine(pack, id)),
    ),
  ];
}

function commitLines({ player, chosen }: Own): string[] {
  if (!player.drewAhead) return [];
  return [t(chosen.length > 0 ? 'hand-committed' : 'hand-may-commit')];
}

export function hand(pack: Pack, view: View): string {
  const own = seated(view);
  const { loot } = own.player;
  const character = characterName(pack, own.player);
  const cards = cardLines(pack, own);
  const sorted = pack.loot.ids.flatMap((id) => loot.filter((card) => card === id));
  return [
    isZombie(own.player)
      ? t('hand-zombie', { character })
      : t('hand-survivor', { character, stars: starsOf(pack, loot) }),
    ...(cards.length > 0 ? cards : [t('hand-empty')]),
    ...commitLines(own),
    ...(alternativesOf(pack, own).length > 0 ? [t('hand-may-change')] : []),
    ...(loot.length > 0 ? [t('hand-loot', { cards: withCopies(sorted, (id) => lootLabel(pack, id)) })] : []),
    ...gearOf(pack, loot).map((gear) => t('hand-card', { card: gear.name, effect: gearPower(gear) })),
  ].join('\n');
}

export function callsForDm(view: View, events: readonly Event[]): boolean {
  const { hand, player, dealt, laid } = seated(view);
  // The last card of the deck can be drawn, laid and turned up within one move.
  const holdsCards = [hand, player.played, dealt, laid].some((cards) => cards.length > 0);
  return holdsCards && events.some(({ kind }) => kind === 'drew' || kind === 'dealt');
}

export function dm(pack: Pack, view: View): string {
  return [
    t('dm', { round: view.position.round }),
    ...cardLines(pack, seated(view)),
    ...commitLines(seated(view)),
  ].join('\n');
}
