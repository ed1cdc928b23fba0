import { expect, test } from 'vitest';
import { eventCard } from '../../../src/games/zeds/pack/cards.ts';
import { EVENT_CARDS, pack } from './packs.ts';
import { siege, type Scene, type Siege } from './siege.ts';

/** A held card that names the Highway, so that Fate adds nothing of its own. */
const HIGHWAY = { fate: ['coffee'] };

const after = (card: string, scene: Scene = {}, dice: number[] = []) => siege(scene).event(card, dice);
/** The Gunfire column and its shifts, for the last shot. */
const oddsOf = (scene: Siege) =>
  scene
    .events()
    .flatMap((event) =>
      event.kind === 'action' && event.action.kind === 'fired' ? [event.action.odds] : [],
    )[0];
const shot = (card: string) =>
  oddsOf(after(card, { units: 'veterans f2', foes: 'nurses f3' }).play('fire veterans f3', [1, 1]));
const defence = (card: string) =>
  after(card, { units: 'veterans f1', foes: 'shoppers f2' }).march('forest', [6, 6]).fights()[0].odds.column;
const reach = (card: string) => after(card, { units: 'farmers f1' }).moves('move farmers f').length;
const study = (card: string, scene: Scene = {}) =>
  after(card, { units: 'doc lab', ...scene })
    .play('research', [1])
    .events()[0];

function brains(card: string) {
  const scene = after(card, { units: 'bowlers f3', foes: 'wrestlers f4' });
  expect(['f8', 'm8', 'h8', 's8'].map(scene.zedsAt)).toEqual([0, 1, 1, 1]);
  expect(scene.phase(card, 'zeds', [1, 1]).where('wrestlers')).toBe('f2');
  // Eating Refugees is not a fight.
  expect(after(card, { foes: 'wrestlers f4', folk: 'f5 f3' }).phase(card, 'zeds').where('wrestlers')).toBe(
    'f3',
  );
}

