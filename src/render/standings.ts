import { Path2D } from '@napi-rs/canvas';
import { drawLayer, picture, type Drawing, type Pen } from './canvas.ts';
import { drawIcon, paintIcon } from './icons.ts';
import { centreOf, inset, type Box } from './layout.ts';
import { drawBackdrop, drawBanner, drawPanel, drawStamp, drawTag } from './panels.ts';
import { drawText } from './text.ts';
import {
  clipped,
  fillPath,
  grain,
  halftone,
  roughBox,
  roughDisc,
  splatter,
  strokePath,
  wear,
} from './texture.ts';
import { COLOUR, mix, PICTURE_WIDTH, TEXT_SIZE } from './theme.ts';
import { drawToken } from './tokens.ts';

/** What one round brought a player. */
export type RoundMark =
  | { readonly kind: 'won' | 'played' | 'left'; readonly points: string }
  | { readonly kind: 'playing' | 'absent' };

export interface StandingsLine {
  readonly place: number;
  readonly name: string;
  readonly points: string;
  /** Places gained in the latest round. */
  readonly climb: number;
  /** One for each of the sheet's `rounds`. */
  readonly marks: readonly RoundMark[];
  /** Says that this is the reader, or someone who is out of the league. */
  readonly tag?: { readonly text: string; readonly kind: 'reader' | 'out' };
}

/** One page of a league's standings, already worded. */
export interface StandingsSheet {
  readonly title: string;
  readonly note: string;
  /** Up to three, who stand above the list. */
  readonly podium: readonly StandingsLine[];
  /** Stamped on each who shares first place, once the league is over. */
  readonly stamp?: string;
  /** With the podium, ten at most. */
  readonly lines: readonly StandingsLine[];
  /** The headings of up to five rounds. */
  readonly rounds: readonly string[];
  readonly pointsHeading: string;
}

const MARGIN = 20;
const WIDTH = PICTURE_WIDTH - 2 * MARGIN;
const BANNER = { x: MARGIN, y: MARGIN, width: WIDTH, height: 100 };
const SKY = { x: 0, y: 120, width: PICTURE_WIDTH, height: 490 };
const HEADINGS = 46;
const LINE = { height: 68, gap: 6 };
const MARK = { size: 54, pitch: 62, right: 1000 };
const MARK_COLOURS = { won: COLOUR.amber, played: COLOUR.smoke, left: COLOUR.blood };
const MEDALS = [COLOUR.amber, COLOUR.paper, COLOUR.rust];

/** The leaders hold three rooftops, the highest in the middle. Measured within the sky. */
const TOWERS: readonly Box[] = [
  { x: 410, y: 205, width: 380, height: 290 },
  { x: 36, y: 245, width: 356, height: 250 },
  { x: 808, y: 262, width: 356, height: 233 },
];

const medalOf = (place: number): string => MEDALS[place - 1] ?? COLOUR.smoke;

function paintSkyline(pen: Pen): void {
  const next = grain('skyline');
  for (let x = -10; x < SKY.width;) {
    const [width, top] = [70 + 60 * next(), 90 + 130 * next()];
    fillPath(pen, roughBox({ x, y: top, width, height: SKY.height }, `block ${x}`, 3), COLOUR.soot);
    for (let y = top + 18; y < 300; y += 34) {
      for (let across = x + 14; across < x + width - 22; across += 26) {
        pen.fillStyle = next() < 0.14 ? mix(COLOUR.soot, COLOUR.amber, 0.5) : COLOUR.ink;
        pen.fillRect(across, y, 12, 18);
      }
    }
    x += width + 6;
  }
}

function paintMoon(pen: Pen): void {
  const spot = { x: 600, y: 205, size: 390 };
  const moon = roughDisc(spot, 'league', 6);
  splatter(pen, { ...spot, y: 190, size: 640 }, COLOUR.gore, 'league');
  fillPath(pen, moon, COLOUR.blood);
  clipped(pen, moon, () =>
    halftone(
      pen,
      { x: 405, y: 10, width: 390, height: 390 },
      COLOUR.gore,
      (across, down) => across * 0.6 + down * 1.4 - 0.5,
      14,
    ),
  );
}

