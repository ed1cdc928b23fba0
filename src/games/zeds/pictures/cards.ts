import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawBanner,
  drawCard,
  drawParagraph,
  drawText,
  fillPath,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  roughBox,
  row,
  type Box,
  type CardFace,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { fateCard } from '../components/cards.ts';
import { GUARD_DUE } from '../components/event-deck.ts';
import { HERO_IDS, HEROES, type HeroId } from '../components/heroes.ts';
import { t } from '../locales/index.ts';
import { isReduced, strengthOf, unitOf } from '../rules/pieces.ts';
import type { Position, Unit } from '../state.ts';
import { fateRule } from '../wording/cards.ts';
import { abilityWords, cardTitle, codeOf, nameOf } from '../wording/names.ts';

const MARGIN = 16;
const TOP = 128;
const SHEET = { x: MARGIN, y: 0, width: PICTURE_WIDTH - 2 * MARGIN, height: 0 };
const GAP = 8;
const ENTRY_HEIGHT = 174;
const HAND_HEIGHT = 1020;

function sheet(title: string, height: number, paint: (pen: Pen) => void): Drawing {
  return picture(PICTURE_WIDTH, TOP + height + MARGIN, (pen) => {
    drawBanner(pen, { ...SHEET, y: MARGIN, height: 100 }, { title, icon: 'rally-the-troops' });
    paint(pen);
  });
}

/** A small card, with its title and a few words beside it. */
function drawEntry(pen: Pen, box: Box, face: CardFace, title: string, text: string): void {
  const art = { x: box.x + GAP, y: box.y + GAP, width: 100, height: Math.min(140, box.height - 2 * GAP) };
  const x = art.x + art.width + 12;
  const width = box.x + box.width - x - GAP;
  fillPath(pen, roughBox(box, 'entry', 2), COLOUR.slate);
  drawCard(pen, face, art);
  drawText(pen, title, x, box.y + 30, { face: 'display', size: 38, colour: face.colour, maxWidth: width });
  drawParagraph(pen, text, { x, y: box.y + 54, width, height: box.height - 58 });
}

function heroFace(id: HeroId, strength = HEROES[id].strength[0]): CardFace {
  return { icon: HEROES[id].icon, colour: COLOUR.amber, value: String(strength) };
}

/** The eight Heroes, to choose from. */
export function drawLineUp(): Drawing {
  return sheet(t('picture-line-up', GUARD_DUE), PANEL_HEIGHT - TOP - MARGIN, (pen) => {
    const page = { ...SHEET, y: TOP, height: PANEL_HEIGHT - TOP - MARGIN };
    HERO_IDS.forEach((id, index) => {
      const box = row(column(page, index % 2, 2, GAP), Math.floor(index / 2), HERO_IDS.length / 2, GAP);
      drawEntry(pen, box, heroFace(id), word(nameOf(id)), t(`hero-${id}`));
    });
  });
}

/** The rules of the abilities are in the text that goes with the picture. */
function drawHero(pen: Pen, unit: Unit, id: HeroId, box: Box): void {
  const abilities = HEROES[id].abilities.map((ability) => word(abilityWords(ability).name));
  const title = t('picture-hero', { hero: nameOf(id), space: codeOf(unit.at), wounded: isReduced(unit) });
  drawEntry(pen, box, heroFace(id, strengthOf(unit)), title, abilities.join(' · '));
}

/** The Heroes in play and the Fate cards in hand. Cards give up their rules when there is no room. */
export function drawHand(position: Position): Drawing {
  const heroes = HERO_IDS.flatMap((id) => {
    const unit = unitOf(position, id);
    return unit ? [(pen: Pen, box: Box): void => drawHero(pen, unit, id, box)] : [];
  });
  const rows = Math.ceil((heroes.length + position.held.length) / 2);
  const height = Math.min(ENTRY_HEIGHT, Math.floor((HAND_HEIGHT - TOP - MARGIN) / Math.max(1, rows)));
  const cards = position.held.map((id) => (pen: Pen, box: Box): void => {
    const card = fateCard(id);
    const rule = height === ENTRY_HEIGHT ? word(fateRule(card)) : '';
    drawEntry(pen, box, { icon: card.icon, colour: COLOUR.bile }, word(cardTitle(id)), rule);
  });
  return sheet(t('picture-hand', { heroes: heroes.length > 0 }), rows * height, (pen) =>
    [...heroes, ...cards].forEach((draw, index) =>
      draw(pen, {
        ...column(SHEET, index % 2, 2, GAP),
        y: TOP + Math.floor(index / 2) * height,
        height: height - GAP,
      }),
    ),
  );
}
