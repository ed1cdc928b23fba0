import { percent, word } from '../../../../engine/index.ts';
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
} from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import { armsOf, hitChance } from '../../rules/combat/weapons.ts';
import { staminaOf } from '../../rules/rounds/turns.ts';
import { holdsSpecial, specialOf } from '../../rules/special.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { characterName, itemName, wareName } from '../../wording/names.ts';
import { skillText } from '../../wording/skills.ts';
import { gearIcon, STAMINA } from '../emblems.ts';
import { drawHealth, fateOf } from '../roster.ts';
import { drawPack } from './backpack.ts';
import { drawSecrets } from './secrets.ts';
import type { Pack } from '../../pack/index.ts';

const CELL = 120;
const [LEFT, MIDDLE, RIGHT] = [24, 330, 680];
const SHEET_HEIGHT = 660;
const SECRETS = { x: LEFT, y: 696, width: PICTURE_WIDTH - 2 * LEFT, height: 314 };
const HEADING = { face: 'display', size: 36, colour: COLOUR.ash } as const;

function drawCharacter(pack: Pack, pen: Pen, position: Position, player: Player): void {
  const skill = word(skillText(pack, player.character));
  const stamina = staminaOf(pack, position, player);
  const undead = player.status === 'zombie' || player.status === 'risen';
  const portrait = undead
    ? { icon: 'shambling-zombie', colour: COLOUR.moss }
    : {
        icon: pack.characters.get(player.character).icon,
        picture: pack.characters.get(player.character).picture,
        colour: seatStyle(player.seat).colour,
      };
  drawCard(pen, portrait, { x: LEFT, y: 140, width: 280, height: 280 });
  drawText(pen, t('picture-health'), MIDDLE, 162, HEADING);
  drawHealth(pack, pen, player, { x: MIDDLE, y: 192, width: 310, height: 54 });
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

function drawWeapon(pack: Pack, pen: Pen, player: Player): void {
  const arms = armsOf(pack, player);
  const { hand } = player;
  const empty = hand !== null && arms.weapon === 'fists';
  drawPanel(pen, { x: LEFT, y: 518, width: 620, height: 116 });
  drawIcon(
    pen,
    gearIcon(pack, empty ? hand : arms.weapon),
    { x: LEFT + 66, y: 576, size: 92 },
    { colour: empty ? COLOUR.smoke : COLOUR.bone },
  );
  drawText(
    pen,
    empty
      ? t('picture-empty', { weapon: itemName(pack, hand) })
      : t('picture-in-hand', { weapon: itemName(pack, arms.weapon) }),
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

function drawLoad(pack: Pack, pen: Pen, position: Position, player: Player): void {
  drawText(pen, t('picture-pack'), RIGHT - 10, 162, HEADING);
  drawPack(pack, pen, player, RIGHT, 206, CELL);
  const special = specialOf(pack, position);
  if (special && holdsSpecial(position, player.seat)) {
    drawTag(pen, t('picture-with', { special: wareName(pack, special.id) }), RIGHT - 14, 612, {
      icon: special.icon,
      colour: COLOUR.amber,
    });
  }
}

/** A character sheet, with the viewer's secrets below it. */
export function drawSheet(
  pack: Pack,
  { position, cards, look }: View,
  player: Player,
  name: string,
): Drawing {
  const secret = cards.length > 0 || look !== null;
  return picture(PICTURE_WIDTH, secret ? SECRETS.y + SECRETS.height + 10 : SHEET_HEIGHT, (pen) => {
    drawBackdrop(pen);
    drawBanner(
      pen,
      { x: 20, y: 20, width: 1160, height: 100 },
      { title: characterName(pack, player.character), note: name },
    );
    drawCharacter(pack, pen, position, player);
    drawWeapon(pack, pen, player);
    drawLoad(pack, pen, position, player);
    if (!secret) return;
    const infected = cards.filter((card) => card === 'infected').length;
    const counts = { clean: cards.length - infected, infected };
    drawText(
      pen,
      cards.length > 3 ? t('picture-secrets-counted', counts) : t('picture-secrets'),
      LEFT,
      SECRETS.y - 28,
      HEADING,
    );
    drawSecrets(pack, pen, SECRETS, cards, look);
  });
}