function paintTower(pen: Pen, box: Box): void {
  const wall = roughBox(box, `tower ${box.x}`, 4);
  fillPath(pen, wall, COLOUR.slate);
  clipped(pen, wall, () => {
    halftone(pen, box, COLOUR.soot, (_, down) => down * 1.8 - 0.2, 12);
    wear(pen, box, COLOUR.smoke, 'tower', 0.5);
  });
  strokePath(pen, wall, COLOUR.ink, 6);
}

function paintHorde(pen: Pen): void {
  const next = grain('horde');
  for (const x of [28, 400, 800, 1172]) {
    const size = 120 + 30 * next();
    const style = { colour: COLOUR.bile, outline: COLOUR.ink };
    paintIcon(pen, 'raise-zombie', { x, y: SKY.height - size * 0.44, size }, style);
  }
  fillPath(
    pen,
    roughBox({ x: -20, y: SKY.height - 22, width: SKY.width + 40, height: 60 }, 'ground', 12),
    COLOUR.ink,
  );
}

function drawMark(pen: Pen, mark: RoundMark, x: number, y: number): void {
  const spot = { x, y, size: MARK.size };
  if ('points' in mark) {
    drawToken(pen, { colour: MARK_COLOURS[mark.kind], label: mark.points, shape: 'square' }, spot);
  } else if (mark.kind === 'absent') {
    drawText(pen, '–', x, y, { colour: COLOUR.smoke, align: 'center' });
  } else {
    drawToken(pen, { colour: COLOUR.steel, icon: 'sands-of-time', shape: 'square' }, spot);
  }
}

function drawLineTag(pen: Pen, { tag }: StandingsLine, x: number, y: number): number {
  if (!tag) return 0;
  const colour = tag.kind === 'reader' ? COLOUR.bone : COLOUR.gore;
  return drawTag(pen, tag.text, x, y, { colour, align: 'right', maxWidth: 160 });
}

function drawLeader(
  pen: Pen,
  line: StandingsLine,
  tower: Box,
  { stamp, pointsHeading }: StandingsSheet,
): void {
  const [{ x }, roof, medal] = [centreOf(tower), SKY.y + tower.y, medalOf(line.place)];
  const size = line.place === 1 && tower === TOWERS[0] ? 180 : 130;
  const figure = { x, y: roof - 8 - size / 2, size };
  if (line.place === 1) drawIcon(pen, 'laurels-trophy', figure, { colour: medal, outline: COLOUR.ink });
  else drawToken(pen, { colour: medal, label: String(line.place) }, { ...figure, y: roof - 66, size: 116 });
  drawPanel(pen, { x: tower.x - 8, y: roof - 8, width: tower.width + 16, height: 76 }, { colour: medal });
  const ink = line.place === 3 ? COLOUR.bone : COLOUR.ink;
  drawText(pen, line.name, x, roof + 30, {
    face: 'bold',
    size: 50,
    colour: ink,
    align: 'center',
    maxWidth: tower.width - 20,
  });

  const middle = (roof + 68 + SKY.y + SKY.height - 84) / 2;
  const figures = { face: 'display', size: tower.height * 0.3, align: 'right', outline: COLOUR.ink } as const;
  drawText(pen, line.points, x + 4, middle, figures);
  drawText(pen, pointsHeading, x + 16, middle + 12, {
    face: 'bold',
    size: TEXT_SIZE.small,
    colour: COLOUR.ash,
    maxWidth: 140,
  });
  line.marks.forEach((mark, index) =>
    drawMark(
      pen,
      mark,
      x + (index - (line.marks.length - 1) / 2) * (MARK.pitch - 4),
      SKY.y + SKY.height - 56,
    ),
  );
  drawLineTag(pen, line, tower.x + tower.width, roof - 36);
  if (stamp && line.place === 1) drawStamp(pen, stamp, x, roof - 44, { size: 40, colour: COLOUR.amber });
}

