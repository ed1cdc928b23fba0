import { expect, test } from 'vitest';
import { FATE_CARDS } from './packs.ts';
import { siege, type Scene } from './siege.ts';

/** Drawn for the Old Siren, which does nothing on a map without Villagers. */
const drawn = (card: string, scene: Scene = {}, dice: number[] = []) =>
  siege({ ...scene, fate: [card] }).event('siren', dice);
const holding = (card: string, scene: Scene = {}) => siege({ ...scene, held: [card] });
const played = (card: string, scene: Scene = {}) => holding(card, scene).play(`card ${card}`);

const PROOFS: Record<string, (card: string) => void> = {
  stench: (card) => expect(drawn(card, { foes: 'choir h5' }).where('choir')).toBe('h5 stench'),
  scent: (card) => expect(drawn(card, { foes: 'choir f3' }).where('choir')).toBe('f2'),
  downhill: (card) =>
    expect(drawn(card, { foes: 'choir m4' }).position).toMatchObject({
      infection: 1,
      foes: [{ traits: ['fast'] }],
    }),
  leader: (card) => expect(drawn(card, { foes: 'choir s3 4' }).where('choir')).toBe('s3 smart'),
  more: (card) => expect(drawn(card, { foes: 'choir f3, hikers m3, nurses s3' }).zedsAt('h8')).toBe(1),
  crossfire: (card) =>
    expect(drawn(card, { units: 'farmers m2', foes: 'choir m7' }).position).toMatchObject({
      ammo: 4,
      units: [{ hits: 1 }],
    }),
  well: (card) => expect(drawn(card).position).toMatchObject({ infection: 2, supplies: 4 }),
  panic: (card) =>
    expect(drawn(card, { barricades: ['f2', 'm2'] }).play('choose mountain').position).toMatchObject({
      actions: 2,
      barricades: ['f2'],
    }),
  samples(card) {
    expect(drawn(card, { research: 2 }, [3]).position).toMatchObject({ research: 2, infection: 1 });
    expect(drawn(card, { research: 2 }, [2]).position).toMatchObject({ research: 1, infection: 0 });
  },
  tanker: (card) =>
    expect(drawn(card, { foes: 'choir h7' }).position).toMatchObject({
      chaos: ['h4'],
      foes: [{ traits: ['armoured'] }],
    }),
  'second-wind'(card) {
    const fight = (dice: number[]) =>
      holding(card, { units: 'veterans f2', foes: 'shoppers f3' }).march('forest', dice);
    expect(fight([6, 6]).question()).toBe('actions');
    expect(fight([1, 1]).play('choose play', [6, 6]).position).toMatchObject({
      held: [],
      infection: 1,
      units: [{ at: 'f2', hits: 0 }],
    });
    expect(fight([1, 1]).play('choose keep').position).toMatchObject({
      held: [card],
      units: [{ at: 'hospital' }],
    });
  },
  screening: (card) =>
    expect(
      holding(card, { infection: 6 }).phase('no-sleep', 'outbreak').play('choose play').position,
    ).toMatchObject({ infection: 1, foes: [], held: [] }),
  'last-ditch'(card) {
    const scene = holding(card, { foes: 'choir f1' }).march('forest');
    expect([scene.where('choir'), scene.position.result, scene.march('forest').position.result]).toEqual([
      'f1',
      null,
      'lost',
    ]);
  },
  'hip-flask': (card) =>
    expect(
      holding(card, { units: 'gus f2', foes: 'wrestlers f3' })
        .march('forest', [1, 1])
        .play('choose play')
        .where('gus'),
    ).toBe('f1'),
  coffee: (card) =>
    expect(played(card).position).toMatchObject({ actions: 5, held: [], fateDiscards: [card] }),
  petrol: (card) => expect(played(card, { foes: 'nurses s3' }).where('nurses')).toBe('s3 3'),
  hose(card) {
    expect(played(card, { foes: 'nurses s1' }).where('nurses')).toBe('s2');
    expect(holding(card, { foes: 'nurses s8' }).refused('card hose').id).toBe('refuse-card-useless');
  },
  'old-friend': (card) => expect(played(card, { reserve: ['piazza'] }).where('piazza')).toBe('centre'),
  'medical-bag': (card) =>
    expect(['hunt', 'farmers'].map(played(card, { units: 'hunt f2 1, farmers m2 1' }).where)).toEqual([
      'f2',
      'm2',
    ]),
  bunker: (card) => expect(played(card).position).toMatchObject({ supplies: 7, ammo: 8, actions: 3 }),
};

test.each(FATE_CARDS.map(({ id }) => id))('the Fate card %s does what it says', (id) => {
  expect.hasAssertions();
  PROOFS[id](id);
});

test('half of the twenty are played at once, and half are held', () => {
  const kept = FATE_CARDS.map(
    ({ id }) => drawn(id, { foes: 'choir f8, hikers m8, nurses s8' }).position.held.length,
  );
  expect([kept.length, kept.filter(Boolean).length]).toEqual([20, 10]);
});
