import { word } from '../../../engine/index.ts';
import {
  centreOf,
  clipped,
  COLOUR,
  column,
  drawBanner,
  drawIcon,
  drawLayer,
  drawPanel,
  drawParagraph,
  drawPips,
  drawTag,
  drawText,
  fillPath,
  halftone,
  inset,
  mix,
  paintIcon,
  PICTURE_WIDTH,
  pitch,
  roughBox,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import type { EventCard } from '../components/cards.ts';
import { RESEARCH } from '../components/tables.ts';
import { t } from '../locales/index.ts';
import { currentEvent, hasAntidote, hasSuperWeapon } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import { effectsText, movingRoads } from '../wording/cards.ts';
import { sentences } from '../wording/joins.ts';
import { cardTitle } from '../wording/names.ts';
import { drawCrowd, drawFolk } from './counters.ts';

export const HEAD_HEIGHT = 292;
export const FOOT_HEIGHT = 152;

const EVENT: Box = { x: 10, y: 10, width: PICTURE_WIDTH - 20, height: 190 };
const MOODS = { kind: COLOUR.bile, mixed: COLOUR.steel, cruel: COLOUR.blood };

function paintArt(pen: Pen, card: EventCard, art: Box): void {
  const frame = roughBox(art, card.id, 3);
  const colour = MOODS[card.mood];
  fillPath(pen, frame, colour);
  clipped(pen, frame, () =>
    halftone(pen, art, mix(colour, COLOUR.ink, 0.3), (x, y) => Math.hypot(x - 0.5, y - 0.4) * 2.2 - 0.5),
  );
  paintIcon(pen, card.icon, { ...centreOf(art), size: 136 }, { outline: COLOUR.ink });
}

function drawEvent(pen: Pen, card: EventCard): void {
  const art = inset({ ...EVENT, width: EVENT.height }, 9);
  drawLayer(pen, 'zeds:event', EVENT, (inner, own) =>
    fillPath(inner, roughBox(own, 'event', 4), COLOUR.paper),
  );
  drawLayer(pen, `zeds:event:${card.id}`, art, (inner, own) => paintArt(inner, card, own));
  const left = EVENT.x + EVENT.height + 10;
  const width = EVENT.width - EVENT.height - 24;
  drawText(pen, word(cardTitle(card.id)), left, EVENT.y + 42, {
    face: 'display',
    size: 54,
    colour: COLOUR.ink,
    maxWidth: width - 180,
  });
  const moves = card.moves.length > 0 && t('picture-zeds-move', { roads: movingRoads(card) });
  drawParagraph(
    pen,
    sentences(effectsText(card.effects), moves),
    { x: left, y: EVENT.y + 76, width, height: 108 },
    { size: 36, colour: COLOUR.ink, anchor: 'middle' },
  );
}

function drawGauge(pen: Pen, box: Box, label: string, icon: string, value: number, colour: string): void {
  const y = centreOf(box).y;
  drawPanel(pen, box);
  drawIcon(pen, icon, { x: box.x + 38, y, size: 50 }, { colour });
  drawText(pen, label, box.x + 72, y, { size: 32, colour: COLOUR.paper });
  drawText(pen, String(value), box.x + box.width - 14, y, {
    face: 'display',
    size: 54,
    align: 'right',
    colour,
  });
}

/** The current Event card and the markers. */
export function drawHead(pen: Pen, position: Position): void {
  const card = currentEvent(position);
  if (card) {
    drawEvent(pen, card);
    drawTag(
      pen,
      t('picture-turn', { turn: position.events.length }),
      EVENT.x + EVENT.width - 12,
      EVENT.y + 42,
      {
        colour: COLOUR.ink,
        size: 38,
        align: 'right',
      },
    );
  } else {
    drawBanner(pen, { ...EVENT, y: 36, height: 140 }, { title: t('picture-opening'), icon: 'raise-zombie' });
  }
  const strip = { ...EVENT, y: EVENT.y + EVENT.height + 8, height: 78 };
  const short = (count: number): string => (count === 0 ? COLOUR.flare : COLOUR.bone);
  const gauges = [
    [t('picture-actions'), 'power-lightning', position.actions, COLOUR.amber],
    [t('picture-supplies'), 'opened-food-can', position.supplies, short(position.supplies)],
    [t('picture-ammo'), 'bullets', position.ammo, short(position.ammo)],
    [
      t('picture-infection'),
      'biohazard',
      position.infection,
      position.infection >= 5 ? COLOUR.flare : COLOUR.bile,
    ],
    [t('picture-held'), 'card-random', position.held.length, COLOUR.bone],
  ] as const;
  const widths = [218, 250, 224, 260, 212];
  let { x } = strip;
  gauges.forEach(([label, icon, value, colour], index) => {
    const width = widths[index] ?? 0;
    drawGauge(pen, { ...strip, x, width }, label, icon, value, colour);
    x += width + 4;
  });
}

/** Returns the floor, below the sign. */
function drawRoom(pen: Pen, box: Box, name: string, icon: string, colour: string): Box {
  drawPanel(pen, box);
  drawIcon(pen, icon, { x: box.x + 30, y: box.y + 27, size: 36 }, { colour });
  drawText(pen, name, box.x + 56, box.y + 27, { face: 'bold', size: TEXT_SIZE.small, colour });
  return { x: box.x + 8, y: box.y + 46, width: box.width - 16, height: box.height - 50 };
}

/** The Hospital, the Laboratory and the camp. */
export function drawFoot(pen: Pen, position: Position, y: number): void {
  const strip = { y: y + 4, height: FOOT_HEIGHT - 12 };
  const inside = (room: string): Position['units'] => position.units.filter(({ at }) => at === room);
  drawCrowd(
    pen,
    inside('hospital'),
    drawRoom(pen, { ...strip, x: 10, width: 500 }, t('place-hospital.name'), 'hospital-cross', COLOUR.flare),
  );

  const lab = drawRoom(
    pen,
    { ...strip, x: 514, width: 480 },
    t('picture-lab', { research: position.research }),
    'microscope',
    COLOUR.bile,
  );
  const track = column(lab, 1, 2);
  drawCrowd(pen, inside('lab'), { ...lab, width: 200 });
  const pips = { x: track.x - 24, y: lab.y + 4, width: track.width + 16, height: 30 };
  drawPips(pen, { filled: position.research, total: RESEARCH.eureka, colour: COLOUR.bile }, pips);
  const prize = hasAntidote(position)
    ? t('picture-antidote')
    : hasSuperWeapon(position)
      ? t('picture-weapon')
      : undefined;
  const middle = centreOf(pips).x;
  if (prize)
    drawTag(pen, prize, middle, lab.y + 62, {
      colour: COLOUR.bile,
      align: 'center',
      icon: hasAntidote(position) ? 'syringe' : 'ray-gun',
    });
  else
    drawText(pen, t('picture-weapon.level', { level: RESEARCH.superWeapon }), middle, lab.y + 62, {
      size: TEXT_SIZE.small,
      colour: COLOUR.ash,
      align: 'center',
    });

  const camp = drawRoom(
    pen,
    { ...strip, x: 998, width: 192 },
    t('picture-camp', { count: position.camp.length }),
    'camping-tent',
    COLOUR.paper,
  );
  position.camp.forEach((id, index) => {
    const x = camp.x + 32 + index * pitch(camp.width, position.camp.length, 64, 0);
    drawFolk(pen, { id, fleeing: true }, { x, y: centreOf(camp).y }, 64);
  });
}
