import { percent, word } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { ammoOf, armsOf, hitChance, type Arms } from '../rules/combat/weapons.ts';
import { isInPlay, ownFigure } from '../rules/figures.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { hasFever } from '../rules/traits.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { cardsText, characterName, exitCardName, itemName, itemsText } from './names.ts';
import { skillText } from './skills.ts';
import type { Pack } from '../pack/index.ts';

export function armsText(arms: Arms): string {
  return t('arms', { hit: arms.hit, sides: arms.sides, odds: percent(hitChance(arms)), range: arms.range });
}

export function weaponText(pack: Pack, player: Player): string {
  const used = armsOf(pack, player);
  const arms = armsText(used);
  if (player.hand && used.weapon === 'fists')
    return t('using-empty', { weapon: itemName(pack, player.hand), arms });
  const weapon = word(itemName(pack, used.weapon));
  return used.dry > 0
    ? t('using-firearm', { weapon, arms, ammo: ammoOf(pack, player) })
    : t('using-weapon', { weapon, arms });
}

function secretsText(pack: Pack, { cards, look, position }: View): string[] {
  return [
    ...(cards.length > 0 ? [t('secret-cards', { cards: cardsText(cards) })] : []),
    ...(look && !position.exits.heliport.card ? [t('secret-look', { card: exitCardName(pack, look) })] : []),
  ];
}

function cardMeaning(pack: Pack, { cards, position }: View): string {
  if (hasFever(pack, position)) return t('meaning-fever');
  return t(cards.includes('infected') ? 'meaning-infected' : 'meaning-clean');
}

export function hand(pack: Pack, view: View): string {
  const player = ownFigure(view);
  if (!player) return t('hand-none');
  const { character, health } = player;
  const { health: most, backpack } = pack.characters.get(character);
  return [
    t('hand-character', {
      character: characterName(pack, character),
      health,
      most,
      stamina: staminaOf(pack, view.position, player),
      skill: skillText(pack, character),
    }),
    isInPlay(player) ? weaponText(pack, player) : [],
    t('hand-pack', { ...backpack, items: itemsText(pack, player.pack) }),
    secretsText(pack, view),
    player.status === 'living' && view.cards.length > 0 ? cardMeaning(pack, view) : [],
  ]
    .flat()
    .join('\n');
}

export function dm(pack: Pack, view: View, events: readonly Event[]): string {
  const lines = events.flatMap((event) => {
    if (event.kind === 'heliport-seen') return t('dm-look', { card: exitCardName(pack, event.card) });
    if (event.kind !== 'card-seen') return [];
    const commas = event.cards.map((card) => t(`infection-${card}`));
    return t('dm-cards', { count: commas.length, cards: { commas } });
  });
  const living = ownFigure(view)?.status === 'living';
  if (living && events.some(({ kind }) => kind === 'card-seen')) lines.push(cardMeaning(pack, view));
  return lines.join('\n');
}