const PROOFS: Record<string, (card: string) => void> = {
  pantry: (card) => expect(after(card).position.supplies).toBe(8),
  'gun-club': (card) => expect(after(card).position.ammo).toBe(9),
  harvest: (card) =>
    expect([after(card), after(card, { chaos: ['f4'] })].map(({ position }) => position.supplies)).toEqual([
      9, 6,
    ]),
  'blasting-shed'(card) {
    const held = after(card, { foes: 'nurses m7' });
    expect([
      held.position.ammo,
      held.where('nurses'),
      after(card, { foes: 'nurses m5' }).position.ammo,
    ]).toEqual([8, 'm7 2', 5]);
  },
  thesis(card) {
    expect(after(card).position.research).toBe(1);
    expect(study(card, { chaos: ['s5'] })).toMatchObject({ action: { need: 3 } });
  },
  'full-moon': (card) =>
    expect([shot(card), after(card).position.ammo]).toMatchObject([
      { column: 5, shifts: [{ why: 'event', by: 1 }] },
      6,
    ]),
  'blood-drive': (card) =>
    expect(after(card, { infection: 3, units: 'farmers hospital 4' }).position).toMatchObject({
      infection: 1,
      units: [{ at: 'centre' }],
    }),
  'crop-duster'(card) {
    const scene = after(card, { foes: 'nurses f3, choir f6, bikers h4' });
    expect(scene.moves()).toEqual(['choose forest', 'choose highway']);
    expect(['nurses', 'choir'].map(scene.play('choose forest').where)).toEqual(['f3 3', 'f6']);
  },
  'school-bus': (card) =>
    expect([after(card, { folk: 'f5 f3, h6 h5' }).folk(), reach(card)]).toEqual([['f2', 'h4'], 3]),
  sandbags: (card) =>
    expect(after(card, { units: 'farmers m3, hunt f1' }).position).toMatchObject({
      barricades: ['m3'],
      supplies: 5,
    }),
  meeting(card) {
    const meet = (option: string) =>
      after(card, { units: 'farmers f2 3', chaos: ['h4', 'h6'], foes: 'choir h6' }).play(`choose ${option}`);
    expect([
      meet('volunteer').position.actions,
      meet('rest').where('farmers'),
      meet('patrol').position.chaos,
    ]).toEqual([5, 'f2 1', ['h6']]);
  },
  pedlar(card) {
    expect(after(card).play('choose buy bullets').position).toMatchObject({ supplies: 3, ammo: 9 });
    expect(after(card).play('choose buy food').position).toMatchObject({ supplies: 9, ammo: 3 });
    expect(after(card, { supplies: 1 }).moves()).toEqual(['choose buy food', 'choose send him off']);
  },
  siren(card) {
    const scene = after(card, { ...HIGHWAY, units: 'farmers h6 home', folk: 'h6 h6 home, f5 f5 home' });
    expect([scene.folk(), scene.position.units[0].released]).toEqual([['h5', 'f5 home'], true]);
  },
  quarantine(card) {
    expect(after(card, { infection: 6 }).play('choose enforce').position).toMatchObject({
      infection: 2,
      actions: 2,
    });
    expect(after(card, { infection: 6 }).play('choose relent').position).toMatchObject({
      infection: 7,
      actions: 3,
    });
  },
  parachute(card) {
    expect(after(card, {}, [3]).position).toMatchObject({ supplies: 7, ammo: 7 });
    expect(after(card, HIGHWAY, [2]).zedsAt('h4')).toBe(1);
  },
  frost: (card) => expect([defence(card), reach(card)]).toEqual([6, 1]),
  'power-cut': (card) => expect(defence(card)).toBe(3),
  fog: (card) => expect(shot(card)).toMatchObject({ column: 2, shifts: [{ why: 'event', by: -2 }] }),
  rats: (card) => expect(after(card).position.supplies).toBe(3),
  damp: (card) => expect(after(card).position.ammo).toBe(3),
  'hidden-bite': (card) => expect(after(card).position.infection).toBe(3),
  'lab-fire'(card) {
    expect(after(card, { research: 2 }, [4]).position).toMatchObject({ research: 2, supplies: 4 });
    expect(after(card, { research: 2 }, [3]).position).toMatchObject({ research: 1, supplies: 5 });
  },
  churchyard: (card) => expect(after(card, { ...HIGHWAY, chaos: ['h4'] }).zedsAt('h6')).toBe(1),
  ditch: (card) =>
    expect(['hunt', 'farmers'].map(after(card, { ...HIGHWAY, units: 'hunt h2, farmers h5' }).where)).toEqual([
      'h2',
      'h5 1',
    ]),
  runners: (card) =>
    expect(['choir', 'nurses'].map(after(card, { ...HIGHWAY, foes: 'nurses h7, choir h5' }).where)).toEqual([
      'h5 fast',
      'h7',
    ]),
  'door-handles': (card) =>
    expect(after(card, { foes: 'choir f3, nurses m8' }).where('nurses')).toBe('m8 smart'),
  'car-alarm': (card) =>
    expect(['choir', 'nurses'].map(after(card, { ...HIGHWAY, foes: 'choir h3, nurses h8' }).where)).toEqual([
      'h2',
      'h7',
    ]),
  meltdown(card) {
    expect(after(card).position).toMatchObject({ actions: 4, infection: 0 });
    expect(after(card, { foes: 'nurses h4 4' }).position).toMatchObject({
      infection: 3,
      foes: [{ hits: 0 }],
    });
  },
  'rush-hour': (card) =>
    expect([
      after(card).zedsAt('s8'),
      after(card).position.supplies,
      after(card, { chaos: ['s2'] }).position.supplies,
    ]).toEqual([1, 5, 3]),
  looters: (card) => expect(after(card, HIGHWAY).position).toMatchObject({ supplies: 4, chaos: ['h4'] }),
  gale: (card) => expect(after(card, { barricades: ['f2', 's3'] }).position.barricades).toEqual([]),
  stragglers(card) {
    const scene = after(card, { ...HIGHWAY, folk: 'h6 h2, vips h7' });
    expect([scene.folk(), scene.position.infection]).toEqual([['h2'], 0]);
  },
  cloudburst: (card) =>
    expect(after(card, { units: 'hunt f2', foes: 'choir f3' }).refused('fire hunt f3').id).toBe(
      'refuse-no-gunfire',
    ),
  'no-sleep': (card) => expect(defence(card)).toBe(4),
  'bare-shelves': (card) =>
    expect(
      after(card, { units: 'farmers centre' }).play('forage farmers', [4]).play('forage farmers', [5])
        .position,
    ).toMatchObject({ supplies: 6, ammo: 5 }),
  cattle: (card) =>
    expect(['wrestlers', 'choir'].map(after(card, { foes: 'wrestlers f3 5, choir m3 1' }).where)).toEqual([
      'f3',
      'm3 1',
    ]),
  rockslide: (card) =>
    expect([
      after(card, { foes: 'choir m4' }).where('choir'),
      after(card, { foes: 'choir m3' }).where('choir'),
    ]).toEqual(['m5', 'm2']),
  fever: (card) =>
    expect([after(card).position.infection, study(card)]).toMatchObject([1, { action: { need: 5 } }]),
  'riot-squad'(card) {
    const scene = after(card, { units: 'veterans s2', foes: 'nurses f3, bikers m3, miners h3, choir s3' });
    expect([scene.zedsAt('s8'), oddsOf(scene.play('fire veterans s3', [1, 1]))]).toMatchObject([
      1,
      { column: 3, shifts: [{ why: 'armoured', by: -1 }] },
    ]);
  },
  'brains-1': brains,
  'brains-2': brains,
  'brains-3': brains,
  'brains-4': brains,
  raiders: (card) => expect(after(card, HIGHWAY).where('raiders')).toBe('h8'),
  mob: (card) =>
    expect([
      after(card, { ...HIGHWAY, foes: 'choir h8' }, [3]).folk(),
      after(card, HIGHWAY, [2]).zedsAt('h8'),
    ]).toEqual([['h8'], 2]),
  stranger: (card) => expect(after(card, { reserve: ['doc'] }).where('doc')).toBe('centre'),
  'air-strike'(card) {
    const scene = after(card, { foes: 'wrestlers m2, choir f3' });
    expect([scene.where('wrestlers'), scene.position.chaos]).toEqual(['m2 4', ['m5']]);
  },
  guard: (card) => expect(after(card).match.outcome()).toEqual({ winners: [0], score: 2 }),
};

