import { drawFigure } from '../../../render/board/index.ts';
import {
  centreOf,
  COLOUR,
  column,
  drawCardBack,
  drawIcon,
  drawPanel,
  drawPips,
  drawStat,
  drawTag,
  drawText,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { ammoOf } from '../rules/combat/weapons.ts';
import { isToPlay } from '../rules/rounds/chat-pace.ts';
import { verdictOf } from '../rules/rounds/victory.ts';
import { isFirearm } from '../rules/traits.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { characterName, exitName } from '../wording/names.ts';
import { EXIT_COLOUR } from './city/exits.ts';
import { figureOf, gearIcon, HEALTH, INFECTION } from './emblems.ts';

const STRIP = { height: 100, gap: 4 };

export function rosterHeight(seats: number): number {
  return Math.ceil(seats / 2) * (STRIP.height + STRIP.gap);
}

export function drawHealth(pack: Pack, pen: Pen, { character, health }: Player, box: Box): void {
  drawPips(pen, { ...HEALTH, filled: health, total: pack.characters.get(character).health }, box);
}

export function fateOf({ status, escape }: Player): { text: string; colour: string } | undefined {
  if (escape) return { text: t('picture-fled-by', { exit: exitName(escape.exit) }), colour: EXIT_COLOUR };
  if (status === 'dead') return { text: t('picture-dead'), colour: COLOUR.blood };
  if (status === 'risen') return { text: t('picture-risen'), colour: COLOUR.blood };
  return status === 'zombie' ? { text: t('picture-zombie'), colour: COLOUR.bile } : undefined;
}

function drawGear(pack: Pack, pen: Pen, player: Player, left: number, y: number): void {
  const { hand } = player;
  const style = { size: 36, colour: COLOUR.paper };
  drawIcon(
    pen,
    gearIcon(pack, hand ?? 'fists'),
    { x: left + 20, y, size: 42 },
    { colour: hand ? COLOUR.bone : COLOUR.smoke },
  );
  let x = left + 50;
  if (ammoOf(pack, player) > 0 || (hand && isFirearm(pack, hand)))
    x += 10 + drawStat(pen, gearIcon(pack, pack.ammo), ammoOf(pack, player), x, y, style);
  if (player.pack.includes(pack.medkit))
    drawIcon(pen, gearIcon(pack, pack.medkit), { x: x + 18, y, size: 36 }, style);
}

function drawStrip(
  pack: Pack,
  pen: Pen,
  box: Box,
  { position, hands }: View,
  player: Player,
  name: string,
): void {
  const { seat, character, status, cell, cards } = player;
  const won = hands !== null && verdictOf(pack, position, hands).winners.includes(seat);
  const lit = hands ? won : isToPlay(position, seat);
  drawPanel(pen, box, lit ? { edge: COLOUR.amber, colour: COLOUR.slate } : {});
  drawFigure(pen, { x: box.x + 52, y: centreOf(box).y - 2, size: 76 }, figureOf(pack, player));
  const [left, right, upper, lower] = [box.x + 104, box.x + box.width - 16, box.y + 29, box.y + 71];
  const where = status === 'fled' || status === 'risen' ? '' : ` ${pack.grid.name(cell)}`;
  const aside = won
    ? drawTag(pen, t('picture-wins'), right + 6, upper, {
        align: 'right',
        colour: COLOUR.amber,
        icon: 'trophy-cup',
        size: 28,
      })
    : drawText(pen, characterName(pack, character) + where, right, upper, {
        align: 'right',
        size: 30,
        colour: COLOUR.ash,
      });
  drawText(pen, name, left, upper, { face: 'bold', maxWidth: right - left - aside - 12 });

  const fate = fateOf(player);
  const used = fate ? 10 + drawTag(pen, fate.text, left, lower, { colour: fate.colour, size: 28 }) : 0;
  if (status === 'living' || status === 'zombie')
    drawHealth(pack, pen, player, { x: left + used, y: lower - 15, width: 190, height: 30 });
  if (status === 'living' && !hands) drawGear(pack, pen, player, left + 204, lower);
  if (hands?.[seat]?.includes('infected'))
    drawTag(pen, t('picture-infected'), right + 6, lower, {
      align: 'right',
      colour: INFECTION.colour,
      size: 28,
    });
  else if (cards > 0 && !hands) {
    drawCardBack(pen, INFECTION, { x: right - 66, y: lower - 22, width: 34, height: 44 });
    drawText(pen, String(cards), right - 26, lower, { face: 'display', size: 36, colour: INFECTION.colour });
  }
}

/** A strip for each player, two abreast. Infection cards show only as a count until the game is over. */
export function drawRoster(pack: Pack, pen: Pen, box: Box, view: View, names: readonly string[]): void {
  const { players } = view.position;
  for (const player of players) {
    const { seat } = player;
    const alone = seat % 2 === 0 && seat === players.length - 1;
    const place = alone ? box : column(box, seat % 2, 2, STRIP.gap);
    const y = box.y + Math.floor(seat / 2) * (STRIP.height + STRIP.gap);
    drawStrip(pack, pen, { ...place, y, height: STRIP.height }, view, player, names[seat] ?? '');
  }
}
