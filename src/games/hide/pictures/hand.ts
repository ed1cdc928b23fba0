import { at, word } from '../../../engine/index.ts';
import {
  cardBox,
  COLOUR,
  drawCard,
  drawParagraph,
  drawSeatName,
  drawStat,
  drawTag,
  drawText,
  TEXT_SIZE,
  type CardFace,
  type Drawing,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import type { LootId, Pack } from '../pack/index.ts';
import { without } from '../rules/hand.ts';
import { starsOf } from '../rules/loot.ts';
import { isZombie } from '../rules/seating.ts';
import { seated, type Own } from '../view.ts';
import { characterName } from '../wording/cards.ts';
import { ICON, lootFace, survivorFace, zombieFace } from './parts/card-faces.ts';
import { drawSeatPanel, type Input } from './parts/seats.ts';
import { GAP, inRows, sheet, type Band } from './parts/sheet.ts';

const CARD = cardBox(0, 0, 286);
const LOOT = { width: 160, height: 160, perRow: 7 };

/** Each card, with a word on where it lies when that is not the hand. */
function ownCards(
  pack: Pack,
  { hand, chosen, player, laid, dealt }: Own,
): { face: CardFace; tag?: string }[] {
  return [
    ...player.played.map((id) => ({ face: survivorFace(pack, id), tag: t('picture-played') })),
    ...chosen.map((id) => ({ face: survivorFace(pack, id), tag: t('picture-chosen') })),
    ...without(hand, chosen).map((id) => ({ face: { ...survivorFace(pack, id), dim: chosen.length > 0 } })),
    ...laid.map((id) => ({ face: zombieFace(pack, id), tag: t('picture-face-down') })),
    ...dealt.map((id) => ({ face: { ...zombieFace(pack, id), dim: laid.length > 0 } })),
  ];
}

function cardsBands(pack: Pack, own: Own): Band[] {
  return inRows(ownCards(pack, own), 4).map((cards) => ({
    height: CARD.height,
    draw(pen, box) {
      const left = box.x + (box.width + GAP - cards.length * (CARD.width + GAP)) / 2;
      cards.forEach(({ face, tag }, index) => {
        const x = left + index * (CARD.width + GAP);
        drawCard(pen, face, { ...CARD, x, y: box.y });
        if (tag) drawTag(pen, tag, x + 6, box.y + 28, { colour: COLOUR.ink });
      });
    },
  }));
}

/** All junk is shown as one card. */
function lootBands(pack: Pack, loot: readonly LootId[]): Band[] {
  const isJunk = (id: LootId): boolean => pack.loot.card(id).kind === 'junk';
  const piles = loot.map((id) => (isJunk(id) ? pack.loot.ids.find(isJunk) : id));
  const faces = pack.loot.ids
    .filter((id) => piles.includes(id))
    .map((id) => lootFace(pack, id, piles.filter((each) => each === id).length));
  return inRows(faces, LOOT.perRow).map((row) => ({
    height: LOOT.height,
    draw: (pen, box) =>
      row.forEach((face, index) =>
        drawCard(pen, face, { ...box, x: box.x + index * (LOOT.width + GAP), width: LOOT.width }),
      ),
  }));
}

function characterBand(pack: Pack, { view, names }: Input): Band {
  const { seat, player } = seated(view);
  const zombie = isZombie(player);
  return {
    height: 240,
    draw(pen, box) {
      const room = drawSeatPanel(pack, pen, view.position, seat, box, {
        edge: zombie ? COLOUR.bile : COLOUR.paper,
      });
      const x = room.x + 10;
      drawText(pen, word(characterName(pack, player)), x, room.y + 52, {
        face: 'display',
        size: TEXT_SIZE.title,
        colour: zombie ? COLOUR.bile : COLOUR.bone,
      });
      drawSeatName(pen, seat, at(names, seat), x, room.y + 132, { maxWidth: 700 });
      const aim = t('picture-aim', { zombie });
      drawParagraph(
        pen,
        aim,
        { x, y: room.y + 172, width: room.width - 10, height: 44 },
        { colour: COLOUR.ash },
      );
      if (!zombie)
        drawStat(pen, ICON.star, starsOf(pack, player.loot), room.x + room.width - 180, room.y + 52, {
          size: 76,
          colour: COLOUR.amber,
        });
    },
  };
}

export function hand(pack: Pack, input: Input): Drawing {
  const own = seated(input.view);
  return sheet([characterBand(pack, input), ...cardsBands(pack, own), ...lootBands(pack, own.player.loot)]);
}
