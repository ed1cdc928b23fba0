import { componentsSchema } from '../../../src/games/silver/pack/index.ts';
import { components } from './city.ts';

const named = (en: string) => ({ en });

/** The river is in the west, so nothing lies where it does in the city. */
const MAP = `
~ ~ . . . . . . . . . . . . * *

Y . . . . . . . . . . . . . * *
       +-+D+-+-+   +-+-+D+-+
~ ~ . .|A A A A|. .|B B B B|. .
       +       +   +       +
~ ~ . .|A A A A|? ?|B B B B|. .
       +-+-+-+-+   +-+-+-+-+
~ ~ . . . . . . . . . . . . . .

~ ~ . . . . . . . . . . . . . .
       +-+D+-+-+   +-+D+-+-+
~ ~ . .|C C C C|. .|E E E E|. .
       +       +   +       +
~ ~ . .|C C C C|. .|E E E E|. .
       +       +   +       +
~ ~ . .|C C C C|. .|E E E X|. .
       +-+-+-+-+   +-+-+-+-+
= = . . . . . . . . . . . . . .

= = . . . . . . # . . . . . . .`;

const sign = (icon: string) => ({ icon, colour: '#3f6a9c' });
const street = (name: string, from: string, to: string) => ({ name: named(name), from, to });
const item = (name: string, icon: string, width: number, use: object) => ({
  name: named(name),
  icon,
  size: { width, height: 1 },
  stock: 6,
  use,
});
const person = (name: string, icon: string, more: object) => ({
  name: named(name),
  icon,
  health: 4,
  stamina: 3,
  backpack: { width: 2, height: 2 },
  ...more,
});
const told = (name: string) => ({
  name: named(name),
  summary: named('Get out of the village.'),
  goal: named('Get out.'),
});

/** A pack that shares no map, piece or mission with the built-in one, but for its exit cards and tokens. */
export const village = componentsSchema.parse({
  ...components,
  map: MAP.slice(1).split('\n'),
  helipad: 'manor',
  buildings: {
    forge: { name: named('Forge'), mark: 'A', boxes: 2, sign: sign('anvil') },
    barn: { name: named('Barn'), mark: 'B' },
    inn: { name: named('Inn'), mark: 'C', sign: sign('beer-stein') },
    manor: { name: named('Manor'), mark: 'E' },
  },
  streets: {
    top: street('Top Road', 'C1', 'P2'),
    middle: street('Middle Road', 'C5', 'P6'),
    low: street('Low Road', 'C10', 'P11'),
    quay: street('The Quay', 'C1', 'D11'),
    green: street('The Green', 'I1', 'J11'),
    back: street('Back Lane', 'O1', 'P11'),
    jetty: street('The Jetty', 'B2', 'D2'),
  },
  characters: {
    flier: person('Flier', 'plane-pilot', { skill: { kind: 'fly' } }),
    nurse: person('Nurse', 'stethoscope', { gear: ['herb'], skill: { kind: 'treat', self: 1, others: 4 } }),
    smith: person('Smith', 'anvil', { health: 9, gear: ['hammer'], skill: { kind: 'brawl', bonus: 2 } }),
    vicar: person('Vicar', 'megaphone', { skill: { kind: 'cheer', range: 5, stamina: 2 } }),
  },
  items: {
    bow: item('bow', 'high-shot', 2, { kind: 'weapon', hit: 5, range: 8, dry: 4 }),
    hammer: item('hammer', 'claw-hammer', 1, { kind: 'weapon', hit: 6 }),
    herb: item('herb', 'pill', 1, { kind: 'heal', health: 1 }),
    plank: item('plank', 'packed-planks', 2, { kind: 'block' }),
    bolt: item('bolt', 'bullets', 1, { kind: 'reload' }),
  },
  indoor: { nest: { name: named('Nest'), boxes: 1, pattern: [[5, 5]], perLevel: 1 } },
  looting: { chest: { name: named('Chest'), items: ['bow', 'bolt'], bonus: { forge: 'hammer' } } },
  events: {
    moles: {
      name: named('Moles'),
      flavour: named('The ground heaves.'),
      effect: { kind: 'ambush', steps: 1 },
    },
  },
  zombieFigures: 5,
  tracks: {
    full: {
      last: 12,
      marks: [
        { round: 2, level: 1 },
        { round: 4, level: 2 },
      ],
    },
    short: components.tracks.short,
  },
  specials: {
    dog: {
      name: named('the dog'),
      icon: 'sitting-dog',
      building: 'inn',
      guards: 2,
      unlocks: 'pier',
      leavesFirst: true,
    },
  },
  missions: {
    flight: told('Flight'),
    rescue: {
      ...told('Rescue'),
      special: 'dog',
      infectionCards: 1,
      start: { kind: 'buildings', buildings: ['barn'] },
    },
  },
  scenarios: {
    dash: {
      name: named('Dash'),
      summary: named('Two turns to the bridge.'),
      players: { min: 1, max: 1 },
      start: {
        round: 4,
        figures: [{ character: 'smith', cell: 'E10', health: 2, gear: ['herb'] }],
        zombies: ['O11'],
        opened: ['inn'],
        faceUp: { bridge: 'bridge-standing', pier: 'no-boat' },
      },
      lastTurn: 5,
      score: { escapees: 100, roundsLeft: 10, health: 1 },
    },
  },
});
