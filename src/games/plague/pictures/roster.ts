import { word } from '../../../engine/index.ts';
import {
  centreOf,
  COLOUR,
  column,
  drawIcon,
  drawPanel,
  drawPips,
  drawSeatBadge,
  drawText,
  drawToken,
  pitch,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { KEYS } from '../pack/index.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import { FULL_LIVES } from '../rules/editions.ts';
import { hasMoreToDo, isAlive } from '../rules/figures.ts';
import { findOf, isWeapon } from '../rules/finds.ts';
import { hordesCards } from '../rules/pending.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { drawHuman } from './human.ts';
import type { Pack } from '../pack/index.ts';

export const ROSTER_HEIGHT = 150;

function drawIcons(pen: Pen, box: Box, icons: readonly { icon: string; colour: string }[]): void {
  const size = box.height;
  const step = pitch(box.width, icons.length, size, 6);
  icons.forEach(({ icon, colour }, index) => {
    const spot = { x: box.x + size / 2 + index * step, y: centreOf(box).y, size };
    drawIcon(pen, icon, spot, { colour, outline: COLOUR.soot });
  });
}

export function drawItems(pack: Pack, pen: Pen, box: Box, view: View, { items }: Human): void {
  const icons = items.map((item) => ({
    icon: findOf(pack, item).icon,
    colour:
      item === KEYS
        ? COLOUR.amber
        : isWeapon(pack, item) && isEmpty(pack, view, item)
          ? COLOUR.smoke
          : COLOUR.bone,
  }));
  drawIcons(pen, box, icons);
}

export function drawLives(pen: Pen, box: Box, human: Human): void {
  if (human.lives > 0) {
    drawPips(pen, { filled: human.lives, total: FULL_LIVES, colour: COLOUR.flare, icon: 'hearts' }, box);
    return;
  }
  const style = { face: 'display', size: TEXT_SIZE.body, colour: COLOUR.flare, maxWidth: box.width } as const;
  drawText(pen, t(isAlive(human) ? 'label-down' : 'label-dead'), box.x, centreOf(box).y, style);
}

/** Writes a name and its player beside a piece, and returns the room that is left for a third line. */
function drawEntry(pen: Pen, box: Box, title: string, player: string, awaited: boolean): Box {
  const [x, width] = [box.x + 72, box.width - 80];
  drawPanel(pen, box, awaited ? { edge: COLOUR.amber } : {});
  drawText(pen, title, x, box.y + 28, { face: 'display', size: TEXT_SIZE.body, maxWidth: width });
  drawText(pen, player, x, box.y + 66, { size: TEXT_SIZE.small, colour: COLOUR.ash, maxWidth: width });
  return { x: box.x + 12, y: box.y + 96, width: box.width - 24, height: 40 };
}

export function drawHumanEntry(
  pack: Pack,
  pen: Pen,
  box: Box,
  view: View,
  human: Human,
  player: string,
): void {
  const awaited = !view.ending && view.side === 'humans' && hasMoreToDo(pack, human);
  const line = drawEntry(pen, box, word(nameOf(pack, human)), player, awaited);
  drawSeatBadge(pen, human.seat, { x: box.x + 44, y: box.y + 66, size: 46 }, pack.humans[human.id]?.icon);
  drawHuman(pack, pen, { x: box.x + 32, y: box.y + 32, size: 50 }, human);
  const hearts = Math.min(128, line.width * 0.56);
  drawLives(pen, { ...line, width: hearts }, human);
  drawItems(pack, pen, { ...line, x: line.x + hearts + 4, width: line.width - hearts - 4 }, view, human);
}

export function drawHordeEntry(pack: Pack, pen: Pen, box: Box, view: View, player: string): void {
  const awaited = !view.ending && view.side === 'zombies';
  const line = drawEntry(pen, box, `×${view.zombies.length}`, player, awaited);
  drawToken(
    pen,
    { colour: COLOUR.bile, icon: 'shambling-zombie' },
    { x: box.x + 38, y: box.y + 46, size: 58 },
  );
  const cards = hordesCards(pack, view);
  drawIcons(
    pen,
    line,
    cards.map((card) => ({ icon: findOf(pack, card).icon, colour: COLOUR.bile })),
  );
}

export function drawRoster(pack: Pack, pen: Pen, area: Box, view: View, names: readonly string[]): void {
  const slot = (index: number): Box => column(area, index, view.humans.length + 1, 6);
  view.humans.forEach((human, index) =>
    drawHumanEntry(pack, pen, slot(index), view, human, names[human.seat] ?? ''),
  );
  drawHordeEntry(pack, pen, slot(view.humans.length), view, names[view.zombieSeat] ?? '');
}
