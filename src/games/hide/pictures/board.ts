import { at } from '../../../engine/index.ts';
import {
  COLOUR,
  drawBanner,
  drawCardBack,
  drawSeatBadge,
  drawText,
  PICTURE_WIDTH,
  TEXT_SIZE,
  type CardBack,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { HORDE_CARDS } from '../rules/horde.ts';
import { survivorsOf, zombiesOf } from '../rules/seating.ts';
import type { Attack } from '../state.ts';
import type { View } from '../view.ts';
import { freshAttack, revealBand, strikeBand } from './parts/attack.ts';
import { ICON, ZOMBIE_BACK } from './parts/card-faces.ts';
import { survivorBand, zombieBands, type Input } from './parts/seats.ts';
import { roomLeft, sheet, type Band } from './parts/sheet.ts';
import { goalBand, standingsBand } from './parts/standings.ts';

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

/** Bands of their natural height, or lower when there are too many for a square picture. */
function heightFor(natural: number, count: number, others: readonly Band[]): number {
  return Math.min(natural, roomLeft(PICTURE_WIDTH, others, count));
}

function positionBands(pack: Pack, input: Input): Band[] {
  const { position } = input.view;
  const survivors = survivorsOf(position);
  const above = [goalBand(pack, input), hordeBand(input.view)];
  const below = zombieBands(pack, input, zombiesOf(position));
  const height = heightFor(196, survivors.length, [...above, ...below]);
  return [...above, ...survivors.map((seat) => survivorBand(pack, input, seat, height)), ...below];
}

function attackBands(pack: Pack, input: Input, attack: Attack): Band[] {
  const banner = {
    title: t('picture-attack'),
    note: t('picture-round', { round: attack.round }),
    icon: 'fangs',
  };
  const above: Band[] = [
    { height: 96, draw: (pen, box) => drawBanner(pen, box, banner) },
    revealBand(pack, attack, attack.strikes.length > 3 ? 150 : 200),
  ];
  const below = [goalBand(pack, input), standingsBand(pack, input)];
  const height = heightFor(170, attack.strikes.length, [...above, ...below]);
  return [
    ...above,
    ...attack.strikes.map((strike) => strikeBand(pack, input, attack, strike, height)),
    ...below,
  ];
}

/** An attack that has just happened takes the place of the position. */
export function board(pack: Pack, input: Input): Drawing {
  const attack = freshAttack(input);
  return sheet(attack ? attackBands(pack, input, attack) : positionBands(pack, input));
}
