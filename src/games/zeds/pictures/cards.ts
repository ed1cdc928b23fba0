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
import { t } from '../locales/index.ts';
import { fateCard } from '../pack/cards.ts';
import { counterOf, heroOf, type HeroId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { isReduced, strengthOf, unitOf } from '../rules/pieces.ts';
import type { Position, Unit } from '../state.ts';
import { fateRule } from '../wording/cards.ts';
import { cardTitle, codeOf, nameOf } from '../wording/names.ts';
import { guardDue } from '../wording/setting.ts';

const MARGIN = 16;
const TOP = 128;
const SHEET = { x: MARGIN, y: 0, width: PICTURE_WIDTH - 2 * MARGIN, height: 0 };
const GAP = 8;
const ENTRY_HEIGHT = 174;
const LINE_UP_ROWS = 4;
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

function heroFace(pack: Pack, id: HeroId, strength: number): CardFace {
  const hero = heroOf(pack, id);
  return { icon: hero.icon, picture: hero.picture, colour: COLOUR.amber, value: String(strength) };
}

/** The Heroes, to choose from. */
export function drawLineUp(pack: Pack, position: Position): Drawing {
  return sheet(
    t('picture-line-up', { due: guardDue(pack, position) }),
    PANEL_HEIGHT - TOP - MARGIN,
    (pen) => {
      const page = { ...SHEET, y: TOP, height: PANEL_HEIGHT - TOP - MARGIN };
      pack.heroIds.forEach((id, index) => {
        const box = row(column(page, index % 2, 2, GAP), Math.floor(index / 2), LINE_UP_ROWS, GAP);
        drawEntry(
          pen,
          box,
          heroFace(pack, id, counterOf(pack, id).full),
          word(nameOf(pack, id)),
          word(heroOf(pack, id).role),
        );
      });
    },
  );
}

/** The rules of the abilities are in the text that goes with the picture. */
function drawHero(pack: Pack, pen: Pen, unit: Unit, id: HeroId, box: Box): void {
  const abilities = heroOf(pack, id).abilities.map((ability) => t(`ability-${ability}`));
  const title = t('picture-hero', {
    hero: nameOf(pack, id),
    space: codeOf(pack, unit.at),
    wounded: isReduced(pack, unit),
  });
  drawEntry(pen, box, heroFace(pack, id, strengthOf(pack, unit)), title, abilities.join(' · '));
}

/** The Heroes in play and the Fate cards in hand. Cards give up their rules when there is no room. */
export function drawHand(pack: Pack, position: Position): Drawing {
  const heroes = pack.heroIds.flatMap((id) => {
    const unit = unitOf(position, id);
    return unit ? [(pen: Pen, box: Box): void => drawHero(pack, pen, unit, id, box)] : [];
  });
  const rows = Math.ceil((heroes.length + position.held.length) / 2);
  const height = Math.min(ENTRY_HEIGHT, Math.floor((HAND_HEIGHT - TOP - MARGIN) / Math.max(1, rows)));
  const cards = position.held.map((id) => (pen: Pen, box: Box): void => {
    const card = fateCard(pack, id);
    const rule = height === ENTRY_HEIGHT ? word(fateRule(pack, card)) : '';
    drawEntry(
      pen,
      box,
      { icon: card.icon, picture: card.picture, colour: COLOUR.bile },
      word(cardTitle(pack, id)),
      rule,
    );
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
