import { describe, expect, test } from 'vitest';
import { word } from '../../../src/engine/index.ts';
import { candidates } from '../../../src/engine/moves.ts';
import { createReferee } from '../../../src/engine/play.ts';
import { quickRandom } from '../../../src/engine/random.ts';
import { setupFor } from '../../../src/engine/setup.ts';
import { zeds as ruleset } from '../../../src/games/zeds/index.ts';
import { components, edited, gameWith, seaside, zeds } from './packs.ts';

function begin(game, variant: string, seed: number) {
  const { referee, effects } = createReferee(quickRandom(seed));
  return { state: game.setup(setupFor(game, variant, 1), referee), referee, effects };
}

function playedOut(game, variant: string, seed: number) {
  const { state, referee, effects } = begin(game, variant, seed);
  const random = quickRandom(-seed);
  while (!game.outcome(state)) {
    const moves = candidates(game, state, 0, 'no shortcuts');
    const { text } = game.computer(game.view(state, 0), moves, random);
    const move = moves.find((each) => each.text === text);
    move.rule.apply(state, 0, move.choice, referee);
  }
  return { state, events: effects.events.map(({ event }) => event) };
}

test('a pack with every id and road letter changed plays the same game', () => {
  const fresh = (things: object) =>
    Object.fromEntries(Object.entries(things).map(([id, thing]) => [`zz${id}`, thing]));
  const roads = Object.keys(components.roads).join('|');
  const letters = { f: 'w', m: 'x', h: 'y', s: 'z' };
  const renamed = gameWith((draft) => {
    for (const section of ['heroes', 'civilians', 'zeds', 'events', 'fate', 'vips', 'victories', 'defeats'])
      draft[section] = fresh(draft[section]);
    const json = JSON.stringify(draft)
      .replace(new RegExp(`"(${roads})"`, 'g'), '"zz$1"')
      .replace(/"([fmhs])(\d?)"/g, (_, letter, step) => `"${letters[letter]}${step}"`);
    Object.assign(draft, JSON.parse(json));
  });
  const back = (played: object) =>
    JSON.stringify(played)
      .replaceAll('"zz', '"')
      .replace(/"([wxyz])(\d)"/g, (_, letter, step) => `"${'fmhs'['wxyz'.indexOf(letter)]}${step}"`);
  for (const seed of [1])
    expect(back(playedOut(renamed, 'standard', seed))).toBe(
      JSON.stringify(playedOut(zeds, 'standard', seed)),
    );
});

test('a state that names what is not in the pack is refused', () => {
  const { state } = begin(zeds, 'standard', 1);
  expect(zeds.saves.schema.parse(state)).toEqual(state);
  expect(gameWith(seaside).saves.schema.safeParse(state).success).toBe(false);
});

test('the rules pages and the verbs speak only of the pack in play', () => {
  const { wording, verbs, tagline } = gameWith(seaside);
  const text = [
    tagline,
    wording.primer,
    ...wording.topics.map((topic) => topic.text),
    ...verbs.map(({ summary }) => summary),
  ]
    .map((each) => word(each))
    .join('\n');
  expect(text).toContain('Zeds come down three roads');
  expect(text).toContain('on turn 5 to 8');
  expect(text).toContain('Once a game, Skipper rallies');
  expect(text).not.toMatch(/Farmingdale|Hunt|Okafor|Seaver|Forest|the Farm|the Mine/);
});

test('the Raiders and the VIPs come once, however many cards call them', () => {
  const game = gameWith(seaside);
  const games = Array.from({ length: 10 }, (_, seed) => playedOut(game, 'standard', seed).events);
  const skipped = games.flat().flatMap((event) => (event.kind === 'skipped' ? [event.effect.act?.kind] : []));
  expect(skipped).toEqual(expect.arrayContaining(['raiders', 'vips']));
  for (const events of games)
    expect(events.filter(({ news }) => news === 'appeared').length).toBeLessThanOrEqual(1);
});

describe('a scenario', () => {
  const game = gameWith(seaside);

  test('starts from its position, with orders before the first Event', () => {
    const { state } = begin(game, 'last-stand', 1);
    expect(game.waiting(state)).toEqual([{ seat: 0, question: 'actions' }]);
    expect(state.position).toMatchObject({
      units: [
        { id: 'nan', at: 'p1', hits: 0, released: true },
        { id: 'anglers', at: 'd3', hits: 1, released: false },
      ],
      foes: [{ id: 'sailors', at: 'p3', hits: 2, traits: ['smart'] }],
      folk: [{ id: 'p2', at: 'p1', fleeing: true }, { fleeing: false }, { fleeing: false }],
      reserve: ['skipper'],
      cup: ['bathers', 'trippers', 'surfers'],
      held: ['rope'],
      supplies: 4,
      ammo: 0,
      actions: 3,
    });
    expect(state.fateDeck.faceDown).toEqual(['gulls']);
  });

  test('is won when its last turn is over, and scored by its own points', () => {
    const { state } = playedOut(game, 'last-stand', 1);
    expect(state.position.events.slice(2)).toEqual(['lifeboat']);
    expect(game.outcome(state)).toEqual({ winners: [0], score: 120 });
  });

  test('may set the whole Event deck', () => {
    const scripted = gameWith((draft) => {
      seaside(draft);
      draft.scenarios['last-stand'].start.events = ['calm', 'yacht'];
    });
    expect(begin(scripted, 'last-stand', 5).state.eventDeck.faceDown).toEqual(['lifeboat', 'yacht', 'calm']);
  });
});

