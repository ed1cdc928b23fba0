import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Drawing } from '../../../src/engine/index.ts';
import { EVENT_CARDS } from '../../../src/games/zeds/components/cards.ts';
import { COUNTERS, UNIT_IDS } from '../../../src/games/zeds/components/counters.ts';
import { FATE_CARDS } from '../../../src/games/zeds/components/fate.ts';
import { zeds } from '../../../src/games/zeds/index.ts';
import { slipBoxes } from '../../../src/games/zeds/pictures/counters.ts';
import { CENTRE_FLOOR } from '../../../src/games/zeds/pictures/map.ts';
import { hasIcon } from '../../../src/render/index.ts';
import { position } from '../../support/position.ts';
import { siege } from './siege.ts';

const pictures = await zeds.pictures();

const inputOf = ({ match }: Pick<ReturnType<typeof siege>, 'game'>) => ({
  view: match.view(0),
  events: match.events(),
  names: ['Ann'],
  moves: match.offers(0).map((offer) => ({ ...offer, shown: offer.rank !== undefined })),
});

test('every card and counter has its art', () => {
  expect(
    [...EVENT_CARDS, ...FATE_CARDS, ...Object.values(COUNTERS)].filter(({ icon }) => !hasIcon(icon)),
  ).toEqual([]);
});

const digestOf = (drawing: Drawing) => createHash('sha256').update(drawing.data()).digest('hex');
const pixelsOf = (drawing: Drawing) => new Uint32Array(new Uint8Array(drawing.data()).buffer);

test('each scene is a picture of its own, and only the panel marks the moves on offer', () => {
  const crowded = siege({
    units: 'hunt f2, doc lab, farmers hospital 4, bowlers h6 home, gus centre',
    foes: 'nurses f3 fast smart, choir m8 stench armoured, raiders s3',
    folk: 'h6 h6 home, vips m2',
    camp: ['f5'],
    chaos: ['f4'],
    barricades: ['f2'],
    held: ['coffee'],
    research: 7,
    component: { kind: 'lying', at: 'm5' },
  });
  const input = inputOf(crowded.play('fire hunt f3', [3, 4]));
  const opening = inputOf({ match: position(zeds) });
  const drawings = [
    pictures.board(input),
    pictures.panel(input),
    pictures.hand(input),
    pictures.board(opening),
    pictures.panel(opening),
    pictures.cover(),
  ];
  const sampleOf = (drawing: Drawing) => pixelsOf(drawing).subarray(0, drawing.width * 200);
  for (const drawing of drawings) expect(new Set(sampleOf(drawing)).size).toBeGreaterThan(20);
  expect(new Set(drawings.map(digestOf)).size).toBe(drawings.length);
  expect(digestOf(pictures.panel({ ...input, moves: [] }))).toBe(digestOf(drawings[0]));
});

test('every unit at once has a named place of its own inside the Town Centre', () => {
  const { x, y, width, height } = CENTRE_FLOOR;
  const boxes = slipBoxes(UNIT_IDS.length, CENTRE_FLOOR);
  const within = (a) => a.x >= x && a.y >= y && a.x + a.width <= x + width && a.y + a.height <= y + height;
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  expect(boxes.filter((a) => within(a) && !boxes.some((b) => overlap(a, b)))).toHaveLength(UNIT_IDS.length);
});

test.each([{ units: 'gus h4' }, { foes: 'raiders h4' }, { foes: 'choir h4, nurses h4' }])(
  'Chaos shows on a space that holds %o',
  (scene) => {
    const pixels = (chaos: 'h4'[]) => pixelsOf(pictures.board(inputOf(siege({ ...scene, chaos }))));
    const [calm, burning] = [pixels([]), pixels(['h4'])];
    const changed = burning.filter((pixel, index) => pixel !== calm[index]).length;
    // What shows around a counter’s edge comes to about 3,000 pixels, and is not enough.
    expect(changed).toBeGreaterThan(4000);
  },
);
