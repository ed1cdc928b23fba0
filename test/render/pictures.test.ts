import { createRequire } from 'node:module';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { likeness } from '../../bench/likeness.ts';
import { encode } from '../../src/render/encode.ts';
import * as kit from '../../src/render/index.ts';
import { FORMATS } from '../../src/workers/formats.ts';
import { specimen } from './specimen.ts';

const pixels = (drawing) => Buffer.from(drawing.data());
const keep = (pen, key, width, height, paint = () => {}) =>
  kit.drawLayer(pen, key, { x: 0, y: 0, width, height }, paint);
const spot = { x: 32, y: 32, size: 60 };

describe('a picture', () => {
  it('is the same drawn from nothing as from kept layers', () => {
    kit.clearLayers();
    expect(kit.layerBytes()).toBe(0);
    expect(pixels(specimen()).equals(pixels(specimen()))).toBe(true);
  });

  it('is opaque', () => {
    const cover = kit.drawCover({
      title: 'Last Door',
      tagline: 'Pick one.',
      icon: 'hidden',
      colour: kit.COLOUR.amber,
    });
    for (const drawing of [specimen(), cover]) {
      expect(drawing.data().every((value, index) => index % 4 !== 3 || value === 255)).toBe(true);
    }
  });

  it('shows nothing of the pictures drawn before or after it', () => {
    const blank = pixels(kit.picture(64, 64, () => {}));
    const secret = kit.picture(64, 64, (pen) => {
      kit.drawSeatBadge(pen, 0, spot);
      pen.clip(kit.roughDisc({ ...spot, size: 4 }, 'left behind'));
    });
    const shown = pixels(secret);
    expect(pixels(kit.picture(64, 64, () => {})).equals(blank)).toBe(true);
    expect(pixels(secret).equals(shown)).toBe(true);
    expect(shown.equals(blank)).toBe(false);
  });

  it.each(['panel', 'board'] as const)('loses little at the size of a phone, as a %s', async (scene) => {
    const drawing = kit.atWidth(FORMATS[scene].width, specimen);
    const { bytes, extension } = encode(kit.atWidth(drawing.width, specimen), FORMATS[scene].quality);
    const coarse = encode(kit.atWidth(drawing.width, specimen), 20);
    expect(extension).toBe('jpg');
    expect(await likeness(drawing, bytes, scene)).toBeGreaterThan(0.95);
    expect(await likeness(drawing, coarse.bytes, scene)).toBeLessThan(await likeness(drawing, bytes, scene));
  });

  it('gives up its pixels once it is encoded', () => {
    const drawing = kit.picture(64, 64, () => {});
    encode(drawing, 70);
    expect(drawing.data()).toHaveLength(4);
  });

  it('refuses a size that is not whole pixels', () => {
    expect(() => kit.picture(10.5, 10, () => {})).toThrow('whole number');
  });
});

describe('a narrower picture', () => {
  it('shows what the full one shows, and leaves the next at full size', async () => {
    const small = kit.atWidth(720, specimen);
    const full = specimen();
    const raw = { width: full.width, height: full.height, channels: 4 as const };
    const shrunk = await sharp(full.data(), { raw })
      .resize(720, small.height, { fit: 'fill' })
      .raw()
      .toBuffer();
    const error = small.data().reduce((sum, value, index) => sum + Math.abs(value - shrunk[index]), 0);
    expect([small.width, full.width]).toEqual([720, kit.PICTURE_WIDTH]);
    expect(error / shrunk.length).toBeLessThan(6);
  });

  it('copies a layer pixel for pixel, wherever it falls', () => {
    const drawing = kit.atWidth(8, () =>
      kit.picture(12, 12, (pen) => {
        pen.translate(1, 2);
        kit.drawLayer(pen, 'white', { x: 1.2, y: 0.4, width: 6, height: 6 }, (inner) => {
          inner.fillStyle = '#ffffff';
          inner.fillRect(0, 0, 6, 6);
        });
      }),
    );
    const reds = [...drawing.data()].filter((_, index) => index % 4 === 0);
    expect(new Set(reds).size).toBe(2);
    expect(reds.filter((red) => red === 255)).toHaveLength(16);
  });
});

describe('layers', () => {
  it('are painted once for each key and size', () => {
    let painted = 0;
    const draw = () =>
      kit.picture(30, 30, (pen) => {
        for (const width of [10, 10, 11]) keep(pen, 'counted', width, 10, () => void painted++);
      });
    draw();
    draw();
    expect(painted).toBe(2);
    kit.atWidth(20, draw);
    expect(painted).toBe(4);
  });

  it('stay while they are in use, and make room once they are not', () => {
    const painted = { used: 0, unused: 0 };
    const draw = (pen, key) => keep(pen, key, 10, 10, () => void painted[key]++);
    kit.picture(3, 2, (pen) => {
      draw(pen, 'unused');
      for (let index = 0; index < 30; index++) {
        draw(pen, 'used');
        keep(pen, `large ${index}`, 1024, 1024);
      }
      draw(pen, 'unused');
    });
    expect(painted).toEqual({ used: 1, unused: 2 });
    kit.clearLayers();
  });

  it('still show in a picture when they are dropped before it is finished', () => {
    const draw = (afterwards) =>
      kit.picture(64, 64, (pen) => {
        kit.drawSeatBadge(pen, 0, spot);
        afterwards();
      });
    const [kept, dropped] = [() => {}, kit.clearLayers].map((afterwards) => pixels(draw(afterwards)));
    expect([dropped.equals(kept), new Set(dropped).size > 4]).toEqual([true, true]);
  });

  it('never outgrow their budget', () => {
    kit.picture(3, 2, (pen) => {
      for (let index = 0; index < 30; index++) keep(pen, `large ${index}`, 1024, 1024);
    });
    expect(kit.layerBytes()).toBeLessThanOrEqual(kit.LAYER_CACHE_BYTES);
    expect(kit.layerBytes()).toBeGreaterThan(kit.LAYER_CACHE_BYTES / 2);
    kit.clearLayers();
  });
});

describe('icons', () => {
  it('are each one path on the same grid, which is all that is drawn of them', () => {
    const { icons, width, height } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
    const others = Object.keys(icons).filter((name) => !/^<path [^<]*\bd="[^<]*\/>$/.test(icons[name].body));
    expect([others, width, height]).toEqual([[], 512, 512]);
  });

  it('are drawn by name', () => {
    const drawn = (name) => pixels(kit.picture(64, 64, (pen) => name && kit.drawIcon(pen, name, spot)));
    const looks = [undefined, 'fire-axe', 'hidden'].map((name) => drawn(name).toString('hex'));
    expect(new Set(looks).size).toBe(3);
    expect(['fire-axe', 'no-such', 'constructor'].map(kit.hasIcon)).toEqual([true, false, false]);
  });

  it('throw on an unknown name', () => {
    expect(() => kit.picture(64, 64, (pen) => kit.drawIcon(pen, 'no-such', spot))).toThrow('"no-such"');
  });
});

describe('seats', () => {
  it('differ by symbol and in greyscale', () => {
    const greys = kit.SEATS.map(({ colour }) => kit.lightness(colour)).sort((a, b) => a - b);
    const symbols = kit.SEATS.map((_, seat) =>
      pixels(kit.picture(64, 64, (pen) => kit.paintSeatSymbol(pen, seat, spot, '#ffffff'))).toString('hex'),
    );
    expect(new Set(symbols).size).toBe(6);
    expect(Math.min(...greys.slice(1).map((grey, index) => grey - greys[index]))).toBeGreaterThan(24);
  });
});
