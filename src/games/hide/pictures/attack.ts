import { at } from '../../../engine/index.ts';
import {
  COLOUR,
  drawCard,
  drawSeatBadge,
  drawSeatName,
  drawStamp,
  drawText,
  drawToken,
  pitch,
  TEXT_SIZE,
  type Box,
  type Pen,
} from '../../../render/index.ts';
import { fightCard } from '../components/fight-cards.ts';
import { SURVIVOR_CARDS } from '../components/survivor-cards.ts';
import { ZOMBIE_CARDS } from '../components/zombie-cards.ts';
import { t } from '../locales/index.ts';
import { strongest } from '../rules/attack.ts';
import type { Attack, Fight, Strike } from '../state.ts';
import { survivorName } from '../wording/cards.ts';
import { ICON, zombieFace } from './card-faces.ts';
import { drawSeatPanel, type Input } from './seats.ts';
import { bannerBand, type Band } from './sheet.ts';

const VERDICT_INK = {
  hidden: COLOUR.steel,
  found: COLOUR.amber,
  survived: COLOUR.bone,
  cornered: COLOUR.amber,
  bitten: COLOUR.flare,
};

/** The revealed cards. One that a stronger card of its kind outdoes is greyed. */
function revealBand({ cards }: Attack): Band {
  const width = Math.min(200, Math.floor(1168 / cards.length) - 8);
  return {
    height: 220,
    draw(pen, box) {
      const left = box.x + (box.width - cards.length * (width + 8) + 8) / 2;
      cards.forEach(({ card, by }, index) => {
        const { kind, value } = ZOMBIE_CARDS[card];
        const x = left + index * (width + 8);
        drawCard(pen, { ...zombieFace(card), dim: value < strongest(cards, kind) }, { ...box, x, width });
        if (by !== null) drawSeatBadge(pen, by, { x: x + 30, y: box.y + 30, size: 52 });
      });
    },
  };
}

/** One side's Fight cards, with the one that counts in full colour and named. */
function drawFlips(
  pen: Pen,
  flips: readonly number[],
  side: { icon: string; colour: string },
  box: Box,
): void {
  const y = box.y + box.height / 2;
  const best = flips.indexOf(Math.max(...flips));
  const step = pitch(box.width - 74, flips.length, box.height, 2);
  drawToken(pen, side, { x: box.x + 32, y, size: 64 });
  const others = [...flips.keys()].filter((index) => index !== best);
  for (const index of [...others, best]) {
    const number = at(flips, index);
    const spot = {
      x: box.x + 74 + box.height / 2 + index * step,
      y,
      size: box.height * (index === best ? 1 : 0.8),
    };
    drawToken(
      pen,
      { label: String(number), shape: 'square', colour: index === best ? side.colour : COLOUR.slate },
      spot,
    );
  }
  const end = box.x + 82 + box.height + (flips.length - 1) * step;
  if (box.x + box.width - end < 110) return;
  drawText(pen, t(`fight-${fightCard(at(flips, best)).id}`), end, y, {
    size: TEXT_SIZE.small,
    colour: COLOUR.paper,
  });
}

function drawFight(pen: Pen, fight: Fight, box: Box): void {
  const line = { ...box, height: 72 };
  const icon = fight.weapon ? SURVIVOR_CARDS[fight.weapon].icon : ICON.weapon;
  drawFlips(pen, [...fight.survivor, ...fight.bar], { icon, colour: COLOUR.bone }, { ...line, y: box.y + 6 });
  drawFlips(
    pen,
    fight.zombie,
    { icon: 'fangs', colour: COLOUR.blood },
    { ...line, y: box.y + box.height - 78 },
  );
}

function strikeBand({ view, names }: Input, attack: Attack, { seat, hiding, fight, verdict }: Strike): Band {
  const colour = VERDICT_INK[verdict];
  const seek = strongest(attack.cards, 'seek');
  const place = hiding
    ? t('picture-hiding', { card: survivorName(hiding), hide: SURVIVOR_CARDS[hiding].value })
    : t('picture-no-hiding');
  const found = hiding ? t('picture-found', { seek }) : t('picture-found-at-once');
  const search = verdict === 'hidden' ? t('picture-missed', { seek }) : found;
  return {
    height: 180,
    draw(pen, box) {
      const room = drawSeatPanel(pen, view.position, seat, box, {
        edge: colour,
        zombie: verdict === 'bitten',
      });
      const middle = room.y + room.height / 2;
      drawSeatName(pen, seat, at(names, seat), room.x, room.y + 32, { maxWidth: 320 });
      drawText(pen, place, room.x + 2, room.y + 92, { face: 'bold', colour: COLOUR.steel, maxWidth: 310 });
      drawText(pen, search, room.x + 2, room.y + 136, { colour: COLOUR.paper, maxWidth: 310 });
      const ring = { ...room, x: room.x + 330, width: 450 };
      if (fight) drawFight(pen, fight, ring);
      else
        drawText(
          pen,
          verdict === 'hidden' ? t('picture-passed') : t('picture-no-bite'),
          ring.x + 20,
          middle,
          { colour: COLOUR.ash },
        );
      drawStamp(pen, t('picture-verdict', { verdict }), room.x + room.width - 112, middle, { colour });
    },
  };
}

export function attackBands(input: Input, attack: Attack): Band[] {
  return [
    bannerBand({
      title: t('picture-attack'),
      note: t('picture-round', { round: attack.round }),
      icon: 'fangs',
    }),
    revealBand(attack),
    ...attack.strikes.map((strike) => strikeBand(input, attack, strike)),
  ];
}
