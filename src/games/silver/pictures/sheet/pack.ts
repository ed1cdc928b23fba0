import { Path2D } from '@napi-rs/canvas';
import {
  COLOUR,
  drawLayer,
  drawPanel,
  drawText,
  fillPath,
  inset,
  mix,
  paintIcon,
  strokePath,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { CHARACTERS } from '../../components/characters.ts';
import type { Item } from '../../components/items.ts';
import { t } from '../../locales/index.ts';
import { packLayout } from '../../rules/gear/backpack.ts';
import type { Player } from '../../state.ts';
import { GEAR_ICONS } from '../emblems.ts';

const FIREARM = mix(COLOUR.steel, COLOUR.ink, 0.45);

/** Around 0, 0 at 100 to a cell, for the items whose icons are too square to fill their tiles. */
const AXE = 'M-125-22H70V-6H-108L-125 0ZM62-34H92V-4Q94 16 110 30Q78 42 46 30Q60 16 62-4Z';
const PLANKS = 'M-80-30L82-14L80 4L-82-12ZM-82 6L78-34L82-16L-78 24Z';

/** An icon turned by `tilt` degrees until it lies flat, `size` wide and `drop` below the middle. */
type Art = string | { readonly tilt: number; readonly size: number; readonly drop: number };

const LOOKS: Readonly<Record<Item, { colour: string; art: Art }>> = {
  rifle: { colour: FIREARM, art: { tilt: 43, size: 290, drop: 2 } },
  shotgun: { colour: FIREARM, art: { tilt: 36, size: 200, drop: 14 } },
  gun: { colour: FIREARM, art: { tilt: 0, size: 104, drop: -2 } },
  axe: { colour: COLOUR.rust, art: AXE },
  bat: { colour: COLOUR.rust, art: { tilt: 45, size: 220, drop: -8 } },
  medkit: { colour: COLOUR.blood, art: { tilt: 0, size: 130, drop: -10 } },
  barricade: { colour: COLOUR.smoke, art: PLANKS },
  ammo: { colour: mix(COLOUR.amber, COLOUR.ink, 0.4), art: { tilt: 0, size: 54, drop: -11 } },
};

function paintArt(pen: Pen, item: Item): void {
  const { art } = LOOKS[item];
  if (typeof art !== 'string') {
    pen.translate(0, art.drop);
    pen.rotate((art.tilt * Math.PI) / 180);
    paintIcon(pen, GEAR_ICONS[item], { x: 0, y: 0, size: art.size }, { outline: COLOUR.ink });
    return;
  }
  pen.translate(0, -6);
  for (const part of art.split(/(?=M)/).map((outline) => new Path2D(outline))) {
    strokePath(pen, part, COLOUR.ink, 10);
    fillPath(pen, part, COLOUR.bone);
  }
}

/** An item as a tile that covers its cells. */
export function drawItem(pen: Pen, item: Item, box: Box, cell: number): void {
  drawPanel(pen, inset(box, 3), { colour: LOOKS[item].colour, edge: COLOUR.paper });
  drawLayer(pen, `silver:item:${item}`, box, (inner, own) => {
    inner.translate(own.width / 2, own.height / 2);
    inner.scale(cell / 100, cell / 100);
    if (own.height > own.width) inner.rotate(-Math.PI / 2);
    paintArt(inner, item);
  });
  const style = {
    face: 'bold',
    align: 'right',
    size: 36,
    minSize: 28,
    maxWidth: box.width - 24,
    outline: COLOUR.ink,
  } as const;
  drawText(pen, t(`item-${item}`), box.x + box.width - 14, box.y + box.height - 25, style);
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
