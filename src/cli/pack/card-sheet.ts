import { sumOf, type CardList, type Drawing, type ListedCard } from '../../engine/index.ts';
import {
  COLOUR,
  column,
  drawBanner,
  drawCard,
  drawParagraph,
  drawText,
  fillPath,
  fitParagraph,
  picture,
  roughBox,
  type Box,
  type Pen,
} from '../../render/index.ts';

// This is read at a desk, beside the files, so it is wider and its text is smaller than a phone would take.
const WIDTH = 1800;
const COLUMNS = 3;
const GAP = 12;
const PAGE = { x: GAP, y: 0, width: WIDTH - 2 * GAP, height: 0 };
const CARD = { width: 140, height: 170 };
const [BANNER_HEIGHT, HEADING_HEIGHT] = [100, 70];
const TEXT = { size: 24, minSize: 24 };
const TEXT_TOP = 88;
const TEXT_WIDTH = column(PAGE, 0, COLUMNS, GAP).width - CARD.width - 3 * GAP;
const TEXT_BOX = { ...PAGE, width: TEXT_WIDTH, height: Infinity };
/** More than a line of `TEXT` takes. */
const LINE_HEIGHT = 28;

interface Band {
  readonly height: number;
  paint(pen: Pen, box: Box): void;
}

/** A game's rules pages use asterisks for emphasis, and a pack's own text can have none. */
const paragraphsOf = ({ text = '' }: ListedCard): string[] =>
  text.replaceAll('*', '').split('\n').filter(Boolean);

function heightOf(pen: Pen, card: ListedCard): number {
  const lines = sumOf(paragraphsOf(card), (text) => fitParagraph(pen, text, TEXT_BOX, TEXT).lines.length);
  return Math.max(CARD.height + GAP, TEXT_TOP + lines * LINE_HEIGHT) + GAP;
}

function paintEntry(pen: Pen, card: ListedCard, box: Box): void {
  const { id, name, count, icon, picture: art, colour, stats } = card;
  const x = box.x + CARD.width + 2 * GAP;
  fillPath(pen, roughBox(box, 'entry', 2), COLOUR.slate);
  drawCard(pen, { icon, picture: art, colour, stats }, { x: box.x + GAP, y: box.y + GAP, ...CARD });
  drawText(pen, name, x, box.y + 32, { face: 'bold', size: 32, minSize: 18, maxWidth: TEXT_WIDTH });
  drawText(pen, [`×${count}`, id].filter(Boolean).join('  ·  '), x, box.y + 67, {
    ...TEXT,
    colour: COLOUR.amber,
  });
  let y = box.y + TEXT_TOP;
  for (const text of paragraphsOf(card)) y += drawParagraph(pen, text, { ...TEXT_BOX, x, y }, TEXT);
}

function bandsOf(ruler: Pen, { key, cards }: CardList): Band[] {
  const heading = `${key}: ${sumOf(cards, ({ count }) => count)}`;
  const rows = Array.from({ length: Math.ceil(cards.length / COLUMNS) }, (_, row) =>
    cards.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
  return [
    {
      height: HEADING_HEIGHT,
      paint: (pen, { x, y }) => drawText(pen, heading, x, y + 44, { face: 'bold', size: 40 }),
    },
    ...rows.map((row): Band => ({
      height: Math.max(...row.map((card) => heightOf(ruler, card))),
      paint: (pen, box) =>
        row.forEach((card, index) => paintEntry(pen, card, column(box, index, COLUMNS, GAP))),
    })),
  ];
}

/** One deck's cards with all of their text, under the key that they are written under. */
export function cardSheet(title: string, deck: CardList): Drawing {
  const bands: Band[] = [{ height: BANNER_HEIGHT, paint: (pen, box) => drawBanner(pen, box, { title }) }];
  // Measuring text takes a pen, and the sheet's height is not known until it is measured.
  picture(1, 1, (ruler) => bands.push(...bandsOf(ruler, deck)));
  return picture(WIDTH, GAP + sumOf(bands, ({ height }) => height + GAP), (pen) => {
    let y = GAP;
    for (const band of bands) {
      band.paint(pen, { ...PAGE, y, height: band.height });
      y += band.height + GAP;
    }
  });
}