const scenario = (start: object, more = {}) => ({
  drill: { name: { en: 'Drill' }, summary: { en: 'A drill.' }, players: { min: 1, max: 1 }, start, ...more },
});
const research = (by: number) => ({ kind: 'change', stock: 'research', by });

test.each<[string, RegExp, (draft) => unknown]>([
  ['roads.forest.landmark', /not a place on this road/, (draft) => (draft.roads.forest.landmark = 'm5')],
  ['roads.forest', /"village"/, (draft) => delete draft.places.f5],
  ['roads.forest', /"f1"/, (draft) => delete draft.places.f1],
  ['places.x2', /No road has/, (draft) => (draft.places.x2 = draft.places.f4)],
  ['places.f8', /is a Start/, (draft) => (draft.places.f8 = draft.places.f4)],
  ['places.f2.ground', /Only space 1/, (draft) => (draft.places.f2 = draft.places.f1)],
  ['zeds.hunt', /in heroes too/, (draft) => (draft.zeds.hunt = draft.zeds.choir)],
  ['zeds.raiders', /game itself/, (draft) => (draft.zeds.raiders = draft.zeds.choir)],
  ['zeds.commuters.name', /"short"/, (draft) => delete draft.zeds.commuters.short],
  ['heroes.gus.strength', /full strength first/, (draft) => (draft.heroes.gus.strength = [1, 3])],
  ['heroes.gus.abilities.3', /Only one Hero/, (draft) => draft.heroes.gus.abilities.push('tough')],
  ['heroes.gus.abilities.3', /without "science"/, (draft) => draft.heroes.gus.abilities.push('surgeon')],
  ['civilians', /5 villages/, (draft) => (draft.civilians = {})],
  ['zeds', /4 roads/, (draft) => (draft.zeds = {})],
  [
    'difficulties.easy.heroes',
    /only 5/,
    (draft) => ['gus', 'doc', 'mayor'].map((id) => delete draft.heroes[id]),
  ],
  ['stacks', /take 39 .* there are 38/, (draft) => delete draft.events.fog],
  ['events', /Exactly one/, (draft) => delete draft.events.guard],
  ['events.guard', /never end/, (draft) => (draft.events.guard.effects = [])],
  ['events.fog.moves.0', /not a road/, (draft) => (draft.events.fog.moves = ['river'])],
  ['events.fog.moves', /twice at most/, (draft) => draft.events.fog.moves.push('suburbs')],
  ['events.fog.effects.0', /on a road/, (draft) => (draft.events.fog.effects = [{ kind: 'advance' }])],
  [
    'events.harvest.effects.0.at',
    /not a named place/,
    (draft) => (draft.events.harvest.effects[0].at = 'f3'),
  ],
  ['vips.rest', /different name/, (draft) => (draft.vips = { rest: draft.vips.gatherer })],
  ['fate.well.where', /not a road/, (draft) => (draft.fate.well.where = 'every')],
  ['fate.well.effects.0', /cannot draw/, (draft) => (draft.fate.well.effects = draft.events.ditch.effects)],
  ['fate.well', /raise and lower/, (draft) => (draft.fate.well.effects = [research(-1), research(1)])],
  ['fate.screening.effects', /never happen/, (draft) => (draft.fate.screening.effects = [research(1)])],
  ['fate', /run out/, (draft) => (draft.fate = { hose: draft.fate.hose })],
  ['melee.0', /for ever/, (draft) => (draft.melee[0] = '0/0* 0/5* 0/4* 0/4* 0/3* 1/3* 2/2')],
  ['victories', /no "from"/, (draft) => delete draft.victories['one-lorry']],
  ['scenarios.drill.lastTurn', /turn 41/, (draft) => (draft.scenarios = scenario({}, { lastTurn: 41 }))],
  [
    'scenarios.drill.start.units.hunt.at',
    /not a space/,
    (draft) => (draft.scenarios = scenario({ units: { hunt: { at: 'f8' } } })),
  ],
  [
    'scenarios.drill.start.units.hunt.hits',
    /put it out/,
    (draft) => (draft.scenarios = scenario({ units: { hunt: { at: 'f1', hits: 2 } } })),
  ],
  [
    'scenarios.drill.start.foes.choir.at',
    /holds a unit/,
    (draft) => (draft.scenarios = scenario({ foes: { choir: { at: 'f5' } } })),
  ],
  [
    'scenarios.drill.start.held.0',
    /can be held/,
    (draft) => (draft.scenarios = scenario({ held: ['well'] })),
  ],
])('a fault at %s says %s, and nothing else is blamed', (path, cause, change) => {
  expect(ruleset.faults(edited(change)).map((fault) => [fault.path.join('.'), fault.message])).toEqual([
    [path, expect.stringMatching(cause)],
  ]);
});
