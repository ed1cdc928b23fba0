import { percent } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { ammoOf, armsOf, hitChance, type Arms } from '../rules/combat/weapons.ts';
import { isInPlay, ownFigure } from '../rules/figures.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { cardsText, characterName, itemsText } from './names.ts';

export function armsText(arms: Arms): string {
  return t('arms', { hit: arms.hit, sides: arms.sides, odds: percent(hitChance(arms)), range: arms.range });
}

export function weaponText(player: Player): string {
  const used = armsOf(player);
  const arms = armsText(used);
  if (player.hand && used.weapon === 'fists')
    return t('using-empty', { weapon: t(`item-${player.hand}`), arms });
  const weapon = t(`item-${used.weapon}`);
  return used.dry > 0
    ? t('using-firearm', { weapon, arms, ammo: ammoOf(player) })
    : t('using-weapon', { weapon, arms });
}

function secretsText({ cards, look, position }: View): string[] {
  return [
    ...(cards.length > 0 ? [t('secret-cards', { cards: cardsText(cards) })] : []),
    ...(look && !position.exits.heliport.card ? [t('secret-look', { card: t(`exit-card-${look}`) })] : []),
  ];
}

function cardMeaning({ cards, position }: View): string {
  if (position.mission === 'keep-running') return t('meaning-fever');
  return t(cards.includes('infected') ? 'meaning-infected' : 'meaning-clean');
}

export function hand(view: View): string {
  const player = ownFigure(view);
  if (!player) return t('hand-none');
  const { character, health } = player;
  const { health: most, pack } = CHARACTERS[character];
  return [
    t('hand-character', {
      character: characterName(character),
      health,
      most,
      stamina: staminaOf(view.position, player),
      skill: t(`character-${character}.skill`),
    }),
    isInPlay(player) ? weaponText(player) : [],
    t('hand-pack', { ...pack, items: itemsText(player.pack) }),
    secretsText(view),
    player.status === 'living' && view.cards.length > 0 ? cardMeaning(view) : [],
  ]
    .flat()
    .join('\n');
}

export function dm(view: View, events: readonly Event[]): string {
  const lines = events.flatMap((event) => {
    if (event.kind === 'heliport-seen') return t('dm-look', { card: t(`exit-card-${event.card}`) });
    if (event.kind !== 'card-seen') return [];
    const commas = event.cards.map((card) => t(`infection-${card}`));
    return t('dm-cards', { count: commas.length, cards: { commas } });
  });
  const living = ownFigure(view)?.status === 'living';
  if (living && events.some(({ kind }) => kind === 'card-seen')) lines.push(cardMeaning(view));
  return lines.join('\n');
}
