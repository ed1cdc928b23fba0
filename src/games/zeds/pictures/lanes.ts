import { word, type PictureInput } from '../../../engine/index.ts';
import {
  centreOf,
  COLOUR,
  drawIcon,
  drawText,
  drawToken,
  mix,
  pitch,
  TEXT_SIZE,
  type Box,
  type Pen,
  type Token,
} from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { unitOnPage } from '../layout/pages.ts';
import type { Trait } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import type { SpaceId } from '../pack/map.ts';
import { foesAt, unitAt, unitOf } from '../rules/pieces.ts';
import type { Folk, Position } from '../state.ts';
import type { View } from '../view.ts';
import { placeOf } from '../wording/names.ts';
import { CIVILIAN_INK, drawCounter } from './counters.ts';
import { CODE_WIDTH, drawPlaceName, drawRoadSign, drawSpace, fillBox } from './ground.ts';
import { countersAt, planOf, type Room } from './plan.ts';

type Input = PictureInput<View, Event>;

const ROOM_ICONS = { centre: 'church', hospital: 'hospital-cross', lab: 'microscope' };
const TRAIT_ICONS: Record<Trait, string> = {
  fast: 'sprint',
  smart: 'brain',
  armoured: 'riot-shield',
  stench: 'poison-cloud',
};

const MARK = 38;
const TALLEST_COUNTER = 52;
const CHAOS_GROUND = mix(COLOUR.rust, COLOUR.ink, 0.6);

function folkMark({ id, fleeing }: Folk): Token {
  if (!fleeing) return { colour: CIVILIAN_INK, icon: 'person' };
  return { colour: COLOUR.bone, icon: id === 'vips' ? 'top-hat' : 'run' };
}

function componentSpace(position: Position): SpaceId | undefined {
  const { component } = position;
  if (component.kind === 'carried') return unitOf(position, component.by)?.at;
  return component.kind === 'lying' ? component.at : undefined;
}

/** All that is in a space besides counters. A padlock stands for the Villagers too. */
function marksAt(position: Position, at: SpaceId): Token[] {
  const locked = unitAt(position, at)?.released === false;
  const traits = new Set(foesAt(position, at).flatMap((foe) => foe.traits));
  const marks: (Token | false)[] = [
    position.chaos.includes(at) && { colour: COLOUR.rust, icon: 'flame' },
    locked && { colour: CIVILIAN_INK, icon: 'padlock' },
    ...position.folk.filter((folk) => folk.at === at && (folk.fleeing || !locked)).map(folkMark),
    ...[...traits].map((trait) => ({ colour: COLOUR.bile, icon: TRAIT_ICONS[trait] })),
    componentSpace(position) === at && { colour: COLOUR.bile, icon: 'round-bottom-flask', ring: COLOUR.bone },
  ];
  return marks.filter((mark) => mark !== false);
}

/** From the right-hand edge inwards. */
function drawMarks(pen: Pen, marks: readonly Token[], box: Box, room: number): void {
  const step = pitch(room, marks.length, MARK, 0);
  marks.forEach((mark, index) =>
    drawToken(pen, mark, { x: box.x + box.width - MARK / 2 - index * step, y: centreOf(box).y, size: MARK }),
  );
}

/** A striped bar across the side that the Zeds come from. */
function drawBarricade(pen: Pen, box: Box): void {
  const bar = { ...box, y: box.y - 5, height: 10 };
  fillBox(pen, bar, COLOUR.amber);
  for (let x = 12; x < box.width - 12; x += 28) fillBox(pen, { ...bar, x: box.x + x, width: 12 }, COLOUR.ink);
}

/** The spaces that Zeds have just left: red for an advance, white for a retreat. */
function trailsIn(events: readonly Event[]): Map<SpaceId, 'advanced' | 'repelled'> {
  return new Map(
    events.flatMap((event) =>
      event.kind === 'advanced' || event.kind === 'repelled'
        ? event.strides.map(({ from }) => [from, event.kind] as const)
        : [],
    ),
  );
}

function drawTrail(pen: Pen, kind: 'advanced' | 'repelled', x: number, y: number): void {
  const way = kind === 'advanced' ? 1 : -1;
  pen.fillStyle = kind === 'advanced' ? COLOUR.flare : COLOUR.bone;
  pen.beginPath();
  pen.moveTo(x - 17, y - 12 * way);
  pen.lineTo(x + 17, y - 12 * way);
  pen.lineTo(x, y + 14 * way);
  pen.fill();
}

function drawRoom(pack: Pack, pen: Pen, input: Input, { at, sign, places }: Room): void {
  const { position } = input.view;
  const { y } = centreOf(sign);
  const colour = at === 'centre' ? COLOUR.bone : COLOUR.paper;
  const marks = marksAt(position, at);
  const icon = marks.length === 0 ? ROOM_ICONS[at] : undefined;
  if (icon) drawIcon(pen, icon, { x: sign.x + MARK / 2, y, size: MARK }, { colour });
  drawMarks(pen, marks, { ...sign, width: MARK }, MARK);
  drawText(pen, word(placeOf(pack, at, '.name')), sign.x + MARK + 6, y, {
    face: 'bold',
    size: Math.min(TEXT_SIZE.body, sign.height),
    colour,
    maxWidth: sign.width - MARK - 6,
  });
  const chosen = unitOnPage(position, input.page);
  for (const { piece, box } of places) drawCounter(pack, pen, piece, slim(box), piece === chosen);
}

function slim(box: Box): Box {
  const height = Math.min(box.height, TALLEST_COUNTER);
  return { ...box, y: box.y + (box.height - height) / 2, height };
}

/** Straight roads down to the Town Centre. A green code is a space that a control on this screen names. */
export function drawLanes(pack: Pack, pen: Pen, input: Input, box: Box): void {
  const { position } = input.view;
  const { line, signs, cells, square, rooms } = planOf(pack, position, box);
  const offered = new Set(input.moves.filter(({ shown }) => shown).flatMap(({ args }) => args));
  const chosen = unitOnPage(position, input.page);
  const trails = trailsIn(input.events);
  for (const sign of signs) drawRoadSign(pack, pen, sign.road, sign.box);
  for (const { at, box: cell } of cells) {
    drawSpace(pack, pen, at, cell, {
      offered: offered.has(at),
      ...(position.chaos.includes(at) && { ground: CHAOS_GROUND }),
    });
  }
  fillBox(pen, square, COLOUR.smoke);
  for (const { at, box: cell } of cells) {
    const [pieces, marks, trail] = [countersAt(position, at), marksAt(position, at), trails.get(at)];
    const room = Math.min(marks.length, pieces.length > 0 ? 1.5 : 2) * MARK;
    const width = cell.width - CODE_WIDTH - Math.max(room, 4);
    const top = cell.y + (cell.height - pieces.length * line) / 2;
    if (pieces.length === 0) drawPlaceName(pack, pen, at, cell, width - (trail ? MARK : 0) - 6);
    if (pieces.length === 0 && trail)
      drawTrail(pen, trail, cell.x + CODE_WIDTH + width - MARK / 2, centreOf(cell).y);
    pieces.forEach((piece, index) => {
      const place = { x: cell.x + CODE_WIDTH, y: top + index * line + 1, width, height: line - 2 };
      drawCounter(pack, pen, piece, slim(place), piece === chosen);
    });
    if (position.barricades.includes(at)) drawBarricade(pen, cell);
    drawMarks(pen, marks, cell, room);
  }
  for (const room of rooms) drawRoom(pack, pen, input, room);
}
