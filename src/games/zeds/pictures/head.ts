import { sumOf, word } from '../../../engine/index.ts';
import {
  centreOf,
  COLOUR,
  drawCard,
  drawIcon,
  drawParagraph,
  drawTag,
  drawText,
  fillPath,
  inset,
  roughBox,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import type { EventCard } from '../pack/cards.ts';
import type { Pack } from '../pack/index.ts';
import { siegeOf } from '../pack/sieges.ts';
import { hasAntidote, hasSuperWeapon } from '../rules/pieces.ts';
import type { Position } from '../state.ts';
import { effectsText, movingRoads } from '../wording/cards.ts';
import { sentences } from '../wording/joins.ts';
import { cardTitle } from '../wording/names.ts';
import { fillBox } from './ground.ts';

export const MOODS = { kind: COLOUR.bile, mixed: COLOUR.steel, cruel: COLOUR.blood };
const ACTIONS_WIDTH = 230;
const HIGH_INFECTION = 5;

export function drawEvent(pack: Pack, pen: Pen, card: EventCard, box: Box): void {
  const art = inset({ ...box, width: box.height }, 8);
  const [x, width] = [box.x + box.height + 8, box.width - box.height - 20];
  fillPath(pen, roughBox(box, 'event', 4), COLOUR.paper);
  fillPath(pen, roughBox(art, card.id, 3), MOODS[card.mood]);
  if (card.picture) drawCard(pen, { icon: card.icon, picture: card.picture, colour: MOODS[card.mood] }, art);
  else drawIcon(pen, card.icon, { ...centreOf(art), size: art.height * 0.8 }, { outline: COLOUR.ink });
  drawText(pen, word(cardTitle(pack, card.id)), x, box.y + 36, {
    face: 'display',
    size: 50,
    colour: COLOUR.ink,
    maxWidth: width,
  });
  const moves = card.moves.length > 0 && t('picture-zeds-move', { roads: movingRoads(pack, card) });
  const text = { x, y: box.y + 66, width, height: box.height - 70 };
  drawParagraph(pen, sentences(effectsText(pack, card.effects), moves), text, {
    colour: COLOUR.ink,
    anchor: 'middle',
  });
}

/** A rule that matters to this question. */
export function drawNote(pen: Pen, note: string, box: Box): void {
  fillPath(pen, roughBox(box, 'note', 2), COLOUR.paper);
  drawParagraph(pen, note, inset(box, 12, 2), { colour: COLOUR.ink, anchor: 'middle' });
}

/** How long the town must still hold, on a bar that fills as it does, and the Actions that are left. */
export function drawGoal(pack: Pack, pen: Pen, position: Position, box: Box): void {
  const turn = position.events.length;
  const { due } = siegeOf(pack, position);
  const bar = { ...box, width: box.width - ACTIONS_WIDTH };
  const { y } = centreOf(box);
  fillBox(pen, bar, COLOUR.slate);
  fillBox(pen, { ...bar, width: (bar.width * turn) / due.to }, COLOUR.moss);
  drawIcon(pen, 'tank', { x: bar.x + bar.width - 34, y, size: 50 }, { colour: COLOUR.bile });
  const goal = t('picture-goal', {
    turn,
    exact: due.from === due.to,
    least: Math.max(1, due.from - turn),
    most: Math.max(1, due.to - turn),
  });
  drawText(pen, goal, bar.x + 12, y, { face: 'bold', size: 38, maxWidth: bar.width - 80 });
  drawTag(pen, t('picture-actions', { count: position.actions }), box.x + box.width, y, {
    colour: COLOUR.amber,
    size: 36,
    icon: 'power-lightning',
    align: 'right',
    maxWidth: ACTIONS_WIDTH - 6,
  });
}

export function drawStocks(pen: Pen, position: Position, box: Box): void {
  const { supplies, ammo, infection, research, held } = position;
  const unless = (bad: boolean): string => (bad ? COLOUR.flare : COLOUR.bone);
  const prize = hasAntidote(position) ? 'antidote' : hasSuperWeapon(position) ? 'weapon' : 'none';
  const gauges = [
    { text: t('picture-supplies', { supplies }), icon: 'opened-food-can', colour: unless(supplies === 0) },
    { text: t('picture-ammo', { ammo }), icon: 'bullets', colour: unless(ammo === 0) },
    {
      text: t('picture-infection', { infection }),
      icon: 'biohazard',
      colour: unless(infection >= HIGH_INFECTION),
    },
    {
      text: t('picture-research', { research, prize }),
      icon: 'microscope',
      colour: prize === 'none' ? COLOUR.bone : COLOUR.bile,
    },
    { text: t('picture-held', { count: held.length }), icon: 'card-random', colour: COLOUR.bone },
  ];
  const share = (text: string): number => text.length + 4;
  const unit = box.width / sumOf(gauges, ({ text }) => share(text));
  const { y } = centreOf(box);
  let { x } = box;
  for (const { text, icon, colour } of gauges) {
    drawIcon(pen, icon, { x: x + 22, y, size: 40 }, { colour });
    drawText(pen, text, x + 48, y, { face: 'bold', colour, maxWidth: unit * share(text) - 52 });
    x += unit * share(text);
  }
}
