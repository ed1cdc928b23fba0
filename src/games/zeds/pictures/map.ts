import { Path2D } from '@napi-rs/canvas';
import type { PictureInput } from '../../../engine/index.ts';
import {
  COLOUR,
  drawLayer,
  drawStamp,
  drawTag,
  drawToken,
  fillPath,
  isolated,
  mix,
  paintIcon,
  strokePath,
  type Pen,
} from '../../../render/index.ts';
import { ROADS, space, SPACE_IDS, spacesOf, type SpaceId } from '../components/map.ts';
import type { Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { foesAt, unitOf } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import type { View } from '../view.ts';
import { drawCounters, drawCrowd, drawFolk } from './counters.ts';
import { drawTerrain, HUB, MAP, outlineOf, paintLabels, pointOf, SPACE_SIZE, type Point } from './terrain.ts';

const EMBER = mix(COLOUR.amber, COLOUR.blood, 0.4);
const SPRITE = { width: 200, height: 176 };
export const CENTRE_FLOOR = { x: HUB.x + 4, y: HUB.y + 52, width: HUB.width - 8, height: HUB.height - 56 };

/** Paints over a space and puts its labels back on top. */
function drawOverSpace(pen: Pen, key: string, id: SpaceId, paint: (pen: Pen, middle: Point) => void): void {
  const { x, y } = pointOf(id);
  const middle = { x: SPRITE.width / 2, y: SPRITE.height / 2 };
  drawLayer(pen, `zeds:${key}:${id}`, { x: x - middle.x, y: y - middle.y, ...SPRITE }, (inner) => {
    paint(inner, middle);
    paintLabels(inner, id, middle);
  });
}

function drawChaos(pen: Pen, id: SpaceId): void {
  drawOverSpace(pen, 'chaos', id, (inner, { x, y }) => {
    const outline = outlineOf(id, SPACE_SIZE, { x, y });
    fillPath(inner, outline, COLOUR.ink);
    strokePath(inner, outline, EMBER, 7);
    paintIcon(inner, space(id).icon ?? 'flame', { x, y, size: 70 }, { colour: COLOUR.rust });
    for (const side of [-1, 1]) {
      paintIcon(
        inner,
        'flame',
        { x: x + side * 60, y: y + 14, size: 56 },
        { colour: EMBER, outline: COLOUR.ink },
      );
    }
  });
}

function drawBarricade(pen: Pen, id: SpaceId): void {
  drawOverSpace(pen, 'barricade', id, (inner, middle) =>
    isolated(inner, () => {
      const ring = outlineOf(id, 148, middle);
      strokePath(inner, ring, COLOUR.ink, 20);
      inner.setLineDash([18, 12]);
      strokePath(inner, ring, COLOUR.amber, 12);
    }),
  );
}

const ARROW = new Path2D('M-17-25L21 0L-17 25L-8 0Z');

/** An arrowhead on the road between two neighbours. It is flattened where their labels leave little room. */
function drawArrow(pen: Pen, from: SpaceId, to: SpaceId, colour: string): void {
  if (!space(from).road || !space(to).road) return;
  const [a, b] = [pointOf(from), pointOf(to)];
  isolated(pen, () => {
    pen.translate((a.x + b.x) / 2, (a.y + b.y) / 2);
    pen.rotate(Math.atan2(b.y - a.y, b.x - a.x));
    pen.scale(a.x === b.x ? 0.62 : 0.9, 1);
    strokePath(pen, ARROW, COLOUR.ink, 9);
    fillPath(pen, ARROW, colour);
  });
}

/** The last step that Zeds took on each stretch of road: red for an advance, white for a retreat. */
function drawSteps(pen: Pen, events: readonly Event[]): void {
  const arrows = new Map<string, () => void>();
  for (const event of events) {
    if (event.kind !== 'advanced' && event.kind !== 'repelled') continue;
    const [way, colour] =
      event.kind === 'advanced' ? (['inward', COLOUR.flare] as const) : (['outward', COLOUR.bone] as const);
    for (const { from } of event.strides) {
      const to = space(from)[way];
      arrows.set([from, to].sort().join(), () => drawArrow(pen, from, to, colour));
    }
  }
  for (const draw of arrows.values()) draw();
}

function drawChanges(pen: Pen, position: Position, events: readonly Event[]): void {
  const marks = new Map<SpaceId, string>();
  for (const event of events) {
    if (event.kind === 'melee') marks.set(event.at, 'crossed-swords');
    if (event.kind === 'action' && event.action.kind === 'fired') marks.set(event.action.at, 'gunshot');
    if (event.kind === 'foe' && event.news === 'placed') marks.set(event.at, 'raise-zombie');
    if (event.kind === 'foe' && event.news === 'destroyed') marks.set(event.at, 'death-skull');
  }
  for (const [at, icon] of marks) {
    const { x, y } = pointOf(at);
    const aside = position.barricades.includes(at) ? 96 : 56;
    drawToken(
      pen,
      { colour: COLOUR.ink, icon, ring: COLOUR.flare },
      { x: Math.max(25, x - aside), y: y - 64, size: 50 },
    );
  }
}

function drawOccupants(pen: Pen, position: Position, id: SpaceId): void {
  const { x, y } = pointOf(id);
  const pieces = [...position.units.filter(({ at }) => at === id), ...foesAt(position, id)];
  drawCounters(pen, pieces, { x: x - 96, y: y - 44, width: 192, height: 88 });
  // Counters cover the flames on the space itself.
  const burning = pieces.length > 0 && position.chaos.includes(id);
  if (burning) drawToken(pen, { colour: EMBER, icon: 'flame' }, { x: x + 56, y: y - 63, size: 48 });
  position.folk
    .filter(({ at }) => at === id)
    .forEach((folk, index) => drawFolk(pen, folk, { x: x + (burning ? 78 : 56), y: y - 63 - index * 16 }));
}

function drawComponent(pen: Pen, position: Position): void {
  const { component } = position;
  const carried = component.kind === 'carried' ? unitOf(position, component.by)?.at : undefined;
  const at = component.kind === 'lying' ? component.at : carried;
  if (!at) return;
  const { x, y } = pointOf(at);
  drawToken(
    pen,
    { colour: COLOUR.bile, icon: 'round-bottom-flask', ring: COLOUR.bone },
    { x: x + 88, y: y + 22, size: 60 },
  );
}

/** The spaces that the buttons on this screen name. */
function offeredSpaces(moves: PictureInput<View, Event>['moves']): SpaceId[] {
  const words = moves.filter(({ shown }) => shown).flatMap(({ args }) => args);
  return SPACE_IDS.filter((id) => space(id).road && words.includes(id));
}

/** The map with its corner at 0, 0. */
export function drawMap(pen: Pen, { view: { position }, events, moves }: PictureInput<View, Event>): void {
  drawTerrain(pen);
  for (const id of position.chaos) drawChaos(pen, id);
  for (const id of position.barricades) drawBarricade(pen, id);
  drawSteps(pen, events);
  for (const id of ROADS.flatMap(spacesOf)) drawOccupants(pen, position, id);
  for (const id of position.barricades) {
    const { x, y } = pointOf(id);
    drawToken(
      pen,
      { colour: COLOUR.amber, icon: 'wooden-fence', shape: 'square' },
      { x: x - 56, y: y - 64, size: 48 },
    );
  }
  const inside = [...foesAt(position, 'centre'), ...position.units.filter(({ at }) => at === 'centre')];
  drawCrowd(pen, inside, CENTRE_FLOOR);
  position.folk
    .filter(({ at }) => at === 'centre')
    .forEach((folk, index) => drawFolk(pen, folk, { x: HUB.x + HUB.width - 34 - index * 20, y: HUB.y + 24 }));
  drawChanges(pen, position, events);
  drawComponent(pen, position);
  for (const id of offeredSpaces(moves)) {
    const { x, y } = pointOf(id);
    drawTag(pen, id.toUpperCase(), x, y - 66, { colour: COLOUR.bile, size: 36, align: 'center' });
  }
  if (position.result) {
    const won = position.result === 'won';
    drawStamp(pen, t(won ? 'picture-won' : 'picture-lost'), MAP.width / 2, HUB.y - 20, {
      size: 104,
      colour: won ? COLOUR.bile : COLOUR.flare,
    });
  }
}
