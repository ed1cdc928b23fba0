import { at, CHALLENGE, dial, pick, shuffled, type Brief, type Challenge } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import { heroOf, type Ability } from './pack/counters.ts';
import { packOf, type Components, type Pack } from './pack/index.ts';
import { roadOf } from './pack/map.ts';
import type { Start } from './pack/sieges.ts';

const TURNS = 8;
const HEROES = 3;
/** A card that would give `generous` Actions gives `most`, any other gives one, and no Hero gives more. */
const ACTIONS = { most: 2, generous: 4 };
const FREE_ACTIONS: readonly Ability[] = ['initiative', 'leadership'];
const POINTS = { won: 50, turns: 1, kills: 4, units: 1 };

/** Spaces from the Town Centre. The Zeds start beyond the town's gates, which are at 1. */
const FRONT = { nearest: 3, furthest: 6 };

function defenders(pack: Pack, { random }: Brief): Start['units'] {
  const gates = pack.roads.map((road) => at(roadOf(pack, road).spaces, 0));
  const civilians = shuffled(random, pack.civilianIds).slice(0, gates.length);
  const heroes = shuffled(random, pack.heroIds)
    .filter((id) => !heroOf(pack, id).abilities.some((ability) => FREE_ACTIONS.includes(ability)))
    .slice(0, HEROES);
  return Object.fromEntries([
    ...heroes.map((id) => [id, { at: 'centre', hits: 0, home: false }] as const),
    ...civilians.map(
      (id, index) => [id, { at: at(gates, index), hits: random.below(3), home: false }] as const,
    ),
  ]);
}

/** At least one on each road, and each in a space of its own. */
function besiegers(pack: Pack, brief: Brief): Start['foes'] {
  const { random } = brief;
  const fronts = pack.roads.map((road) =>
    roadOf(pack, road)
      .spaces.slice(FRONT.nearest - 1, FRONT.furthest)
      .filter((code) => !pack.villages.includes(code)),
  );
  const leaders = fronts.map((front) => pick(random, front));
  const free = fronts.flat().filter((code) => !leaders.includes(code));
  const places = [...leaders, ...shuffled(random, free).slice(0, dial(brief, 0, 1))];
  const zeds = shuffled(random, pack.zedIds).slice(0, places.length);
  return Object.fromEntries(zeds.map((id, index) => [id, { at: at(places, index), hits: 0, traits: [] }]));
}

function wearied(events: Components['events']): Components['events'] {
  return Object.fromEntries(
    Object.entries(events).map(([id, card]) => [
      id,
      { ...card, actions: Math.min(card.actions, card.actions < ACTIONS.generous ? 1 : ACTIONS.most) },
    ]),
  );
}

/** The end of a siege: the defenders are worn out, and the Zeds are at the gates. */
export const challenge: Challenge<Components> = {
  name: message('challenge'),
  summary: message('challenge.summary', { turn: TURNS + 1 }),
  scoring: message('challenge.scoring', POINTS),
  emoji: '🚧',
  players: 1,
  options: {},
  delegates: true,
  baselines: ['random', 'trigger-happy'],
  draft(components, brief) {
    const pack = packOf(components, CHALLENGE);
    const { random } = brief;
    const start: Start = {
      units: defenders(pack, brief),
      actions: ACTIONS.most,
      foes: besiegers(pack, brief),
      refugees: {},
      chaos: [],
      barricades: [],
      held: [],
      supplies: 4 + random.below(5),
      ammo: dial(brief, 8, 2),
      infection: random.below(5),
      research: 0,
    };
    const scenario = { ...brief.heading, start, lastTurn: TURNS, score: POINTS };
    return { ...components, events: wearied(components.events), scenarios: { [CHALLENGE]: scenario } };
  },
};
