import { zeds as ruleset } from '../../../src/games/zeds/index.ts';
import { packOf } from '../../../src/games/zeds/pack/index.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';

/** The first edition, which is frozen, and so is what the rules are tested on. */
export const zeds = builtIn(ruleset, 'zeds-1');
export const newest = builtIn(ruleset);
export const components = builtInComponents(ruleset, 'zeds-1');
export const pack = packOf(components, 'first');

export const EVENT_CARDS = [...pack.events.values()];
export const FATE_CARDS = [...pack.fates.values()];

/** The first edition with some changes, as the reader would give it. */
export function edited(change: (draft) => void) {
  const draft = structuredClone(components);
  change(draft);
  return ruleset.schema.parse(draft);
}

export function gameWith(change: (draft) => void) {
  const changed = edited(change);
  const faults = ruleset.faults(changed);
  if (faults.length > 0) throw new Error(JSON.stringify(faults));
  return ruleset.make(changed, String(change));
}

const en = (text: string) => ({ en: text });
const face = (name: string) => ({ name: en(name), story: en('The tide is out.'), icon: 'anchor' });
const onFate = (...effects: object[]) => [{ kind: 'on', where: 'fate', effects }];
const place = (name: string, ground: string) => ({ name: en(name), ground });
const crowds = (...names: string[]) =>
  Object.fromEntries(
    names.map((name, index) => [name.toLowerCase(), { name: en(name), strength: [3 + index, 2] }]),
  );

/** Three uneven roads, two Heroes, and a short deck in which the Raiders and the VIPs can be called twice. */
export function seaside(draft) {
  const hero = (name: string, abilities: string[]) => ({
    name: en(name),
    role: en('Knows the tides'),
    icon: 'anchor',
    strength: [5, 3],
    abilities,
  });
  const event = (name: string, moves: string[], effects: object[], more = {}) => ({
    ...face(name),
    refugees: 1,
    outbreak: 4,
    eat: 'always',
    moves,
    actions: 3,
    effects,
    ...more,
  });
  const handicap = { heroes: 2, stores: 1, infection: 0 };
  Object.assign(draft, {
    town: en('Saltby'),
    roads: {
      pier: { name: en('Pier'), letter: 'p', length: 4, landmark: 'p2' },
      cliff: { name: en('Cliff'), letter: 'C', length: 9, landmark: 'c4' },
      dunes: { name: en('Dunes'), letter: 'd', length: 6, landmark: 'd3' },
    },
    places: {
      p1: place('Quay', 'town'),
      p2: place('Huts', 'village'),
      c1: place('Steps', 'town'),
      c4: { ...place('Lighthouse', 'landmark'), the: true },
      c7: place('High Saltby', 'village'),
      d1: place('Parade', 'town'),
      d3: place('Caravans', 'village'),
    },
    heroes: { skipper: hero('Skipper', ['tough', 'science', 'speech']), nan: hero('Nan', []) },
    civilians: crowds('Anglers', 'Rowers', 'Divers'),
    zeds: crowds('Bathers', 'Sailors', 'Trippers', 'Surfers'),
    difficulties: { standard: handicap, easy: handicap, hard: { ...handicap, heroes: 1 } },
    forage: { centre: draft.forage.farm, village: draft.forage.mine },
    stacks: [{ ordinary: 3, brains: 1 }, { ordinary: 3 }],
    events: {
      wreckers: event('Wreckers', ['cliff'], onFate({ kind: 'raiders' })),
      smugglers: event('Smugglers', ['dunes'], onFate({ kind: 'raiders' }, { kind: 'vips' })),
      yacht: event(
        'Yacht',
        ['cliff', 'cliff'],
        [{ kind: 'on', where: 'every', effects: [{ kind: 'vips' }] }],
      ),
      flotsam: event('Flotsam', ['pier'], [{ kind: 'change', stock: 'research', by: 7 }]),
      drowned: event('Drowned', ['dunes'], onFate({ kind: 'rise', at: 'village' })),
      calm: event('Calm', [], [], { arrivals: ['pier'] }),
      surge: event('Surge', ['pier', 'cliff', 'dunes'], [{ kind: 'muster' }], { sort: 'brains', actions: 0 }),
      lifeboat: {
        ...face('Lifeboat'),
        sort: 'guard',
        actions: 0,
        when: 'refugees',
        effects: [{ kind: 'relief' }],
      },
    },
    fate: {
      gulls: { ...face('Gulls'), where: 'cliff', effects: [{ kind: 'advance' }] },
      rope: { ...face('Rope'), where: 'chosen', timing: 'breach' },
    },
    scenarios: {
      'last-stand': {
        name: en('Last stand'),
        summary: en('Hold the Quay for two turns.'),
        players: { min: 1, max: 1 },
        start: {
          units: { nan: { at: 'p1' }, anglers: { at: 'd3', hits: 1, home: true } },
          foes: { sailors: { at: 'p3', hits: 2, traits: ['smart'] } },
          refugees: { p2: 'p1' },
          chaos: ['p2'],
          held: ['rope'],
          supplies: 4,
          ammo: 0,
        },
        lastTurn: 2,
        score: { won: 100, turns: 10 },
      },
    },
  });
}
