import { at, seatsOf, type Seat } from '../../../engine/index.ts';
import {
  COLOUR,
  column,
  drawPanel,
  drawSeatName,
  drawStat,
  drawText,
  drawToken,
  inkOn,
  poster,
  row,
  seatStyle,
  type Box,
  type Drawing,
  type Pen,
} from '../../../render/index.ts';
import { fortunesOf, type Fortune } from '../fortunes.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { HORDE_CARDS } from '../rules/horde.ts';
import { survivorsOf } from '../rules/seating.ts';
import { starsAt, winnersOf } from '../rules/winning.ts';
import type { Position } from '../state.ts';
import { winnerText } from '../wording/goal.ts';
import { tollText } from '../wording/story/ending.ts';
import { momentsOf } from '../wording/story/moments.ts';
import { strikeBand } from './parts/attack.ts';
import { ICON, ZOMBIE_INK } from './parts/card-faces.ts';
import { drawSeatPanel, edgeOf, type Input } from './parts/seats.ts';
import { GAP } from './parts/sheet.ts';

const MARKS = {
  hidden: { icon: ICON.hiding, colour: COLOUR.steel },
  found: { icon: 'bleeding-eye', colour: COLOUR.amber },
  survived: { icon: ICON.weapon, colour: COLOUR.bone },
  bitten: { icon: 'fangs', colour: COLOUR.blood },
} as const;

/** The part of a lane that holds the portrait and the name, and the heights of a line above and below the lanes. */
const [LABEL_WIDTH, EDGE, KEY_LINE] = [350, 52, 46];

const chartIn = (box: Box): Box => ({ ...box, x: box.x + LABEL_WIDTH, width: box.width - LABEL_WIDTH - 14 });

/** A bar for the stars, under a mark for any attack. A zombie's round shows the card that they laid. */
function drawFortune(
  pack: Pack,
  pen: Pen,
  { stars, strike, laid }: Fortune,
  colour: string,
  most: number,
  box: Box,
): void {
  const size = Math.min(56, box.width + 8, box.height * 0.45);
  const [x, foot] = [box.x + box.width / 2, box.y + box.height - 10];
  const height = Math.round(((box.height - size - 24) * stars) / most);
  pen.fillStyle = colour;
  pen.fillRect(Math.round(box.x + 2), Math.round(foot - height), Math.round(box.width - 4), height);
  if (height >= 44 && box.width >= 48)
    drawText(pen, String(stars), x, foot - 22, { face: 'bold', align: 'center', colour: inkOn(colour) });
  if (strike && strike.verdict !== 'cornered')
    drawToken(pen, MARKS[strike.verdict], { x, y: foot - height - size / 2 - 4, size });
  if (!laid) return;
  const { kind, value, icon } = pack.zombie.card(laid);
  const face = kind === 'hunter' ? { icon } : { label: String(value) };
  const width = Math.min(size, box.width);
  drawToken(
    pen,
    { ...face, colour: ZOMBIE_INK[kind], shape: 'square' },
    { x, y: foot - width / 2, size: width },
  );
}

function drawLane(pack: Pack, pen: Pen, { view: { position }, names }: Input, seat: Seat, box: Box): void {
  const { bittenIn } = at(position.players, seat);
  const room = drawSeatPanel(pack, pen, position, seat, box, {
    edge: edgeOf(pack, position, seat),
    widest: 110,
  });
  const [maxWidth, y] = [box.x + LABEL_WIDTH - room.x - 8, room.y + room.height / 2];
  drawSeatName(pen, seat, at(names, seat), room.x, y - 24, { maxWidth });
  if (bittenIn === null)
    drawStat(pen, ICON.star, starsAt(pack, position, seat), room.x + 2, y + 26, {
      size: 42,
      colour: COLOUR.amber,
    });
  else
    drawText(pen, t('poster-bitten', { round: bittenIn }), room.x, y + 26, { colour: COLOUR.bile, maxWidth });
}

function drawKey(
  pen: Pen,
  entries: readonly { token: Parameters<typeof drawToken>[1]; text: string }[],
  left: number,
  y: number,
): void {
  let x = left;
  for (const { token, text } of entries) {
    drawToken(pen, token, { x: x + 22, y, size: 42 });
    x += 74 + drawText(pen, text, x + 50, y, { colour: COLOUR.paper });
  }
}

function drawAttackKey(pen: Pen, x: number, y: number): void {
  const entries = (['hidden', 'found', 'survived', 'bitten'] as const).map((verdict) => ({
    token: MARKS[verdict],
    text: t('poster-key', { verdict }),
  }));
  drawKey(pen, entries, x, y);
}

