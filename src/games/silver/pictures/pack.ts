import {
  centreOf,
  COLOUR,
  drawLayer,
  drawPanel,
  drawText,
  inset,
  mix,
  paintIcon,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { ITEMS, type Item } from '../components/items.ts';
import { packLayout } from '../rules/backpack.ts';
import type { Player } from '../state.ts';
import { GEAR_ICONS } from './emblems.ts';

const FIREARM = mix(COLOUR.steel, COLOUR.ink, 0.45);

/** `tilt` turns an icon that is drawn on the slant until it lies flat, and `span` is then its width in cells. */
const LOOKS: Readonly<Record<Item, { colour: string; tilt: number; span: number }>> = {
  rifle: { colour: FIREARM, tilt: 43, span: 2.7 },
  shotgun: { colour: FIREARM, tilt: 38, span: 2 },
  gun: { colour: FIREARM, tilt: 0, span: 1.1 },
  axe: { colour: COLOUR.rust, tilt: 58, span: 1.15 },
  bat: { colour: COLOUR.rust, tilt: 45, span: 2.2 },
  medkit: { colour: COLOUR.blood, tilt: 0, span: 1.3 },
  barricade: { colour: COLOUR.smoke, tilt: 90, span: 0.75 },
  ammo: { colour: mix(COLOUR.amber, COLOUR.ink, 0.4), tilt: 0, span: 0.62 },
};

/** An item as a tile that covers its cells. */
export function drawItem(pen: Pen, item: Item, box: Box, cell: number): void {
  const { colour, tilt, span } = LOOKS[item];
  drawPanel(pen, inset(box, 3), { colour, edge: COLOUR.paper });
  drawLayer(pen, `silver:item:${item}:${cell}`, box, (inner, own) => {
    const { x, y } = centreOf(own);
    inner.translate(x, y - 8);
    inner.rotate(((tilt + (own.height > own.width ? -90 : 0)) * Math.PI) / 180);
    paintIcon(inner, GEAR_ICONS[item], { x: 0, y: 0, size: span * cell }, { outline: COLOUR.ink });
  });
  const style = {
    face: 'bold',
    align: 'right',
    size: 30,
    minSize: 22,
    maxWidth: box.width - 24,
    outline: COLOUR.ink,
  } as const;
  drawText(pen, ITEMS[item].name, box.x + box.width - 14, box.y + box.height - 25, style);
}

/** The backpack's grid from a top left corner, with each item where it lies. */
export function drawPack(pen: Pen, { character, pack }: Player, x: number, y: number, cell: number): void {
  const { width, height } = CHARACTERS[character].pack;
  const boxAt = (column: number, row: number, wide = 1, tall = 1): Box => ({
    x: x + column * cell,
    y: y + row * cell,
    width: wide * cell,
    height: tall * cell,
  });
  drawPanel(pen, inset(boxAt(0, 0, width, height), -14), { colour: mix(COLOUR.moss, COLOUR.soot, 0.55) });
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++)
      drawPanel(pen, inset(boxAt(column, row), 3), { colour: COLOUR.ink });
  for (const stowed of packLayout(character, pack) ?? [])
    drawItem(pen, stowed.item, boxAt(stowed.x, stowed.y, stowed.width, stowed.height), cell);
}
