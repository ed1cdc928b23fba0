import { bestOf, word, type PictureInput } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  drawReach,
  drawTrail,
  inView,
  regionOf,
  zoomOn,
  type Callout,
} from '../../../../render/board/index.ts';
import {
  COLOUR,
  drawBackdrop,
  fade,
  fillPath,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  type Drawing,
} from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { legLabel } from '../../layout/walks.ts';
import { t } from '../../locales/index.ts';
import { placeName, zombieName } from '../../names.ts';
import { zombieCalled } from '../../rules/figures.ts';
import { legsOf } from '../../rules/humans/heading.ts';
import { walkOf } from '../../rules/humans/walking.ts';
import { estateOf } from '../../rules/setting.ts';
import { allSearched, unsearchedSites } from '../../rules/victory.ts';
import { dangerIn } from '../../rules/zombies/danger.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import { drawTraces, newcomers, wounds } from '../changes.ts';
import { drawSidebar, SIDEBAR_WIDTH } from './sidebar.ts';
import { drawStage, ZOOM } from './stage.ts';
import type { Pack } from '../../pack/index.ts';

const FRAME = { x: SIDEBAR_WIDTH, y: 0, width: PICTURE_WIDTH - SIDEBAR_WIDTH, height: PANEL_HEIGHT };
const MOST_POINTERS = 3;

/** The places still to go to, named where they are or pointed at from the edge of the frame. */
function signposts(pack: Pack, view: View, from: Cell, labelled: readonly string[]): Callout[] {
  const { car, grid } = estateOf(pack, view);
  const door = bestOf(car.posts, (cell) => -grid.distance(from, cell));
  if (door !== undefined && allSearched(pack, view))
    return labelled.includes('car') ? [] : [{ cell: door, text: t('label-car-door'), colour: COLOUR.paper }];
  return unsearchedSites(pack, view)
    .filter(({ id }) => !labelled.includes(id))
    .toSorted((a, b) => grid.distance(from, a.cell) - grid.distance(from, b.cell))
    .slice(0, MOST_POINTERS)
    .map(({ id, cell }) => ({ cell, text: word(placeName(pack, id)), colour: COLOUR.paper }));
}

/** One human, where they can walk, and what the controls on this screen would do. */
export function closeUp(
  pack: Pack,
  { view, events, moves }: PictureInput<View, Event>,
  human: Human,
): Drawing {
  const { grid, fixtures, openings } = estateOf(pack, view);
  const camera = zoomOn(grid, FRAME, [human.at], ZOOM[view.edition]);
  const walk = walkOf(pack, view, human);
  const shown = moves.filter((move) => move.shown && move.args[0] === human.id);
  const wordsOf = (...verbs: string[]): string[] =>
    shown.flatMap(({ verb, args }) => (verbs.includes(verb) ? (args[1] ?? []) : []));
  const named = wordsOf('move', 'lower', 'leave').flatMap((name) => grid.parse(name) ?? []);
  // In a menu of places, each says which named cell it stops at.
  const legs =
    named.length > 0
      ? []
      : legsOf(pack, view, [human]).filter(({ errand }) => wordsOf('head').includes(errand.id));
  const targets = wordsOf('attack', 'shoot').flatMap((name) => zombieCalled(view, name) ?? []);
  const callouts: Callout[] = [
    ...legs.slice(0, MOST_POINTERS).map((leg) => ({ cell: leg.to, text: legLabel(leg) })),
    ...[...new Set(targets)]
      .filter(({ at }) => !inView(camera, at))
      .slice(0, MOST_POINTERS)
      .map((zombie) => ({ cell: zombie.at, text: zombieName(zombie), colour: COLOUR.flare })),
    ...signposts(
      pack,
      view,
      human.at,
      legs.filter(({ left }) => left === 0).map(({ errand }) => errand.id),
    ),
    ...openings
      .filter(({ posts }) => posts.some((post) => grid.distance(post, human.at) <= 1))
      .map(({ id, inside }) => ({ cell: inside, text: word(placeName(pack, id)), colour: COLOUR.steel })),
  ];
  const exposed = [human.at, ...walk.cells].filter(
    (cell) => human.where === 'ground' && dangerIn(pack, view)(cell) > 0,
  );

  return picture(PICTURE_WIDTH, PANEL_HEIGHT, (pen) => {
    const marks = (): void => {
      if (walk.cells.length > 0)
        drawReach(pen, camera, [human.at, ...walk.cells], COLOUR.amber, fixtures.blocksEdge);
      if (exposed.length > 0) fillPath(pen, regionOf(camera, exposed), fade(COLOUR.blood, 0.45));
      drawTraces(
        pen,
        camera,
        view,
        events.filter(({ kind }) => kind !== 'moved' && kind !== 'marched'),
      );
      for (const { to } of legs.slice(0, MOST_POINTERS))
        drawTrail(pen, camera, [human.at, ...(walk.route(to) ?? [])], COLOUR.amber, 0.1);
    };
    drawBackdrop(pen);
    const emphasis = { alert: newcomers(events), named: targets, active: human };
    drawStage(pack, pen, view, {
      camera,
      callouts,
      badges: wounds(view, events),
      emphasis,
      marks,
      marked: walk.cells,
      named,
    });
    drawSidebar(pack, pen, view, human);
  });
}