test.each(EVENT_CARDS.map(({ id }) => id))('the Event card %s does what it says', (id) => {
  expect.hasAssertions();
  PROOFS[id](id);
});

test('there are 48 cards, and only the four Brains! share a rule', () => {
  expect(EVENT_CARDS).toHaveLength(48);
  expect(new Set(EVENT_CARDS.map(({ effects }) => JSON.stringify(effects))).size).toBe(45);
});

test('a card’s rule happens at the phase that it names, and lapses with the turn', () => {
  expect(eventCard(pack, 'hidden-bite').when).toBe('outbreak');
  expect(
    siege({ infection: 6, deck: ['hidden-bite'], ...HIGHWAY })
      .play('end')
      .kinds(),
  ).toContain('outbreak');
  const scene = siege({ deck: ['fog', 'pantry'] }).play('end');
  expect([scene.position.modifiers.gunfire, scene.play('end').position.modifiers.gunfire]).toEqual([-2, 0]);
});

test('Fate asks for a road only when the answer can matter', () => {
  expect(after('stragglers', { fate: ['bunker'] }).question()).toBe('actions');
  expect(after('stragglers', { fate: ['bunker'], folk: 'h6 h3' }).question()).toBe('where');
});

test('a mutation goes to the stronger unit of the leading mob', () => {
  const scene = after('runners', { ...HIGHWAY, foes: 'choir h5, nurses h5' });
  expect(['choir', 'nurses'].map(scene.where)).toEqual(['h5', 'h5 fast']);
});

test('Fast Zeds take no extra step when a card’s own rule moves them', () => {
  expect(after('car-alarm', { ...HIGHWAY, foes: 'choir h5 fast' }).where('choir')).toBe('h4 fast');
});

test('during Brains!, Zeds that beat off your attack stay where they are', () => {
  const scene = after('brains-1', { units: 'bowlers f3', foes: 'wrestlers f4' });
  expect(scene.play('attack bowlers f4', [1, 1]).where('wrestlers')).toBe('f4');
});

test('a six still succeeds during the Fever', () => {
  expect(after('fever', { units: 'doc lab', research: 5 }).play('research', [6]).position.research).toBe(6);
});
