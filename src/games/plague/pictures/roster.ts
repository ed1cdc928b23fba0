import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawIcon,
  drawPanel,
  drawPips,
  drawSeatBadge,
  drawText,
  drawToken,
  pitch,
  row,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { isWeapon } from '../components/finds.ts';
import { FULL_LIVES } from '../components/humans.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { isEmpty } from '../rules/combat/weapons.ts';
import { hasMoreToDo, isAlive } from '../rules/figures.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { drawHuman } from './human.ts';
import { FIND_ICONS, PORTRAITS } from './icons.ts';

export const ROSTER_HEIGHT = 290;
const LEAD = 108;
const ICON = 42;

function drawEntry(pen: Pen, box: Box, title: string, player: string, awaited: boolean): void {
  drawPanel(pen, box, awaited ? { edge: COLOUR.amber } : {});
  drawText(pen, title, box.x + LEAD, box.y + 30, { face: 'display', size: TEXT_SIZE.body });
  const style = { size: TEXT_SIZE.small, colour: COLOUR.ash, maxWidth: box.width - LEAD - 12 };
  drawText(pen, player, box.x + LEAD, box.y + 68, style);
}

function drawIcons(pen: Pen, box: Box, icons: readonly { icon: string; colour: string }[]): void {
  const step = pitch(box.width - LEAD - 12, icons.length, ICON, 6);
  icons.forEach(({ icon, colour }, index) => {
    const spot = { x: box.x + LEAD + ICON / 2 + index * step, y: box.y + 110, size: ICON };
    drawIcon(pen, icon, spot, { colour, outline: COLOUR.soot });
  });
}

export function drawHumanEntry(pen: Pen, box: Box, view: View, human: Human, player: string): void {
  drawEntry(
    pen,
    box,
    word(nameOf(human)),
    player,
    !view.ending && view.side === 'humans' && hasMoreToDo(human),
  );
  drawSeatBadge(pen, human.seat, { x: box.x + 66, y: box.y + 94, size: 70 }, PORTRAITS[human.id]);
  drawHuman(pen, { x: box.x + 42, y: box.y + 40, size: 58 }, human);
  const corner = { x: box.x + box.width - 146, y: box.y + 14, width: 134, height: 32 };
  if (human.lives > 0) {
    drawPips(pen, { filled: human.lives, total: FULL_LIVES, colour: COLOUR.flare, icon: 'hearts' }, corner);
  } else {
    const style = { face: 'display', align: 'right', size: TEXT_SIZE.body, colour: COLOUR.flare } as const;
    drawText(
      pen,
      t(isAlive(human) ? 'label-down' : 'label-dead'),
      corner.x + corner.width,
      box.y + 30,
      style,
    );
  }
  const icons = human.items.map((item) => ({
    icon: FIND_ICONS[item],
    colour:
      item === 'keys' ? COLOUR.amber : isWeapon(item) && isEmpty(view, item) ? COLOUR.smoke : COLOUR.bone,
  }));
  drawIcons(pen, box, icons);
}

export function drawHordeEntry(pen: Pen, box: Box, view: View, player: string): void {
  drawEntry(
    pen,
    box,
    t('label-zombies', { zombies: view.zombies.length }),
    player,
    !view.ending && view.side === 'zombies',
  );
  drawToken(
    pen,
    { colour: COLOUR.bile, icon: 'shambling-zombie' },
    { x: box.x + 58, y: box.y + box.height / 2, size: 78 },
  );
  drawIcons(
    pen,
    box,
    view.pending
      .filter((card) => card !== 'planks')
      .map((card) => ({ icon: FIND_ICONS[card], colour: COLOUR.bile })),
  );
}

export function drawRoster(pen: Pen, area: Box, view: View, names: readonly string[]): void {
  const slot = (index: number): Box => column(row(area, Math.floor(index / 3), 2, 10), index % 3, 3, 10);
  view.humans.forEach((human, index) =>
    drawHumanEntry(pen, slot(index), view, human, names[human.seat] ?? ''),
  );
  drawHordeEntry(pen, slot(5), view, names[view.zombieSeat] ?? '');
  if (view.humans.length > 4) return;
  const box = slot(4);
  drawEntry(pen, box, t('label-finds', { finds: view.findsLeft }), t('label-finds.note'), false);
  drawToken(
    pen,
    { colour: COLOUR.slate, icon: 'card-draw', shape: 'square' },
    { x: box.x + 58, y: box.y + box.height / 2, size: 78 },
  );
}
