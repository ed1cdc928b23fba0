import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Drawing } from '../../../src/engine/index.ts';
import { planOf } from '../../../src/games/zeds/pictures/plan.ts';
import { firstFallen, turningPoints } from '../../../src/games/zeds/wording/history.ts';
import { hasIcon } from '../../../src/render/index.ts';
import { position } from '../../support/position.ts';
import { EVENT_CARDS, FATE_CARDS, pack, zeds } from './packs.ts';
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
    [...EVENT_CARDS, ...FATE_CARDS, ...pack.heroes.values()].filter(({ icon }) => !hasIcon(icon)),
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
  expect(digestOf(pictures.board({ ...input, moves: [] }))).toBe(digestOf(drawings[0]));
  expect(digestOf(pictures.panel({ ...input, moves: [] }))).not.toBe(digestOf(drawings[1]));
  expect(drawings.slice(0, 5).map(({ height }) => height)).toEqual([1000, 750, 492, 1000, 750]);
});

const BOX = { x: 0, y: 0, width: 1200, height: 630 };

test('every unit at once has a place of its own in town', () => {
  const units = [...pack.heroIds, ...pack.civilianIds].map(
    (id, index) => `${id} ${['centre', 'centre', 'lab', 'hospital'][index % 4]}`,
  );
  const { rooms } = planOf(pack, siege({ units: units.join(', ') }).position, BOX);
  const boxes = rooms.flatMap(({ sign, places }) => [sign, ...places.map(({ box }) => box)]);
  const within = (a) => a.x >= 0 && a.x + a.width <= BOX.width && a.y + a.height <= BOX.height;
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  expect(boxes.filter((a) => within(a) && !boxes.some((b) => overlap(a, b)))).toHaveLength(
    [...pack.heroIds, ...pack.civilianIds].length + 3,
  );
});

test('the lanes are straight and level, and a mob has room for both its names', () => {
  const { cells, line, square } = planOf(pack, siege({ foes: 'choir h3, nurses h3' }).position, BOX);
  const box = (id: string) => cells.find(({ at }) => at === id).box;
  expect(box('f3')).toMatchObject({ x: box('f8').x, y: box('h3').y, height: 2 * line });
  expect(box('s1').y + box('s1').height).toBe(square.y);
});

test('the poster tells when each space first fell, and the turning points', () => {
  const scene = siege({
    units: 'doc f2 1',
    foes: 'wrestlers f3',
    deck: ['pantry', 'gun-club', 'bare-shelves', 'guard'],
  });
  const events = [[1, 1], [], []].flatMap((dice) => scene.play('end', dice).events());
  expect(Object.fromEntries(firstFallen(events))).toMatchObject({ f2: 1, f1: 3, centre: 3 });
  expect(turningPoints(pack, events)[0]).toEqual({ turn: 1, text: 'Doc Seaver dies at F2.' });
  expect(pictures.ending({ ...inputOf(scene), events }).height).toBe(1300);
});

test('a space that was held against the Zeds did not fall', () => {
  const scene = siege({ units: 'hunt f2', foes: 'nurses f3' }).march('forest', [6, 6]);
  expect(scene.kinds()).toContain('repelled');
  expect(firstFallen(scene.events()).has('f2')).toBe(false);
});

test('a space that was taken and won back in one turn did fall', () => {
  const scene = siege({ units: 'hunt f1', foes: 'choir f4' });
  const events = [...scene.march('forest').events(), ...scene.play('attack hunt f3', [6, 6]).events()];
  expect(firstFallen(events).has('f3')).toBe(true);
});

test('the fullest hand fits its picture', () => {
  const units = [...pack.heroIds, ...pack.civilianIds].map((id) => `${id} centre`).join(', ');
  const held = FATE_CARDS.filter(({ timing }) => timing !== 'now').map(({ id }) => id);
  expect(pictures.hand(inputOf(siege({ units, held }))).height).toBeLessThanOrEqual(1020);
});

test.each([{ units: 'gus h4' }, { foes: 'raiders h4' }, { foes: 'choir h4, nurses h4' }])(
  'Chaos shows on a space that holds %o',
  (scene) => {
    const pixels = (chaos: 'h4'[]) => pixelsOf(pictures.board(inputOf(siege({ ...scene, chaos }))));
    const [calm, burning] = [pixels([]), pixels(['h4'])];
    const changed = burning.filter((pixel, index) => pixel !== calm[index]).length;
    expect(changed).toBeGreaterThan(4000);
  },
);
