import {
  cardBox,
  centreOf,
  clipped,
  COLOUR,
  drawCard,
  drawLayer,
  drawParagraph,
  drawText,
  fillPath,
  grain,
  halftone,
  inset,
  mix,
  paintIcon,
  pitch,
  roughBox,
  splatter,
  strokePath,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import type { ExitCard } from '../../pack/index.ts';
import type { Infection } from '../../state.ts';
import { EXIT_COLOUR } from '../city/exits.ts';
import { EXIT_ICONS } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

/** A narrower card has no room for its line of flavour. */
const ROOMY = 280;

const FACES = {
  clean: {
    icon: 'heart-beats',
    stock: COLOUR.paper,
    ink: COLOUR.ink,
  },
  infected: {
    icon: 'bleeding-eye',
    stock: COLOUR.ink,
    ink: COLOUR.bile,
  },
} as const;

function paintDrips(pen: Pen, box: Box): void {
  const next = grain('drips');
  pen.strokeStyle = COLOUR.blood;
  pen.lineCap = 'round';
  for (let x = box.x; x < box.x + box.width; x += 7 + 9 * next()) {
    pen.lineWidth = 6 + 9 * next();
    pen.beginPath();
    pen.moveTo(x, box.y);
    pen.lineTo(x, box.y + 12 + 90 * next() ** 4);
    pen.stroke();
  }
}

function paintInfectionCard(pen: Pen, card: Infection, box: Box): void {
  const { icon, stock, ink } = FACES[card];
  const [title, line] = [t(`picture-${card}`), t(`picture-${card}.line`)];
  const edge = roughBox(inset(box, 3), card, 4);
  const art = { x: centreOf(box).x, y: box.height * 0.35, size: box.width * 0.66 };
  fillPath(pen, edge, stock);
  clipped(pen, edge, () => {
    if (card === 'clean') {
      halftone(pen, box, mix(stock, COLOUR.steel, 0.7), (_, down) => 0.9 - down * 1.6);
      splatter(pen, { x: box.width * 0.86, y: box.height * 0.6, size: 130 }, COLOUR.blood, 'scratch');
    } else {
      halftone(pen, box, COLOUR.moss, (across, down) => 1.25 - 2.3 * Math.hypot(across - 0.5, down - 0.35));
      splatter(pen, { ...art, size: box.width * 1.5 }, COLOUR.gore, 'bite');
      paintDrips(pen, box);
    }
    paintIcon(pen, icon, art, { colour: ink, outline: stock });
    drawText(pen, title, art.x, box.height * (box.width < ROOMY ? 0.8 : 0.695), {
      face: 'display',
      align: 'center',
      size: box.width / 4.8,
      colour: ink,
      outline: stock,
    });
    if (box.width < ROOMY) return;
    const foot = { x: 24, y: box.height * 0.79, width: box.width - 48, height: box.height * 0.18 };
    drawParagraph(pen, line, foot, {
      align: 'center',
      size: 36,
      colour: card === 'clean' ? ink : COLOUR.bone,
    });
  });
  strokePath(pen, edge, ink, 5);
}

function drawVerdict(pen: Pen, box: Box, worst: Infection): void {
  const [title, line] = [t(`picture-you-${worst}`), t(`picture-you-${worst}.line`)];
  const colour = worst === 'clean' ? COLOUR.bone : COLOUR.bile;
  drawParagraph(
    pen,
    title,
    { ...box, height: box.height * 0.6 },
    { face: 'display', size: 100, colour, anchor: 'middle' },
  );
  drawParagraph(
    pen,
    line,
    { ...box, y: box.y + box.height * 0.6, height: box.height * 0.4 },
    { size: 40, colour: COLOUR.paper },
  );
}

/** The viewer's Infection cards, and the Heliport card if they have looked at it. */
export function drawSecrets(
  pack: Pack,
  pen: Pen,
  box: Box,
  cards: readonly Infection[],
  look: ExitCard | null,
): void {
  const width = Math.floor(box.height / 1.4);
  const room = box.width - (look ? width + 30 : 0);
  const step = pitch(room, cards.length, width, 16);
  // In a crowded fan only the last card shows whole, so that one must tell the truth.
  const fanned = cards.toSorted((a, b) => Number(a === 'infected') - Number(b === 'infected'));
  fanned.forEach((card, index) => {
    const place = cardBox(box.x + index * step, box.y, width);
    drawLayer(
      pen,
      `silver:infection:${card}:${t(`picture-${card}`)}:${t(`picture-${card}.line`)}`,
      place,
      (inner, own) => paintInfectionCard(inner, card, own),
    );
  });
  const used = cards.length * step;
  if (cards.length > 0 && room - used > 400) {
    drawVerdict(
      pen,
      { ...box, x: box.x + used + 24, width: room - used - 24 },
      cards.includes('infected') ? 'infected' : 'clean',
    );
  }
  if (!look) return;
  const { seats } = pack.exitCards.get(look);
  const face =
    seats > 0
      ? { icon: EXIT_ICONS.heliport, colour: EXIT_COLOUR, title: t('picture-seats', { seats }) }
      : { icon: 'windsock', colour: COLOUR.gore, title: t('picture-no-helicopter') };
  drawCard(pen, { ...face, text: t('picture-look') }, cardBox(box.x + box.width - width, box.y, width));
}
