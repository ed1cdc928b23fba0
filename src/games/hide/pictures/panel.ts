import { at, word, type Seat } from '../../../engine/index.ts';
import {
  COLOUR,
  drawCard,
  drawCardBack,
  drawPanel,
  drawParagraph,
  drawSeatName,
  drawTag,
  drawText,
  PANEL_HEIGHT,
  type Box,
  type CardFace,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { t } from '../locales/index.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import { cornered } from '../rules/attack.ts';
import { without } from '../rules/hand.ts';
import { isZombie, survivorsOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import type { Attack, Position } from '../state.ts';
import { seated, type Own } from '../view.ts';
import { zombieEffect } from '../wording/cards.ts';
import { alsoAttackedBand, freshAttack, revealBand, strikeBand } from './parts/attack.ts';
import { survivorFace, ZOMBIE_BACK, zombieFace } from './parts/card-faces.ts';
import type { Input } from './parts/seats.ts';
import { GAP, roomLeft, sheet, type Band } from './parts/sheet.ts';
import { goalBand, standingsBand } from './parts/standings.ts';

const CARD_WIDTH = 286;
const NOTE_HEIGHT = 88;
const ATTACK_HEIGHT = 150;

function threatBand({ threat }: Position): Band {
  return {
    height: 84,
    draw(pen, { x, y, height }) {
      for (let index = 0; index < threat; index++)
        drawCardBack(pen, ZOMBIE_BACK, { x: x + index * 68, y, width: 64, height });
      drawText(pen, t('picture-face-down-cards', { cards: threat }), x + threat * 68 + 16, y + height / 2, {
        face: 'bold',
        size: 40,
        colour: COLOUR.bile,
      });
    },
  };
}

/** The reader's own part in an attack, or else the worst of it, above any other targets. */
function outcomeBands(pack: Pack, input: Input, attack: Attack, seat: Seat): Band[] {
  const { strikes } = attack;
  const strike =
    strikes.find((one) => one.seat === seat) ??
    strikes.find(({ verdict }) => verdict === 'bitten' || verdict === 'cornered') ??
    at(strikes, 0);
  const others = strikes.filter((one) => one !== strike);
  return [
    strikeBand(pack, input, attack, strike, ATTACK_HEIGHT),
    ...(others.length > 0 ? [alsoAttackedBand(input, others)] : []),
  ];
}

/** A card's own figures are too small on a phone, so they are spelt out beneath it. */
function drawOption(
  pen: Pen,
  { icon, picture, colour, title, dim }: CardFace,
  tag: string | undefined,
  box: Box,
): Box {
  const height = box.height - NOTE_HEIGHT;
  drawCard(pen, { icon, picture, colour, title, dim }, { ...box, height });
  if (tag) drawTag(pen, tag, box.x + 6, box.y + 32, { colour: COLOUR.ink, size: 36 });
  return { ...box, y: box.y + height + 4, height: NOTE_HEIGHT - 4 };
}

function survivorCardsBand(pack: Pack, { hand, chosen, player }: Own, height: number): Band {
  const cards: { id: SurvivorId; tag?: string; dim?: boolean }[] = [
    ...player.played.map((id) => ({ id, tag: t('picture-played') })),
    ...chosen.map((id) => ({ id, tag: t('picture-chosen') })),
    ...without(hand, chosen).map((id) => ({ id, dim: chosen.length > 0 })),
  ];
  return {
    height,
    draw(pen, box) {
      const left = box.x + (box.width + GAP - cards.length * (CARD_WIDTH + GAP)) / 2;
      const line = { align: 'center', size: 40, maxWidth: CARD_WIDTH } as const;
      if (cards.length === 0)
        drawParagraph(pen, t('picture-yet-to-draw'), box, { ...line, anchor: 'middle', colour: COLOUR.ash });
      cards.forEach(({ id, tag, dim }, index) => {
        const { kind, value, noise } = pack.survivor.card(id);
        const place = { ...box, x: left + index * (CARD_WIDTH + GAP), width: CARD_WIDTH };
        const note = drawOption(pen, { ...survivorFace(pack, id), dim }, tag, place);
        const x = note.x + note.width / 2;
        drawText(pen, t('picture-use', { kind, value }), x, note.y + 22, { ...line, face: 'bold' });
        drawText(pen, t('picture-noise', { noise }), x, note.y + 66, {
          ...line,
          colour: noise > 0 ? COLOUR.flare : COLOUR.ash,
        });
      });
    },
  };
}

/** What each survivor would have if they played again what they kept, or has now that they have played. */
function drawPrey(pack: Pack, pen: Pen, { view: { position }, names }: Input, box: Box): void {
  const survivors = survivorsOf(position);
  const step = Math.min(64, (box.height - 64) / survivors.length);
  drawPanel(pen, box);
  drawText(pen, t('picture-prey'), box.x + 16, box.y + 32, { colour: COLOUR.ash });
  survivors.forEach((seat, index) => {
    const { kept, played, loot } = at(position.players, seat);
    const { hide, flips } = stanceOf(pack, [...kept, ...played], loot);
    const y = box.y + 56 + (index + 0.5) * step;
    const taken = drawText(pen, t('picture-prey.seen', { hide, flips }), box.x + box.width - 16, y, {
      align: 'right',
    });
    drawSeatName(pen, seat, at(names, seat), box.x + 12, y, { maxWidth: box.width - taken - 40 });
  });
}

function zombieCardsBand(pack: Pack, input: Input, { laid, dealt }: Own, height: number): Band {
  return {
    height,
    draw(pen, box) {
      const cards = [...laid, ...dealt];
      cards.forEach((id, index) => {
        const isLaid = index < laid.length;
        const place = { ...box, x: box.x + index * (330 + GAP), width: 330 };
        const face = { ...zombieFace(pack, id), dim: !isLaid && laid.length > 0 };
        const note = drawOption(pen, face, isLaid ? t('picture-face-down') : undefined, place);
        drawParagraph(pen, word(zombieEffect(pack, id)), note, { align: 'center' });
      });
      const taken = cards.length * (330 + GAP);
      drawPrey(pack, pen, input, { ...box, x: box.x + taken, width: box.width - taken });
    },
  };
}

/** From the top: the goal, the seats, the attack just past or the one to come, and the cards to choose from. */
export function panel(pack: Pack, input: Input): Drawing {
  const { position } = input.view;
  const own = seated(input.view);
  const attack = freshAttack(input);
  const top = [goalBand(pack, input), standingsBand(pack, input)];
  if (attack && (position.over || cornered(position))) {
    const above = [...top, ...outcomeBands(pack, input, attack, own.seat)];
    return sheet([...above, revealBand(pack, attack, roomLeft(PANEL_HEIGHT, above))]);
  }
  const above = [...top, ...(attack ? outcomeBands(pack, input, attack, own.seat) : [threatBand(position)])];
  const height = roomLeft(PANEL_HEIGHT, above);
  return sheet([
    ...above,
    isZombie(own.player) ? zombieCardsBand(pack, input, own, height) : survivorCardsBand(pack, own, height),
  ]);
}
