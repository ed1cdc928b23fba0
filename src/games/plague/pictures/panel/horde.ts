import { word, type PictureInput } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import {
  boundsOf,
  drawCoordinates,
  drawTrail,
  inView,
  MARGIN,
  zoomOn,
  type Callout,
  type Camera,
} from '../../../../render/board/index.ts';
import {
  COLOUR,
  drawBackdrop,
  drawBanner,
  inset,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  type Drawing,
} from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { pageId } from '../../layout/pages.ts';
import { t } from '../../locales/index.ts';
import { nameOf, placeName } from '../../names.ts';
import { FULL_LIVES } from '../../rules/editions.ts';
import { estateOf } from '../../rules/setting.ts';
import { unsearchedSites } from '../../rules/victory.ts';
import { forecast } from '../../rules/zombies/forecast.ts';
import { marchesIn, prey } from '../../rules/zombies/march.ts';
import type { Zombie } from '../../state.ts';
import type { View } from '../../view.ts';
import { oddsOf } from '../../wording/preview.ts';
import type { Badge } from '../badges.ts';
import { wholeScale } from '../board.ts';
import { drawTraces, newcomers } from '../changes.ts';
import { goalOf } from './goal.ts';
import { drawStage, ZOOM } from './stage.ts';
import type { Pack } from '../../pack/index.ts';

const STRIP = { x: 4, y: 2, width: PICTURE_WIDTH - 8, height: 84 };
const FRAME = inset({ x: 0, y: 90, width: PICTURE_WIDTH, height: PANEL_HEIGHT - 90 }, MARGIN);

const isPreview = (view: View): boolean =>
  view.side === 'zombies' && view.viewer === view.zombieSeat && !view.ending;

/** The gravest odds for each human in view, and the way to each who is out of the frame. */
function humanLabels(pack: Pack, view: View, camera: Camera): Callout[] {
  const prospects = isPreview(view) ? forecast(pack, view) : [];
  return prey(view).flatMap((human): Callout[] => {
    const [who, cell] = [nameOf(pack, human), human.at];
    const prospect = prospects.find((each) => each.human.id === human.id);
    if (prospect && inView(camera, cell))
      return [
        { cell, text: t('label-prospect', { who, odds: oddsOf(prospect)[0] ?? '' }), colour: COLOUR.flare },
      ];
    const text = t('label-human', { who, lives: human.lives, full: FULL_LIVES });
    return inView(camera, cell) ? [] : [{ cell, text, icon: 'hearts', colour: COLOUR.bone }];
  });
}

interface Extras {
  readonly chosen?: Zombie;
  readonly places?: readonly Callout[];
  readonly named?: readonly Cell[];
}

/** Under the goal: every step and attack that Advance would bring, or else what lately happened. */
function scene(
  pack: Pack,
  { view, events }: PictureInput<View, Event>,
  camera: Camera,
  { chosen, places = [], named }: Extras,
): Drawing {
  const marches = isPreview(view) ? marchesIn(pack, view) : [];
  const badges = (isPreview(view) ? forecast(pack, view) : []).flatMap(({ human, attacks }): Badge[] =>
    attacks > 0 ? [{ kind: 'count', at: human.at, on: human.id, text: `×${attacks}` }] : [],
  );
  const biting = marches.filter(({ attacks }) => attacks > 0).map(({ zombie }) => zombie.number);
  return picture(PICTURE_WIDTH, PANEL_HEIGHT, (pen) => {
    const marks = (): void => {
      if (!isPreview(view)) drawTraces(pen, camera, view, events);
      for (const { route, attacks } of marches)
        drawTrail(pen, camera, route, attacks > 0 ? COLOUR.flare : COLOUR.bone, 0.1);
    };
    drawBackdrop(pen);
    drawCoordinates(pen, camera, chosen?.at);
    drawStage(pack, pen, view, {
      camera,
      callouts: [...humanLabels(pack, view, camera), ...places],
      badges,
      emphasis: { alert: isPreview(view) ? biting : newcomers(events), named: chosen ? [chosen] : [] },
      marks,
      marked: marches.flatMap(({ route }) => route),
      named,
    });
    drawBanner(pen, STRIP, goalOf(pack, view));
  });
}

/** The doors, windows and unsearched places in view that the controls on this screen name. */
function placeLabels(pack: Pack, { view, moves }: PictureInput<View, Event>, camera: Camera): Callout[] {
  const { openings } = estateOf(pack, view);
  const words = new Set(moves.flatMap(({ shown, args }) => (shown ? (args.at(-1) ?? []) : [])));
  return [...unsearchedSites(pack, view), ...openings.map(({ id, inside }) => ({ id, cell: inside }))]
    .filter(({ id, cell }) => words.has(id) && inView(camera, cell))
    .map(({ id, cell }) => ({ cell, text: word(placeName(pack, id)), colour: COLOUR.paper }));
}

export function zombieCloseUp(pack: Pack, input: PictureInput<View, Event>, chosen: Zombie): Drawing {
  const { view, moves } = input;
  const { grid } = estateOf(pack, view);
  const camera = zoomOn(grid, FRAME, [chosen.at], ZOOM[view.edition]);
  const named = moves.flatMap(({ shown, args }) => (shown ? (grid.parse(args[1] ?? '') ?? []) : []));
  return scene(pack, input, camera, { chosen, places: placeLabels(pack, input, camera), named });
}

/** It holds every human if it can. Failing that it holds those under attack, and draws back as far as that takes. */
export function wideCamera(pack: Pack, view: View): Camera {
  const { grid } = estateOf(pack, view);
  const everyone = prey(view).map(({ at }) => at);
  const attacked = isPreview(view) ? forecast(pack, view).map(({ human }) => human.at) : [];
  const usual = zoomOn(grid, FRAME, everyone, wholeScale(grid));
  if (attacked.length === 0 || everyone.every((cell) => inView(usual, cell, -1))) return usual;
  // A row to spare on each side shows the attackers too.
  const rows = Math.min(grid.height, boundsOf(usual, attacked).height / usual.scale + 2);
  return zoomOn(grid, FRAME, attacked, Math.min(usual.scale, Math.floor(FRAME.height / rows)));
}

/** Close on the attacks when one frame holds them all, and otherwise the board's whole width around the humans. */
export function overview(pack: Pack, input: PictureInput<View, Event>): Drawing {
  const { view, page } = input;
  const { grid } = estateOf(pack, view);
  const attacks = isPreview(view) && page === undefined ? marchesIn(pack, view) : [];
  const fights = attacks.flatMap(({ zombie, victim }) => (victim ? [zombie.at, victim.at] : []));
  const close = zoomOn(grid, FRAME, fights, ZOOM[view.edition]);
  if (fights.length > 0 && fights.every((cell) => inView(close, cell, -0.4)))
    return scene(pack, input, close, {});
  const wide = wideCamera(pack, view);
  return scene(pack, input, wide, { places: page === pageId('smash') ? placeLabels(pack, input, wide) : [] });
}
