import { expect, test } from 'vitest';
import type { Event } from '../../../src/games/zeds/events.ts';
import { EVENT_CARDS, FATE_CARDS, zeds } from './packs.ts';
import { siege } from './siege.ts';

const view = siege({ units: 'hunt centre, farmers f5 home', ammo: 0, held: ['coffee'] }).match.view(0);
const tipsAfter = (...events: Event[]) => zeds.wording.tips(view, events).map(({ id }) => id);

test('Infection and Chaos are explained right after the buttons, as soon as a card brings up Chaos', () => {
  expect(tipsAfter()).not.toContain('chaos');
  expect(tipsAfter({ kind: 'turn', turn: 1, card: 'meltdown' }).slice(0, 4)).toEqual([
    'orders',
    'suggested',
    'infection',
    'chaos',
  ]);
});

test('a card brings up Chaos if it spreads it, clears it or depends on it', () => {
  const events = EVENT_CARDS.map(({ id }) => id).filter((card) =>
    tipsAfter({ kind: 'turn', turn: 1, card }).includes('chaos'),
  );
  const fates = FATE_CARDS.map(({ id }) => id).filter((card) =>
    tipsAfter({ kind: 'fate', card }).includes('chaos'),
  );
  expect(events).toEqual([
    'harvest',
    'blasting-shed',
    'thesis',
    'meeting',
    'meltdown',
    'rush-hour',
    'looters',
    'rockslide',
    'air-strike',
  ]);
  expect(fates).toEqual(['tanker']);
});
