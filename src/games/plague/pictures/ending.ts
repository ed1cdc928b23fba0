import { at, word, type PictureInput } from '../../../engine/index.ts';
import { drawSplash, drawTrail, through, wholeBoard, type Camera } from '../../../render/board/index.ts';
import {
  COLOUR,
  column,
  drawIcon,
  drawPanel,
  drawText,
  poster,
  TEXT_SIZE,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { eventsOf, type Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { findTitle, initialOf, nameOf } from '../names.ts';
import type { HumanId } from '../pack/index.ts';
import { isAlive, isConscious } from '../rules/figures.ts';
import { findOf } from '../rules/finds.ts';
import { estateOf } from '../rules/setting.ts';
import { outcomeOf, survivors } from '../rules/victory.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { discoveries, turningPoints, type Discovery } from '../wording/story/chronicle.ts';
import { howItEnded } from '../wording/story/ending.ts';
import { headline } from './heading.ts';
import { drawHouse } from './house.ts';
import { drawFigures, drawMarkers } from './pieces.ts';
import type { Pack } from '../pack/index.ts';

/** One player may run four humans, so a route has its human's colour rather than its seat's. */
function routeColour({ humans }: View, human: HumanId): string {
  const colours = [COLOUR.amber, '#6fbde0', '#f08ac0', COLOUR.bone, COLOUR.bile];
  return at(
    colours,
    humans.findIndex(({ id }) => id === human),
  );
}

const [FINDS_WIDTH, FATES_HEIGHT, GAP] = [360, 140, 12];
/** Any more finds than this go in two columns, by their icons alone. */
const MOST_NAMED = 17;

function drawRoutes(pack: Pack, pen: Pen, camera: Camera, view: View, events: readonly Event[]): void {
  const { cell } = camera.grid;
  through(pen, camera, () => {
    drawHouse(pack, pen, camera, estateOf(pack, view));
    drawMarkers(pack, pen, camera, view);
    for (const { at } of eventsOf(events, 'died')) drawSplash(pen, camera, cell(at));
    drawFigures(pack, pen, camera, { ...view, humans: [] }, { alert: [] });
    view.humans.forEach(({ id }, index) => {
      // Each runs a little aside, so that routes that share a hall all show.
      const aside = (index - (view.humans.length - 1) / 2) * 5;
      const lane = { ...camera, origin: { x: camera.origin.x + aside, y: camera.origin.y + aside } };
      for (const { route } of eventsOf(events, 'moved').filter(({ human }) => human === id))
        drawTrail(pen, lane, route.map(cell), routeColour(view, id), 0.11);
    });
  });
  drawFigures(pack, pen, camera, { ...view, zombies: [] }, { alert: [] });
}

function fateOf(pack: Pack, view: View, human: Human): string {
  if (survivors(pack, view).includes(human))
    return t(view.ending === 'sealed' ? 'poster-sealed' : 'poster-escaped');
  if (!isAlive(human)) return t('label-dead');
  if (!isConscious(human)) return t('label-down');
  return t(view.ending === 'overrun' ? 'poster-overrun' : 'poster-left');
}

function drawFates(pack: Pack, pen: Pen, area: Box, view: View, names: readonly string[]): void {
  view.humans.forEach((human, index) => {
    const box = column(area, index, view.humans.length, 6);
    const [x, style] = [
      box.x + box.width / 2,
      { align: 'center', maxWidth: box.width - 12, minSize: 26 } as const,
    ];
    const colour = routeColour(view, human.id);
    drawPanel(pen, box, { edge: colour });
    drawText(pen, word(nameOf(pack, human)), x, box.y + 30, { ...style, face: 'display', size: 42, colour });
    drawText(pen, fateOf(pack, view, human), x, box.y + 74, { ...style, face: 'bold', size: TEXT_SIZE.body });
    drawText(pen, names[human.seat] ?? '', x, box.y + 112, {
      ...style,
      size: TEXT_SIZE.small,
      colour: COLOUR.ash,
    });
  });
}

function drawFinds(pack: Pack, pen: Pen, box: Box, view: View, finds: readonly Discovery[]): void {
  drawPanel(pen, box);
  drawText(pen, t('poster-finds'), box.x + 18, box.y + 34, {
    face: 'display',
    size: 40,
    maxWidth: box.width - 36,
  });
  const columns = finds.length > MOST_NAMED ? 2 : 1;
  const rows = Math.ceil(finds.length / columns);
  const step = Math.min(60, (box.height - 80) / Math.max(1, rows));
  finds.forEach(({ round, human, find }, index) => {
    const { x } = column(box, Math.floor(index / rows), columns);
    const [y, colour] = [box.y + 70 + ((index % rows) + 0.5) * step, routeColour(view, human)];
    const style = { face: 'bold', size: TEXT_SIZE.body, colour } as const;
    drawText(pen, String(round), x + 56, y, { ...style, align: 'right', colour: COLOUR.ash });
    drawIcon(pen, findOf(pack, find).icon, { x: x + 88, y, size: 40 }, { colour });
    const text = columns > 1 ? initialOf(pack, human) : word(findTitle(pack, find));
    drawText(pen, text, x + 118, y, { ...style, maxWidth: box.width / columns - 126 });
  });
}

export function ending(pack: Pack, { view, events, names }: PictureInput<View, Event>): Drawing {
  const nameFor = (seat: number): string => names[seat] ?? '';
  const players = (outcomeOf(pack, view)?.winners ?? []).map(nameFor);
  const winners = t('poster-winners', { count: players.length, players: { and: players } });
  return poster({
    ...headline(pack, view),
    colour: survivors(pack, view).length > 0 ? COLOUR.amber : COLOUR.blood,
    verdict: `${howItEnded(view)} ${winners}`,
    moments: turningPoints(pack, events, nameFor).map(({ round, text }) => ({
      when: t('round', { round }),
      text,
    })),
    scene(pen, box) {
      const width = box.width - FINDS_WIDTH - GAP;
      const room = { ...box, width, height: box.height - FATES_HEIGHT - GAP };
      drawRoutes(pack, pen, wholeBoard(estateOf(pack, view).grid, room), view, events);
      drawFates(
        pack,
        pen,
        { ...room, y: box.y + box.height - FATES_HEIGHT, height: FATES_HEIGHT },
        view,
        names,
      );
      drawFinds(
        pack,
        pen,
        { ...box, x: box.x + width + GAP, width: FINDS_WIDTH },
        view,
        discoveries(pack, events),
      );
    },
  });
}
