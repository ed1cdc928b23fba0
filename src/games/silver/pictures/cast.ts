import { word } from '../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawPanel,
  drawParagraph,
  drawSeatBadge,
  drawStat,
  drawTag,
  drawText,
  drawToken,
  inset,
  PANEL_HEIGHT,
  picture,
  PICTURE_WIDTH,
  row,
  seatStyle,
  TEXT_SIZE,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import type { CharacterId } from '../pack/index.ts';
import { baseStamina } from '../rules/rounds/turns.ts';
import { castOf, missionOf } from '../rules/traits.ts';
import type { Position } from '../state.ts';
import { characterName } from '../wording/names.ts';
import { pitchOf } from '../wording/skills.ts';
import { HEALTH, STAMINA } from './emblems.ts';
import type { Pack } from '../pack/index.ts';

const ROOM = { x: 8, y: 8, width: PICTURE_WIDTH - 16, height: PANEL_HEIGHT - 16 };

function drawCandidate(
  pack: Pack,
  pen: Pen,
  box: Box,
  position: Position,
  character: CharacterId,
  names: readonly string[],
): void {
  const seat = position.picks.indexOf(character);
  const portrait = { x: box.x + 66, y: box.y + box.height / 2, size: 112 };
  const [left, right, top] = [box.x + 134, box.x + box.width - 12, box.y + box.height / 2 - 48];
  drawPanel(pen, box, seat < 0 ? {} : { edge: seatStyle(seat).colour });
  if (seat < 0) drawToken(pen, { colour: COLOUR.paper, icon: pack.characters.get(character).icon }, portrait);
  else drawSeatBadge(pen, seat, portrait, pack.characters.get(character).icon);
  const titled = drawText(pen, characterName(pack, character), left, top, {
    face: 'display',
    size: 48,
    maxWidth: right - left - 180,
  });
  const words = { x: left, y: top + 34, width: right - left, height: 84 };
  drawParagraph(pen, pitchOf(pack, character), words, { colour: COLOUR.paper });
  if (seat >= 0) {
    drawTag(pen, names[seat] ?? '', right, top, {
      align: 'right',
      colour: seatStyle(seat).colour,
      size: TEXT_SIZE.body,
      maxWidth: words.width - titled - 12,
    });
    return;
  }
  drawStat(pen, HEALTH.icon, pack.characters.get(character).health, right - 172, top, {
    size: 44,
    colour: HEALTH.colour,
  });
  drawStat(pen, STAMINA.icon, baseStamina(pack, position, character), right - 82, top, {
    size: 44,
    colour: STAMINA.colour,
  });
}

/** The characters to choose from, who has taken which, and the goal. */
export function drawCast(pack: Pack, position: Position, names: readonly string[]): Drawing {
  const cast = castOf(pack, position);
  const placeOf = (index: number): Box =>
    row(column(ROOM, index % 2, 2, 8), Math.floor(index / 2), Math.ceil((cast.length + 1) / 2), 8);
  return picture(PICTURE_WIDTH, PANEL_HEIGHT, (pen) => {
    cast.forEach((character, index) => {
      drawCandidate(pack, pen, placeOf(index), position, character, names);
    });
    const briefing = placeOf(cast.length);
    drawPanel(pen, briefing, { colour: COLOUR.paper });
    drawParagraph(pen, word(missionOf(pack, position).goal), inset(briefing, 16, 6), {
      face: 'bold',
      colour: COLOUR.ink,
      anchor: 'middle',
    });
  });
}
