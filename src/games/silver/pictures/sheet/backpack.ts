import { Path2D } from '@napi-rs/canvas';
import { word } from '../../../../engine/index.ts';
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
import type { Item, Use } from '../../pack/index.ts';
import { packLayout } from '../../rules/gear/backpack.ts';
import type { Player } from '../../state.ts';
import { itemName } from '../../wording/names.ts';
import { layerKey } from '../emblems.ts';
import type { Pack } from '../../pack/index.ts';

const FIREARM = mix(COLOUR.steel, COLOUR.ink, 0.45);

/** Around 0, 0 at 100 to a cell, for the items whose icons are too square to fill their tiles. */
const AXE = 'M-125-22H70V-6H-108L-125 0ZM62-34H92V-4Q94 16 110 30Q78 42 46 30Q60 16 62-4Z';
const PLANKS = 'M-80-30L82-14L80 4L-82-12ZM-82 6L78-34L82-16L-78 24Z';

/**
 * An outline, or the icon turned by `tilt` degrees until it lies flat, `size` wide and `drop` below the
 * middle. It suits a tile of `cells` cells in length.
 */
type Art = { readonly cells: number } & (
  { readonly outline: string } | { readonly tilt: number; readonly size: number; readonly drop: number }
);

/** By icon. Any other is drawn upright. */
const ARTS = new Map<string, Art>([
  ['lee-enfield', { cells: 4, tilt: 43, size: 290, drop: 2 }],
  ['sawed-off-shotgun', { cells: 3, tilt: 36, size: 200, drop: 14 }],
  ['pistol-gun', { cells: 2, tilt: 0, size: 104, drop: -2 }],
  ['fire-axe', { cells: 3, outline: AXE }],
  ['baseball-bat', { cells: 3, tilt: 45, size: 220, drop: -8 }],
  ['packed-planks', { cells: 2, outline: PLANKS }],
]);

function colourOf(use: Use): string {
  switch (use.kind) {
    case 'weapon':
      return use.dry > 0 ? FIREARM : COLOUR.rust;
    case 'heal':
      return COLOUR.blood;
    case 'block':
      return COLOUR.smoke;
    case 'reload':
      return mix(COLOUR.amber, COLOUR.ink, 0.4);
  }
}

function paintArt(pack: Pack, pen: Pen, item: Item): void {
  const { icon, size } = pack.items.get(item);
  const [long, short] = [Math.max(size.width, size.height), Math.min(size.width, size.height)];
  const art = ARTS.get(icon) ?? { cells: 1, tilt: 0, size: 76 * short - 22, drop: -11 };
  const shrink = Math.min(1, long / art.cells);
  pen.scale(shrink, shrink);
  if ('tilt' in art) {
    pen.translate(0, art.drop);
    pen.rotate((art.tilt * Math.PI) / 180);
    paintIcon(pen, icon, { x: 0, y: 0, size: art.size }, { outline: COLOUR.ink });
    return;
  }
  pen.translate(0, -6);
  for (const part of art.outline.split(/(?=M)/).map((outline) => new Path2D(outline))) {
    strokePath(pen, part, COLOUR.ink, 10);
    fillPath(pen, part, COLOUR.bone);
  }
}

/** An item as a tile that covers its cells. */
export function drawItem(pack: Pack, pen: Pen, item: Item, box: Box, cell: number): void {
  drawPanel(pen, inset(box, 3), { colour: colourOf(pack.items.get(item).use), edge: COLOUR.paper });
  drawLayer(pen, layerKey(pack, `item:${item}`), box, (inner, own) => {
    inner.translate(own.width / 2, own.height / 2);
    inner.scale(cell / 100, cell / 100);
    if (own.height > own.width) inner.rotate(-Math.PI / 2);
    paintArt(pack, inner, item);
  });
  const style = {
    face: 'bold',
    align: 'right',
    size: 36,
    minSize: 28,
    maxWidth: box.width - 24,
    outline: COLOUR.ink,
  } as const;
  drawText(pen, word(itemName(pack, item)), box.x + box.width - 14, box.y + box.height - 25, style);
}

/** The backpack's grid from a top left corner, with each item where it lies. */
export function drawPack(
  pack: Pack,
  pen: Pen,
  { character, pack: packed }: Player,
  x: number,
  y: number,
  cell: number,
): void {
  const { width, height } = pack.characters.get(character).backpack;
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
  for (const stowed of packLayout(pack, character, packed) ?? [])
    drawItem(pack, pen, stowed.item, boxAt(stowed.x, stowed.y, stowed.width, stowed.height), cell);
}
