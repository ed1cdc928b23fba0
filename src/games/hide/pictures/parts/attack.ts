import { at } from '../../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawCard,
  drawParagraph,
  drawSeatBadge,
  drawSeatName,
  drawStamp,
  drawText,
  drawToken,
  inset,
  pitch,
  row,
  type Box,
  type Pen,
} from '../../../../render/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { cornered, strongest } from '../../rules/attack.ts';
import type { Attack, Fight, Strike } from '../../state.ts';
import { survivorName } from '../../wording/cards.ts';
import { ICON, zombieFace } from './card-faces.ts';
import { drawSeatPanel, type Input } from './seats.ts';
import type { Band } from './sheet.ts';

const VERDICT_INK = {
  hidden: COLOUR.steel,
  found: COLOUR.amber,
  survived: COLOUR.bone,
  cornered: COLOUR.amber,
  bitten: COLOUR.flare,
};

/** The revealed cards. One that a stronger card of its kind outdoes is greyed. */
export function revealBand(pack: Pack, { cards }: Attack, height: number): Band {
  const width = Math.min(250, Math.floor(1168 / cards.length) - 8);
  return {
    height,
    draw(pen, box) {
      const left = box.x + (box.width - cards.length * (width + 8) + 8) / 2;
      cards.forEach(({ card, by }, index) => {
        const { kind, value } = pack.zombie.card(card);
        const x = left + index * (width + 8);
        drawCard(
          pen,
          { ...zombieFace(pack, card), dim: value < strongest(pack, cards, kind) },
          { ...box, x, width },
        );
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
  drawToken(pen, side, { x: box.x + 32, y, size: Math.min(64, box.height) });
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
  if (box.x + box.width - end < 160) return;
  drawText(pen, t('picture-best-flip', { number: at(flips, best) }), end, y, {
    colour: COLOUR.paper,
  });
}

function drawFight(pack: Pack, pen: Pen, fight: Fight, box: Box): void {
  const icon = fight.weapon ? pack.survivor.card(fight.weapon).icon : ICON.weapon;
  drawFlips(pen, [...fight.survivor, ...fight.bar], { icon, colour: COLOUR.bone }, row(box, 0, 2, 4));
  drawFlips(pen, fight.zombie, { icon: 'fangs', colour: COLOUR.blood }, row(box, 1, 2, 4));
}

/** Where they hid and how the search went. */
function searchLines(pack: Pack, { cards }: Attack, { hiding, verdict }: Strike): [string, string] {
  const seek = strongest(pack, cards, 'seek');
  if (!hiding) return [t('picture-no-hiding'), t('picture-found-at-once')];
  return [
    t('picture-hiding', { card: survivorName(pack, hiding), hide: pack.survivor.card(hiding).value }),
    t(verdict === 'hidden' ? 'picture-missed' : 'picture-found', { seek }),
  ];
}

/** Below this height a strike has room for a name, a fight and a verdict, but not for the search. */
const FULL_HEIGHT = 145;

export function strikeBand(
  pack: Pack,
  { view, names }: Input,
  attack: Attack,
  strike: Strike,
  height: number,
): Band {
  const { seat, fight, verdict } = strike;
  const colour = VERDICT_INK[verdict];
  return {
    height,
    draw(pen, box) {
      const room = drawSeatPanel(pack, pen, view.position, seat, box, {
        edge: colour,
        zombie: verdict === 'bitten',
      });
      const middle = room.y + room.height / 2;
      const full = height >= FULL_HEIGHT;
      drawSeatName(pen, seat, at(names, seat), room.x, full ? middle - 44 : middle, { maxWidth: 320 });
      if (full) {
        const [place, search] = searchLines(pack, attack, strike);
        drawText(pen, place, room.x + 2, middle + 4, { face: 'bold', colour: COLOUR.steel, maxWidth: 320 });
        drawText(pen, search, room.x + 2, middle + 46, { colour: COLOUR.paper, maxWidth: 320 });
      }
      const ring = { ...room, x: room.x + 330, width: room.width - 560 };
      if (fight) drawFight(pack, pen, fight, ring);
      else {
        const text = t(verdict === 'hidden' ? 'picture-passed' : 'picture-no-bite');
        drawParagraph(pen, text, inset(ring, 20, 0), { colour: COLOUR.ash, anchor: 'middle' });
      }
      const x = room.x + room.width - 108;
      drawStamp(pen, t('picture-verdict', { verdict }), x, full ? middle + 22 : middle, { colour, size: 42 });
      if (full)
        drawText(pen, t('picture-round', { round: attack.round }), x, middle - 44, {
          align: 'center',
          colour: COLOUR.ash,
        });
    },
  };
}

/** Targets in one line, each with a verdict. Of more than two, the badges stand for the names. */
export function alsoAttackedBand({ names }: Input, strikes: readonly Strike[]): Band {
  return {
    height: 52,
    draw(pen, box) {
      const y = box.y + box.height / 2;
      const taken = 24 + drawText(pen, t('picture-also-attacked'), box.x + 8, y, { colour: COLOUR.ash });
      const room = { ...box, x: box.x + taken, width: box.width - taken };
      strikes.forEach(({ seat, verdict }, index) => {
        const { x, width } = column(room, index, Math.max(2, strikes.length));
        const named = strikes.length <= 2;
        if (named) drawSeatName(pen, seat, at(names, seat), x, y, { maxWidth: width - 180 });
        else drawSeatBadge(pen, seat, { x: x + 22, y, size: 44 });
        const left = named ? width - 170 : 48;
        drawText(pen, t('picture-verdict', { verdict }), x + left, y, {
          face: 'bold',
          colour: VERDICT_INK[verdict],
          maxWidth: width - left,
        });
      });
    },
  };
}

/** The latest attack, if it is still going on, ended the game, or is among what the viewer has yet to see. */
export function freshAttack({ view: { position }, events }: Input): Attack | null {
  const unseen = events.some(({ kind }) => kind === 'attack' || kind === 'ate' || kind === 'turned');
  return unseen || position.over || cornered(position) ? position.attack : null;
}