function drawZombieKey(pack: Pack, pen: Pen, x: number, y: number): void {
  const entries = (['seek', 'bite', 'hunter'] as const).flatMap((kind) => {
    const card = pack.zombie.cards.find((each) => each.kind === kind);
    if (!card) return [];
    const face = kind === 'hunter' && { icon: card.icon };
    const token = { ...face, colour: ZOMBIE_INK[kind], shape: 'square' as const };
    return [{ token, text: t('poster-laid.kind', { kind }) }];
  });
  drawKey(pen, entries, x + 20 + drawText(pen, t('poster-laid'), x, y, { colour: COLOUR.paper }), y);
}

function drawFortunes(pack: Pack, pen: Pen, input: Input, box: Box): void {
  const { round: rounds, players } = input.view.position;
  const fortunes = seatsOf(players.length).map((seat) => fortunesOf(pack, input.events, seat));
  const most = Math.max(10, ...fortunes.flat().map(({ stars }) => stars));
  const withZombies = fortunes.flat().some(({ laid }) => laid);
  const keyHeight = KEY_LINE * (withZombies ? 2 : 1);
  const lanes = { ...box, y: box.y + EDGE, height: box.height - EDGE - keyHeight - GAP };
  drawText(pen, t('poster-fortunes'), box.x + 8, box.y + EDGE / 2, {
    colour: COLOUR.paper,
    maxWidth: LABEL_WIDTH - 16,
  });
  const every = Math.ceil(rounds / 12);
  for (let round = every; round <= rounds; round += every) {
    const { x, width } = column(chartIn(box), round - 1, rounds);
    drawText(pen, String(round), x + width / 2, box.y + EDGE / 2, { align: 'center', colour: COLOUR.ash });
  }
  fortunes.forEach((each, seat) => {
    const lane = row(lanes, seat, players.length, GAP);
    drawLane(pack, pen, input, seat, lane);
    each.forEach((fortune, index) =>
      drawFortune(pack, pen, fortune, seatStyle(seat).colour, most, column(chartIn(lane), index, rounds)),
    );
  });
  const keyY = box.y + box.height - keyHeight + KEY_LINE / 2;
  drawAttackKey(pen, box.x + 8, keyY);
  if (withZombies) drawZombieKey(pack, pen, box.x + 8, keyY + KEY_LINE);
}

/** The most rounds that have room to be shown whole. */
const SOLO_ROUNDS = 6;

/** Those that were played, and those that a bite cut off. */
function soloRounds({ round, cardsLeft, lastRound = Infinity }: Position): number {
  return Math.min(round + Math.ceil(cardsLeft / HORDE_CARDS), lastRound);
}

/** Alone, every round is an attack. */
function drawSoloRounds(pack: Pack, pen: Pen, input: Input, box: Box): void {
  const { position } = input.view;
  const fortunes = fortunesOf(pack, input.events, 0);
  const rounds = soloRounds(position);
  for (let index = 0; index < rounds; index++) {
    const line = row(box, index, rounds, GAP);
    const y = line.y + line.height / 2;
    const fortune = fortunes[index];
    if (fortune?.strike) {
      drawStat(pen, ICON.star, fortune.stars, line.x, y, { size: 42, colour: COLOUR.amber });
      const band = strikeBand(pack, input, fortune.attack, fortune.strike, line.height);
      band.draw(pen, { ...line, x: line.x + 100, width: line.width - 100 });
    } else {
      drawPanel(pen, line);
      drawText(pen, t('poster-unreached', { round: index + 1 }), line.x + line.width / 2, y, {
        align: 'center',
        colour: COLOUR.ash,
      });
    }
  }
}

export function ending(pack: Pack, input: Input): Drawing {
  const { position } = input.view;
  const names = (seat: Seat): string => at(input.names, seat);
  const [best] = survivorsOf(position).length > 0 ? winnersOf(pack, position) : [];
  const solo = position.players.length === 1;
  const how =
    best === undefined
      ? t('poster-verdict-horde', { solo })
      : t('poster-verdict', { solo, stars: starsAt(pack, position, best) });
  return poster({
    title: winnerText(pack, position, names),
    icon: best === undefined ? ICON.horde : 'sunrise',
    colour: best === undefined ? COLOUR.moss : COLOUR.amber,
    verdict: `${tollText(position)} ${how}`,
    scene: (pen, box) => {
      if (solo && soloRounds(position) <= SOLO_ROUNDS) drawSoloRounds(pack, pen, input, box);
      else drawFortunes(pack, pen, input, box);
    },
    moments: momentsOf(pack, input.events, names).map(({ round, text }) => ({
      when: t('picture-round', { round }),
      text,
    })),
  });
}
