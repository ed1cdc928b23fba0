import {
  COLOUR,
  column,
  drawBackdrop,
  drawBanner,
  drawIcon,
  drawPanel,
  drawParagraph,
  drawSeatBadge,
  drawStat,
  drawTag,
  drawText,
  drawToken,
  picture,
  PICTURE_WIDTH,
  seatStyle,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { CHARACTER_IDS, CHARACTERS, type CharacterId } from '../components/characters.ts';
import { MISSIONS } from '../components/missions.ts';
import { t } from '../locales/index.ts';
import { baseStamina } from '../rules/rounds/turns.ts';
import type { Position } from '../state.ts';
import { characterName } from '../wording/names.ts';
import { CHARACTER_ICONS, HEALTH, STAMINA } from './emblems.ts';

const [TOP, PITCH] = [134, 216];

function drawCandidate(
  pen: Pen,
  box: Box,
  character: CharacterId,
  stamina: number,
  seat: number,
  player: string | undefined,
): void {
  const { health, pack } = CHARACTERS[character];
  const portrait = { x: box.x + 88, y: box.y + 86, size: 140 };
  const [left, width] = [box.x + 176, box.width - 190];
  drawPanel(pen, box, player === undefined ? {} : { edge: seatStyle(seat).colour });
  if (player === undefined)
    drawToken(pen, { colour: COLOUR.paper, icon: CHARACTER_ICONS[character] }, portrait);
  else {
    drawSeatBadge(pen, seat, portrait, CHARACTER_ICONS[character]);
    drawTag(pen, player, portrait.x, box.y + 178, {
      align: 'center',
      colour: seatStyle(seat).colour,
      maxWidth: 164,
    });
  }
  drawText(pen, characterName(character), left, box.y + 38, { face: 'display', size: 46 });
  drawStat(pen, HEALTH.icon, health, left, box.y + 92, { size: 40, colour: HEALTH.colour });
  drawStat(pen, STAMINA.icon, stamina, left + 96, box.y + 92, { size: 40, colour: STAMINA.colour });
  drawStat(pen, 'backpack', `${pack.width} × ${pack.height}`, left + 192, box.y + 92, {
    size: 40,
    colour: COLOUR.ash,
  });
  drawParagraph(
    pen,
    t(`character-${character}.skill`),
    { x: left, y: box.y + 122, width, height: 72 },
    { size: 30, minSize: 28, colour: COLOUR.paper },
  );
}

/** The characters to choose from, and who has taken which. */
export function drawCast(position: Position, names: readonly string[]): Drawing {
  const { mission, picks } = position;
  const { cast = CHARACTER_IDS } = MISSIONS[mission];
  const placeOf = (index: number): Box => ({
    ...column({ x: 20, y: 0, width: PICTURE_WIDTH - 40, height: PITCH - 10 }, index % 2, 2, 10),
    y: TOP + Math.floor(index / 2) * PITCH,
  });
  const briefing = placeOf(cast.length);
  return picture(PICTURE_WIDTH, briefing.y + PITCH + 10, (pen) => {
    drawBackdrop(pen);
    drawBanner(
      pen,
      { x: 20, y: 20, width: PICTURE_WIDTH - 40, height: 100 },
      { title: t('picture-cast'), note: t(`mission-${mission}`) },
    );
    cast.forEach((character, index) => {
      const seat = picks.indexOf(character);
      drawCandidate(pen, placeOf(index), character, baseStamina(position, character), seat, names[seat]);
    });
    drawPanel(pen, briefing, { colour: COLOUR.paper });
    drawIcon(
      pen,
      'jet-fighter',
      { x: briefing.x + 84, y: briefing.y + briefing.height / 2, size: 120 },
      { colour: COLOUR.blood },
    );
    const words = {
      x: briefing.x + 164,
      y: briefing.y + 12,
      width: briefing.width - 180,
      height: briefing.height - 24,
    };
    drawParagraph(pen, t(`mission-${mission}.goal`), words, {
      face: 'bold',
      size: 34,
      colour: COLOUR.ink,
      anchor: 'middle',
    });
  });
}
