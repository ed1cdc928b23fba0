import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawBackdrop,
  drawBanner,
  drawCard,
  drawPanel,
  drawParagraph,
  drawPips,
  drawTag,
  drawText,
  picture,
  PICTURE_WIDTH,
  type Box,
  type CardFace,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { fateCard } from '../components/cards.ts';
import { HERO_IDS, HEROES, type HeroId } from '../components/heroes.ts';
import { t } from '../locales/index.ts';
import { isReduced, stepsLeft, strengthOf, unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import { fateRule } from '../wording/cards.ts';
import { abilityWords, cardTitle, codeOf, nameOf } from '../wording/names.ts';

const MARGIN = 16;
const TOP = 128;
const SHEET = { x: MARGIN, y: 0, width: PICTURE_WIDTH - 2 * MARGIN, height: 0 };
const HERO_ROW = 200;
const FATE_ROW = 166;

function sheet(title: string, height: number, paint: (pen: Pen) => void): Drawing {
  return picture(PICTURE_WIDTH, TOP + height + MARGIN, (pen) => {
    drawBackdrop(pen);
    drawBanner(pen, { ...SHEET, y: MARGIN, height: 100 }, { title, icon: 'rally-the-troops' });
    paint(pen);
  });
}

function heroFace(id: HeroId, strength = HEROES[id].strength[0]): CardFace {
  return { icon: HEROES[id].icon, colour: COLOUR.amber, value: String(strength) };
}

/** The eight Heroes, to choose from. */
export function drawLineUp(): Drawing {
  const height = 470;
  return sheet(t('picture-line-up'), 2 * height, (pen) => {
    HERO_IDS.forEach((id, index) => {
      const box = {
        ...column(SHEET, index % 4, 4, 10),
        y: TOP + Math.floor(index / 4) * height,
        height: height - 10,
      };
      drawCard(pen, { ...heroFace(id), title: word(nameOf(id)), text: t(`hero-${id}`) }, box);
    });
  });
}

function drawHero(pen: Pen, position: Position, id: HeroId, box: Box): void {
  const unit = unitOf(position, id);
  if (!unit) return;
  const { steps, abilities } = HEROES[id];
  const left = box.x + 172;
  drawPanel(pen, box);
  drawCard(pen, heroFace(id, strengthOf(unit)), {
    x: box.x + 8,
    y: box.y + 8,
    width: 148,
    height: box.height - 16,
  });
  const width = drawText(pen, word(nameOf(id)), left, box.y + 36, {
    face: 'display',
    size: 44,
    colour: isReduced(unit) ? COLOUR.flare : COLOUR.amber,
  });
  const hearts = { filled: stepsLeft(unit), total: steps, colour: COLOUR.flare, icon: 'hearts' };
  drawPips(pen, hearts, { x: left + width + 20, y: box.y + 16, width: 100, height: 40 });
  drawTag(pen, word(codeOf(unit.at)), box.x + box.width - 14, box.y + 36, { align: 'right' });
  const rules = abilities
    .map(abilityWords)
    .map(({ name, rule }) => `${word(name).toUpperCase()}: ${word(rule)}`)
    .join(' ');
  drawParagraph(
    pen,
    rules,
    { x: left, y: box.y + 66, width: box.width - 186, height: box.height - 72 },
    { size: 34, anchor: 'middle' },
  );
}

function drawFate(pen: Pen, id: string, box: Box): void {
  const card = fateCard(id);
  const left = box.x + 128;
  const width = box.width - 138;
  drawPanel(pen, box);
  drawCard(
    pen,
    { icon: card.icon, colour: COLOUR.bile },
    { x: box.x + 8, y: box.y + 8, width: 110, height: box.height - 16 },
  );
  drawText(pen, word(cardTitle(id)), left, box.y + 28, {
    face: 'display',
    size: 34,
    colour: COLOUR.bile,
    maxWidth: width,
  });
  drawParagraph(
    pen,
    word(fateRule(card)),
    { x: left, y: box.y + 50, width, height: box.height - 54 },
    { size: 30 },
  );
}

/** The Heroes in play and the Fate cards in hand. */
export function drawHand(position: Position): Drawing {
  const heroes = HERO_IDS.filter((id) => unitOf(position, id));
  const fateTop = TOP + heroes.length * HERO_ROW;
  const height = heroes.length * HERO_ROW + Math.ceil(position.held.length / 2) * FATE_ROW;
  return sheet(t('picture-hand', { heroes: heroes.length > 0 }), height, (pen) => {
    heroes.forEach((id, index) =>
      drawHero(pen, position, id, { ...SHEET, y: TOP + index * HERO_ROW, height: HERO_ROW - 8 }),
    );
    position.held.forEach((id, index) =>
      drawFate(pen, id, {
        ...column(SHEET, index % 2, 2, 8),
        y: fateTop + Math.floor(index / 2) * FATE_ROW,
        height: FATE_ROW - 8,
      }),
    );
  });
}
