import { percent } from '../../../engine/index.ts';
import {
  COLOUR,
  drawBackdrop,
  drawBanner,
  drawCard,
  drawIcon,
  drawPanel,
  drawParagraph,
  drawPips,
  drawStamp,
  drawTag,
  drawText,
  picture,
  PICTURE_WIDTH,
  seatStyle,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { ITEMS } from '../components/items.ts';
import { t } from '../locales/index.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { staminaOf } from '../rules/rounds/turns.ts';
import { holdsSpecial, specialOf } from '../rules/special.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { characterName, wareName } from '../wording/names.ts';
import { CHARACTER_ICONS, GEAR_ICONS, SPECIAL_ICONS, STAMINA } from './emblems.ts';
import { drawItem, drawPack } from './pack.ts';
import { drawHealth, fateOf } from './roster.ts';
import { drawSecrets, SECRETS_HEIGHT } from './secrets.ts';

const CELL = 120;
const [LEFT, MIDDLE, RIGHT] = [24, 330, 680];
const SHEET_HEIGHT = 650;
const HEADING = { face: 'display', size: 36, colour: COLOUR.ash } as const;

function drawCharacter(pen: Pen, position: Position, player: Player): void {
  const skill = t(`character-${player.character}.skill`);
  const stamina = staminaOf(position, player);
  const undead = player.status === 'zombie' || player.status === 'risen';
  const portrait = undead
    ? { icon: 'shambling-zombie', colour: COLOUR.moss }
    : { icon: CHARACTER_ICONS[player.character], colour: seatStyle(player.seat).colour };
  drawCard(pen, portrait, { x: LEFT, y: 140, width: 280, height: 280 });
  drawText(pen, t('picture-health'), MIDDLE, 162, HEADING);
  drawHealth(pen, player, { x: MIDDLE, y: 192, width: 310, height: 54 });
  drawText(pen, t('picture-stamina'), MIDDLE, 306, HEADING);
  drawPips(
    pen,
    { ...STAMINA, filled: stamina, total: stamina },
    { x: MIDDLE, y: 336, width: 310, height: 54 },
  );
  drawParagraph(
    pen,
    undead ? t('picture-zombie-skill') : skill,
    { x: LEFT, y: 432, width: 540, height: 76 },
    { size: 32, anchor: 'middle' },
  );
  const fate = fateOf(player);
  if (fate)
    drawStamp(
      pen,
      t(player.escape ? 'picture-fled' : player.status === 'zombie' ? 'picture-zombie' : 'picture-dead'),
      LEFT + 140,
      360,
      {
        size: 56,
      },
    );
}

function drawWeapon(pen: Pen, player: Player): void {
  const arms = armsOf(player);
  const { hand } = player;
  const empty = hand !== null && arms.weapon === 'fists';
  drawPanel(pen, { x: LEFT, y: 518, width: 620, height: 116 });
  drawIcon(
    pen,
    GEAR_ICONS[empty ? hand : arms.weapon],
    { x: LEFT + 66, y: 576, size: 92 },
    { colour: empty ? COLOUR.smoke : COLOUR.bone },
  );
  drawText(
    pen,
    empty
      ? t('picture-empty', { weapon: t(`item-${hand}`) })
      : t('picture-in-hand', { weapon: t(`item-${arms.weapon}`) }),
    LEFT + 134,
    554,
    {
      face: 'display',
      size: 42,
    },
  );
  const odds = t('picture-odds', { odds: percent(hitChance(arms)), range: arms.range });
  drawText(pen, odds, LEFT + 134, 602, { size: 34, colour: COLOUR.paper });
}

function drawLoad(pen: Pen, position: Position, player: Player): void {
  drawText(pen, t('picture-pack'), RIGHT - 10, 162, HEADING);
  drawPack(pen, player, RIGHT, 206, CELL);
  const special = specialOf(position);
  if (special && holdsSpecial(position, player.seat)) {
    drawTag(pen, t('picture-with', { special: wareName(special.id) }), RIGHT - 14, 612, {
      icon: SPECIAL_ICONS[special.id],
      colour: COLOUR.amber,
    });
  }
}

/** A character sheet. Below it go the finds that do not fit yet, or else the viewer's secrets. */
export function drawSheet(
  { position, cards, look }: View,
  player: Player,
  name: string,
  part: 'secrets' | 'finds',
): Drawing {
  const { question } = position;
  const finds = part === 'finds' && question?.kind === 'pack' ? question.found : [];
  const secret = part === 'secrets' && (cards.length > 0 || look !== null);
  const below = secret
    ? SECRETS_HEIGHT + 100
    : Math.max(0, ...finds.map((item) => ITEMS[item].height * CELL + 100));
  return picture(PICTURE_WIDTH, SHEET_HEIGHT + below + 10, (pen) => {
    drawBackdrop(pen);
    drawBanner(
      pen,
      { x: 20, y: 20, width: 1160, height: 100 },
      { title: characterName(player.character), note: name },
    );
    drawCharacter(pen, position, player);
    drawWeapon(pen, player);
    drawLoad(pen, position, player);
    const top = SHEET_HEIGHT + 76;
    if (secret) {
      const sick = cards.filter((card) => card === 'infected').length;
      const counts = { clean: cards.length - sick, infected: sick };
      drawText(
        pen,
        cards.length > 3 ? t('picture-secrets-counted', counts) : t('picture-secrets'),
        LEFT,
        top - 40,
        HEADING,
      );
      drawSecrets(
        pen,
        { x: LEFT, y: top, width: PICTURE_WIDTH - 2 * LEFT, height: SECRETS_HEIGHT },
        cards,
        look,
      );
    }
    if (finds.length > 0)
      drawText(pen, t('picture-finds'), LEFT, top - 40, { ...HEADING, colour: COLOUR.amber });
    let x = LEFT;
    for (const item of finds) {
      const { width, height } = ITEMS[item];
      drawItem(pen, item, { x, y: top, width: width * CELL, height: height * CELL }, CELL);
      x += width * CELL + 16;
    }
  });
}
