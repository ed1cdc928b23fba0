import type { Cell } from '../../../grid/index.ts';
import { drawCross, drawShot, drawSplash, drawTrail, type Camera } from '../../../render/board/index.ts';
import { COLOUR, mix, seatStyle, type Pen } from '../../../render/index.ts';
import type { Event } from '../events.ts';
import { humanCalled, isAlive } from '../rules/figures.ts';
import type { View } from '../view.ts';
import type { Badge } from './badges.ts';

/** Only the zombies' latest march is shown: older ones would bury the board. */
function latest(events: readonly Event[]): readonly Event[] {
  const marches = events.flatMap(({ kind }, index) => (kind === 'marched' ? index : []));
  return events.slice((marches.at(-2) ?? -1) + 1);
}

/** What lately happened, as marks that go under the figures. */
export function drawTraces(pen: Pen, camera: Camera, view: View, events: readonly Event[]): void {
  const { cell } = camera.grid;
  for (const event of latest(events)) {
    if (event.kind === 'marched') {
      for (const route of event.routes)
        drawTrail(pen, camera, route.map(cell), mix(COLOUR.bile, COLOUR.moss, 0.5), 0.07);
    } else if (event.kind === 'moved') {
      drawTrail(
        pen,
        camera,
        event.route.map(cell),
        seatStyle(humanCalled(view, event.human)?.seat ?? 0).colour,
        0.1,
      );
    } else if (event.kind === 'died' || (event.kind === 'mauled' && event.wounds > 0)) {
      drawSplash(pen, camera, cell(event.at));
    }
    if (event.kind === 'attacked' && event.shot) drawShot(pen, camera, cell(event.from), cell(event.at));
    if (
      (event.kind === 'attacked' && event.result === 'killed') ||
      (event.kind === 'sprayed' && event.hit && typeof event.target === 'number')
    ) {
      drawSplash(pen, camera, cell(event.at), COLOUR.moss);
      drawCross(pen, camera, cell(event.at));
    }
  }
}

/** The cells that `drawTraces` marks. */
export function tracedCells({ grid }: Camera, events: readonly Event[]): Cell[] {
  const names = latest(events).flatMap((event) => {
    if (event.kind === 'marched') return event.routes.flat();
    if (event.kind === 'moved') return event.route;
    return event.kind === 'attacked' || event.kind === 'mauled' ? event.at : [];
  });
  return names.map(grid.cell);
}

/** On the wounded themselves, wherever they have since gone. */
export function wounds(view: View, events: readonly Event[]): Badge[] {
  return latest(events).flatMap((event): Badge[] => {
    if (event.kind !== 'mauled' || event.wounds === 0) return [];
    const human = humanCalled(view, event.human);
    return human && isAlive(human)
      ? [{ kind: 'count', at: human.at, on: human.id, text: `-${event.wounds}` }]
      : [];
  });
}

export function newcomers(events: readonly Event[]): number[] {
  return latest(events).flatMap((event) => {
    if (event.kind === 'spawned') return event.zombies.map(({ number }) => number);
    return event.kind === 'died' ? event.zombie : [];
  });
}
