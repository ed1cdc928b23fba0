import { at, CHALLENGE, dial, pick, shuffled, type Brief, type Challenge } from '../../engine/index.ts';
import { message } from './locales/index.ts';
import type { Components } from './pack/index.ts';

const MISSION = 'dash';
const CAST = 2;
/** Hurt, and running for their lives. */
const CONDITION = { health: 2, stamina: 8 };
const LAST_ROUND = 4;
const POINTS = { escapees: 50, roundsLeft: 5, health: 10, buildings: 2 };

/** Long strides and few rounds, so that the city is crossed in a few taps. */
const TRACK = { last: LAST_ROUND, level: 1, stamina: 3, marks: [{ round: 3, level: 1 }] };

function missionOf(
  { missions, characters, items }: Components,
  brief: Brief,
): Components['missions'][string] {
  const { heading, random } = brief;
  const cast = shuffled(random, Object.keys(characters)).slice(0, CAST);
  const weapons = Object.entries(items).flatMap(([id, { use }]) =>
    use.kind === 'weapon' && use.dry === 0 ? id : [],
  );
  const gear = [pick(random, weapons)];
  return {
    ...at(Object.values(missions), 0),
    cast,
    players: heading.players,
    gear: Object.fromEntries(cast.map((character) => [character, gear])),
    anyoneFlies: true,
  };
}

function fleeing(characters: Components['characters']): Components['characters'] {
  return Object.fromEntries(Object.entries(characters).map(([id, one]) => [id, { ...one, ...CONDITION }]));
}

function guarded({ heliport, pier, bridge }: Components['exits'], brief: Brief): Components['exits'] {
  const posted = <Exit extends { guards: number[] }>(exit: Exit): Exit => ({
    ...exit,
    guards: exit.guards.with(0, dial(brief, 0, 3)),
  });
  return { heliport: posted(heliport), pier: posted(pier), bridge: posted(bridge) };
}

/** Alone and hurt in a new city, as one of two characters. */
export const challenge: Challenge<Components> = {
  name: message('challenge'),
  summary: message('challenge.summary'),
  scoring: message('challenge.scoring', POINTS),
  emoji: '🏙️',
  players: 1,
  options: { map: 'random', length: 'short' },
  baselines: ['random', 'runner', 'sailor', 'flier', 'brawler'],
  draft(components, brief) {
    const start = { mission: MISSION, round: 0, figures: [], zombies: [], opened: [], faceUp: {} };
    return {
      ...components,
      characters: fleeing(components.characters),
      exits: guarded(components.exits, brief),
      tracks: { ...components.tracks, short: TRACK },
      missions: { ...components.missions, [MISSION]: missionOf(components, brief) },
      scenarios: { [CHALLENGE]: { ...brief.heading, start, lastTurn: LAST_ROUND, score: POINTS } },
    };
  },
};
