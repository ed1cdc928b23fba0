import { Path2D } from '@napi-rs/canvas';
import { isolated, picture, type Drawing, type Pen } from './canvas.ts';
import { inset, row, type Box } from './layout.ts';
import { drawBackdrop, drawBanner, drawPanel, drawTag } from './panels.ts';
import { drawText } from './text.ts';
import { clipped, fillPath, halftone, strokePath } from './texture.ts';
import { COLOUR, fade, mix, PANEL_HEIGHT, PICTURE_WIDTH, TEXT_SIZE } from './theme.ts';
import { drawSeatName, drawToken } from './tokens.ts';

/** How a seat's luck stood after one roll or draw. `at` runs from 0 to 1 through the game. */
export interface LuckPoint {
  readonly at: number;
  readonly surplus: number;
  /** How far from zero ordinary luck reaches by now. */
  readonly swing: number;
  /** Marks the seat's best or worst moment. */
  readonly icon?: string;
}

interface Mark {
  readonly at: number;
  readonly label: string;
}

export interface LuckLane {
  readonly seat: number;
  readonly name: string;
  readonly verdict: string;
  readonly tone: 'good' | 'bad' | 'even';
  readonly points: readonly LuckPoint[];
  /** The lane that the text is about. */
  readonly singled: boolean;
  readonly flags: readonly Mark[];
}

/** Plain JSON, already worded. */
export interface LuckChart {
  readonly title: string;
  readonly note: string;
  readonly lanes: readonly LuckLane[];
  readonly ticks: readonly Mark[];
  readonly key: Readonly<Record<LuckLane['tone'] | 'flag', string>>;
}

const INK = { good: COLOUR.bile, bad: COLOUR.blood, even: COLOUR.smoke } as const;
const MARGIN = 20;
const GAP = 8;
const BANNER = 96;
const FOOT_LINE = 46;
/** With more lanes than this, names go beside the lines and not above them, and the picture is taller. */
const FEW_LANES = 2;
const LABEL = { width: 320, height: 64 };
const TALL = 960;

function plotIn(lane: Box, few: boolean): Box {
  const [left, top] = few ? [24, LABEL.height] : [LABEL.width, 0];
  return inset(
    { x: lane.x + left, y: lane.y + top, width: lane.width - left - 24, height: lane.height - top },
    12,
  );
}

