import { word } from '../../../../engine/index.ts';
import {
  COLOUR,
  drawIcon,
  drawPanel,
  drawParagraph,
  drawPips,
  drawText,
  PANEL_HEIGHT,
  pitch,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import { FULL_LIVES } from '../../rules/editions.ts';
import { weaponOf } from '../../rules/figures.ts';
import { fullActions } from '../../rules/setting.ts';
import type { Human } from '../../state.ts';
import type { View } from '../../view.ts';
import { itemTitle } from '../../wording/cards.ts';
import { drawHuman } from '../human.ts';
import { drawItems, drawLives } from '../roster.ts';
import { goalOf } from './goal.ts';
import type { Pack } from '../../pack/index.ts';

export const SIDEBAR_WIDTH = 330;
const [LEFT, WIDTH] = [24, SIDEBAR_WIDTH - 56];
const slab = (y: number, height: number): Box => ({ x: 6, y, width: SIDEBAR_WIDTH - 18, height });

/** The goal, the human in hand, and how the others fare. */
export function drawSidebar(pack: Pack, pen: Pen, view: View, human: Human): void {
  const { title, icon } = goalOf(pack, view);
  drawPanel(pen, slab(4, 164), { colour: COLOUR.blood });
  drawIcon(pen, icon, { x: LEFT + 20, y: 86, size: 52 });
  const words = { x: LEFT + 54, y: 10, width: WIDTH - 44, height: 152 };
  drawParagraph(pen, title, words, { face: 'bold', size: 38, anchor: 'middle' });

  drawPanel(pen, slab(174, 336), { edge: COLOUR.amber });
  drawHuman(pack, pen, { x: LEFT + 36, y: 224, size: 72 }, human);
  drawText(pen, word(nameOf(pack, human)), LEFT + 86, 224, {
    face: 'display',
    size: 56,
    maxWidth: WIDTH - 86,
  });
  const lives = { filled: human.lives, total: FULL_LIVES, colour: COLOUR.flare, icon: 'hearts' };
  drawPips(pen, lives, { x: LEFT, y: 272, width: WIDTH, height: 54 });
  const total = Math.max(human.actions, fullActions(pack, view));
  const actions = { filled: human.actions, total, colour: COLOUR.amber, icon: 'electric' };
  drawPips(pen, actions, { x: LEFT, y: 334, width: WIDTH, height: 54 });
  const weapon = weaponOf(pack, human);
  const arms = weapon ? word(itemTitle(pack, view, weapon)) : t('label-unarmed');
  drawText(pen, arms, LEFT, 418, {
    face: 'bold',
    size: TEXT_SIZE.body,
    maxWidth: WIDTH,
    colour: COLOUR.paper,
  });
  drawItems(pack, pen, { x: LEFT, y: 444, width: WIDTH, height: 54 }, view, human);

  const others = view.humans.filter(({ id }) => id !== human.id);
  const step = pitch(PANEL_HEIGHT - 530, others.length, 52, 22);
  others.forEach((other, index) => {
    const y = 548 + index * step;
    drawHuman(pack, pen, { x: LEFT + 26, y, size: 54 }, other);
    drawLives(pen, { x: LEFT + 68, y: y - 19, width: 180, height: 38 }, other);
  });
}
