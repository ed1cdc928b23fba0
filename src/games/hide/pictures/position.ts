import { at } from '../../../engine/index.ts';
import {
  COLOUR,
  drawCardBack,
  drawSeatBadge,
  drawText,
  TEXT_SIZE,
  type CardBack,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { HORDE_CARDS } from '../rules/horde.ts';
import { survivorsOf, zombiesOf } from '../rules/seating.ts';
import type { View } from '../view.ts';
import { ICON, ZOMBIE_BACK } from './card-faces.ts';
import { briefBands, survivorBand, type Input } from './seats.ts';
import { bannerBand, roundBanner, type Band } from './sheet.ts';

const BACK = { width: 84, height: 112 };

function drawDeck(pen: Pen, back: CardBack, name: string, count: number, x: number, y: number): void {
  drawCardBack(pen, back, { x, y, ...BACK });
  drawText(pen, String(count), x + BACK.width + 10, y + 38, {
    face: 'display',
    size: 52,
    colour: back.colour,
  });
  drawText(pen, name, x + BACK.width + 10, y + 90, { size: TEXT_SIZE.small, colour: COLOUR.paper });
}

/** This round's face-down cards, each zombie player's under their badge, and the two decks that can run out. */
function hordeBand({ position, lootLeft }: View): Band {
  const zombies = zombiesOf(position);
  const own = Math.min(HORDE_CARDS, position.threat);
  return {
    height: BACK.height,
    draw(pen, { x, y, width }) {
      const step = position.threat > 5 ? 68 : BACK.width + 6;
      for (let index = 0; index < position.threat; index++) {
        drawCardBack(pen, ZOMBIE_BACK, { x: x + index * step, y, ...BACK });
        if (index >= own)
          drawSeatBadge(pen, at(zombies, index - own), { x: x + index * step + 28, y: y + 86, size: 46 });
      }
      const left = x + (position.threat - 1) * step + BACK.width + 14;
      drawText(pen, t('picture-threat', { cards: position.threat }), left, y + 38, {
        face: 'display',
        size: 52,
        colour: COLOUR.bile,
      });
      drawText(pen, t('picture-threat.below'), left, y + 90, { size: TEXT_SIZE.small, colour: COLOUR.paper });
      drawDeck(
        pen,
        { icon: ICON.horde, colour: COLOUR.ash },
        t('picture-zombie-deck'),
        position.cardsLeft,
        x + width - 450,
        y,
      );
      drawDeck(
        pen,
        { icon: ICON.scavenge, colour: COLOUR.amber },
        t('picture-loot-deck'),
        lootLeft,
        x + width - 196,
        y,
      );
    },
  };
}

export function positionBands(input: Input): Band[] {
  const { position } = input.view;
  return [
    bannerBand(roundBanner(position)),
    hordeBand(input.view),
    ...survivorsOf(position).map((seat) => survivorBand(input, seat)),
    ...briefBands(input, zombiesOf(position)),
  ];
}