function pathThrough(corners: readonly (readonly [number, number])[]): Path2D {
  const path = new Path2D();
  corners.forEach(([x, y], index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  return path;
}

/** Ink that is thickest far from the middle, on one side of it. */
function paintSide(pen: Pen, area: Path2D, box: Box, tone: 'good' | 'bad'): void {
  const half = new Path2D();
  half.rect(box.x, box.y, box.width, box.height);
  clipped(pen, half, () =>
    clipped(pen, area, () => {
      fillPath(pen, half, mix(INK[tone], COLOUR.ink, 0.45));
      halftone(pen, box, INK[tone], (_, down) => 0.45 + (tone === 'good' ? 1 - down : down));
    }),
  );
}

function drawLine(pen: Pen, { points, flags }: LuckLane, plot: Box, reach: number): void {
  const size = Math.min(64, Math.max(40, plot.height / 5));
  const middle = plot.y + plot.height / 2;
  const xOf = (at: number): number => plot.x + at * plot.width;
  const yOf = (value: number): number => middle - (value / reach) * (plot.height / 2 - size / 5);
  const last = points.at(-1) ?? { surplus: 0, swing: 0 };
  const all = [{ at: 0, surplus: 0, swing: 0 }, ...points, { ...last, at: 1 }];
  const edge = (sign: number): [number, number][] => all.map(({ at, swing }) => [xOf(at), yOf(sign * swing)]);
  // The line stays level until just before each roll, so that a quiet stretch looks quiet.
  const line = all.flatMap(({ at, surplus }, index): [number, number][] => {
    const before = all[index - 1] ?? { at, surplus };
    return [
      [xOf(Math.max(before.at, at - 0.02)), yOf(before.surplus)],
      [xOf(at), yOf(surplus)],
    ];
  });

  fillPath(pen, pathThrough([...edge(1), ...edge(-1).reverse()]), fade(INK.even, 0.5));
  const area = pathThrough([...line, [xOf(1), middle]]);
  paintSide(pen, area, { ...plot, height: plot.height / 2 }, 'good');
  paintSide(pen, area, { ...plot, y: middle, height: plot.height / 2 }, 'bad');
  pen.fillStyle = COLOUR.ash;
  pen.fillRect(plot.x, middle - 1, plot.width, 2);
  isolated(pen, () => {
    pen.setLineDash([10, 10]);
    for (const { at } of flags) {
      const pole = pathThrough([plot.y, plot.y + plot.height].map((y) => [xOf(at), y]));
      strokePath(pen, pole, COLOUR.amber, 3);
    }
  });
  strokePath(pen, pathThrough(line), COLOUR.ink, size / 5);
  strokePath(pen, pathThrough(line), COLOUR.bone, size / 10);
  points.forEach(({ at, surplus, icon }, index) => {
    const colour = surplus > (points[index - 1]?.surplus ?? 0) ? INK.good : INK.bad;
    if (icon) drawToken(pen, { colour, icon }, { x: xOf(at), y: yOf(surplus), size });
  });
}

function drawLabel(pen: Pen, { seat, name, verdict, tone }: LuckLane, box: Box, few: boolean): void {
  const [x, colour] = [box.x + 16, INK[tone]];
  if (few) {
    const [y, right] = [box.y + 44, box.x + box.width - 20];
    const taken = drawTag(pen, verdict, right, y, {
      colour,
      size: TEXT_SIZE.body,
      align: 'right',
      maxWidth: 500,
    });
    drawSeatName(pen, seat, name, x, y, { size: 42, maxWidth: right - x - taken - MARGIN });
    return;
  }
  const [y, maxWidth] = [box.y + box.height / 2, LABEL.width - 20];
  drawSeatName(pen, seat, name, x, y - 25, { size: 34, maxWidth });
  drawTag(pen, verdict, x, y + 26, { colour, maxWidth });
}

function drawAxis(pen: Pen, { ticks, lanes }: LuckChart, plot: Box, y: number): void {
  const xOf = (at: number): number => plot.x + at * plot.width;
  const flags = lanes.flatMap((lane) => lane.flags);
  for (const { at, label } of ticks) {
    const x = Math.min(xOf(at), PICTURE_WIDTH - 90);
    if (flags.every((flag) => Math.abs(xOf(flag.at) - x) > 90))
      drawText(pen, label, x, y, {
        size: TEXT_SIZE.small,
        colour: COLOUR.ash,
        align: 'center',
        maxWidth: 170,
      });
  }
  let least = -Infinity;
  for (const { at, label } of flags) {
    least = Math.max(xOf(at), least + 48);
    drawToken(pen, { colour: COLOUR.amber, label }, { x: least, y: y - 4, size: 54 });
  }
}

function drawKey(pen: Pen, { key, lanes }: LuckChart, y: number): void {
  const entries = [
    ...(['good', 'even', 'bad'] as const).map((tone) => ({
      token: { colour: INK[tone], shape: 'square' as const },
      text: key[tone],
    })),
    ...(lanes.some(({ flags }) => flags.length > 0)
      ? [{ token: { colour: COLOUR.amber }, text: key.flag }]
      : []),
  ];
  const maxWidth = (PICTURE_WIDTH - 2 * MARGIN) / entries.length - 64;
  let x = MARGIN + 8;
  for (const { token, text } of entries) {
    drawToken(pen, token, { x: x + 18, y, size: 36 });
    x += 64 + drawText(pen, text, x + 44, y, { size: TEXT_SIZE.small, colour: COLOUR.paper, maxWidth });
  }
}

/** Each seat's luck as a line through the game, all to one scale. */
export function luckChart(chart: LuckChart): Drawing {
  const { title, note, lanes } = chart;
  const few = lanes.length <= FEW_LANES;
  const [width, height] = [PICTURE_WIDTH - 2 * MARGIN, few ? PANEL_HEIGHT : TALL];
  const top = MARGIN + BANNER + 12;
  const area = { x: MARGIN, y: top, width, height: height - top - 2 * FOOT_LINE - MARGIN };
  const extremes = lanes.flatMap(({ points }) =>
    points.flatMap(({ surplus, swing }) => [Math.abs(surplus), swing]),
  );
  const reach = Math.max(1, ...extremes);
  return picture(PICTURE_WIDTH, height, (pen) => {
    drawBackdrop(pen);
    drawBanner(pen, { x: MARGIN, y: MARGIN, width, height: BANNER }, { title, note, icon: 'rolling-dices' });
    lanes.forEach((lane, index) => {
      const box = row(area, index, lanes.length, GAP);
      drawPanel(pen, box, { edge: lane.singled && lanes.length > 1 ? COLOUR.amber : undefined });
      drawLabel(pen, lane, box, few);
      drawLine(pen, lane, plotIn(box, few), reach);
    });
    const foot = area.y + area.height + 6;
    drawAxis(pen, chart, plotIn(area, few), foot + FOOT_LINE / 2);
    drawKey(pen, chart, foot + 1.5 * FOOT_LINE + 2);
  });
}