function drawPodium(pen: Pen, sheet: StandingsSheet): void {
  const towers = TOWERS.slice(0, sheet.podium.length);
  drawLayer(pen, `standings:sky:${towers.length}`, SKY, (inner) => {
    paintSkyline(inner);
    paintMoon(inner);
    for (const tower of towers) paintTower(inner, tower);
    paintHorde(inner);
  });
  towers.forEach((tower, index) => {
    const line = sheet.podium[index];
    if (line) drawLeader(pen, line, tower, sheet);
  });
}

function drawClimb(pen: Pen, climb: number, x: number, y: number): void {
  if (climb === 0) return;
  const [colour, way] = climb > 0 ? [COLOUR.bile, -1] : [COLOUR.flare, 1];
  fillPath(pen, new Path2D(`M${x} ${y + 11 * way}l12 ${-21 * way}h-24Z`), colour);
  drawText(pen, String(Math.abs(climb)), x + 16, y, {
    face: 'bold',
    size: TEXT_SIZE.small,
    colour,
    maxWidth: 50,
  });
}

const markAt = (index: number, count: number): number => MARK.right - (count - 1 - index) * MARK.pitch;

function drawLine(pen: Pen, line: StandingsLine, box: Box): void {
  const { y } = centreOf(box);
  const { x, width } = inset(box, 20);
  const colour = line.tag?.kind === 'out' ? COLOUR.ash : COLOUR.bone;
  drawPanel(pen, box, { edge: line.tag?.kind === 'reader' ? COLOUR.amber : undefined });
  const figures = { face: 'display', size: 46, align: 'right' } as const;
  drawText(pen, String(line.place), x + 62, y, { ...figures, colour: COLOUR.ash });
  drawClimb(pen, line.climb, x + 94, y);
  const right = markAt(0, line.marks.length) - MARK.pitch * 0.7;
  const room = right - drawLineTag(pen, line, right, y) - 12 - (x + 168);
  drawText(pen, line.name, x + 168, y, { face: 'bold', size: 42, colour, maxWidth: room });
  line.marks.forEach((mark, index) => drawMark(pen, mark, markAt(index, line.marks.length), y));
  drawText(pen, line.points, x + width, y, { ...figures, size: 50, colour });
}

export function drawStandings(sheet: StandingsSheet): Drawing {
  const { title, note, podium, lines, rounds, pointsHeading } = sheet;
  const top = podium.length > 0 ? SKY.y + SKY.height : SKY.y + LINE.gap;
  const list = lines.length > 0 ? HEADINGS + lines.length * (LINE.height + LINE.gap) + MARGIN : 0;
  return picture(PICTURE_WIDTH, top + list, (pen) => {
    drawBackdrop(pen);
    if (podium.length > 0) drawPodium(pen, sheet);
    drawBanner(pen, BANNER, { title, note, icon: 'podium' });
    if (lines.length === 0) return;
    const [y, heading] = [
      top + HEADINGS / 2,
      { face: 'bold', size: TEXT_SIZE.small, colour: COLOUR.ash } as const,
    ];
    rounds.forEach((round, index) =>
      drawText(pen, round, markAt(index, rounds.length), y, {
        ...heading,
        align: 'center',
        maxWidth: MARK.pitch,
      }),
    );
    drawText(pen, pointsHeading, WIDTH, y, { ...heading, align: 'right', maxWidth: 120 });
    lines.forEach((line, index) =>
      drawLine(pen, line, {
        x: MARGIN,
        y: top + HEADINGS + index * (LINE.height + LINE.gap),
        width: WIDTH,
        height: LINE.height,
      }),
    );
  });
}
