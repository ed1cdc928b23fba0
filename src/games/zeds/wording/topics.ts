import { at, type Topic, type Value } from '../../../engine/index.ts';
import type { Catalogued } from '../catalogued.ts';
import { EVENT_CARDS, type EventCard } from '../components/cards.ts';
import { CIVILIAN_IDS, COUNTERS, TRAITS, ZED_IDS, type FoeId, type UnitId } from '../components/counters.ts';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../components/difficulty.ts';
import { DEFEATS, VICTORIES, type Epilogue } from '../components/epilogues.ts';
import { FATE_CARDS, type FateCard } from '../components/fate.ts';
import { HERO_IDS, HEROES, type HeroId } from '../components/heroes.ts';
import { isPlace, ROADS, SITES, spacesOf } from '../components/map.ts';
import {
  FORAGE,
  GUNFIRE_ROWS,
  HEALING_ROLLS,
  MELEE_ROWS,
  RESEARCH_ROLLS,
  ROWS,
} from '../components/tables.ts';
import { message, type Ids } from '../locales/index.ts';
import { POINTS } from '../rules/ending.ts';
import { eventRows, eventRule, fateRule, whereText } from './cards.ts';
import { joined } from './joins.ts';
import {
  abilityWords,
  cardWords,
  findText,
  nameOf,
  placeOf,
  roadName,
  shortOf,
  signed,
  traitWords,
} from './names.ts';

/** A fighting table's rows, each led by its totals of two dice. */
function grid(rows: readonly string[]): string {
  return ROWS.map(({ from }, row) => {
    const to = (ROWS[row + 1]?.from ?? 13) - 1;
    return (to > from ? `${from}-${to}` : String(from)).padEnd(6) + at(rows, row);
  }).join('\n');
}

function strengths(ids: readonly (UnitId | FoeId)[]): Value {
  return {
    commas: ids.map((id) =>
      message('rules-strengths', { name: shortOf(id), strengths: COUNTERS[id].strength.join('/') }),
    ),
  };
}

function byLevel(rolls: readonly number[]): string {
  return rolls.map((need, level) => `${level}: ${need}+`).join(' · ');
}

function grades(epilogues: readonly Epilogue[]): Value {
  const commas = epilogues.map(({ id, from }) => {
    const title = message(`epilogue-${id}`);
    return Number.isFinite(from)
      ? message('rules-grade', { title, from })
      : message('rules-grade.lowest', { title });
  });
  return { commas };
}

const roads = ROADS.map((road) =>
  message('rules-entry', {
    name: roadName(road),
    text: {
      commas: spacesOf(road)
        .filter(isPlace)
        .map((id) => placeOf(id, '.label')),
    },
  }),
);

const traits = TRAITS.map((trait) => message('rules-trait', traitWords(trait)));

const grounds = Object.entries(FORAGE).map(([ground, finds]) => {
  const faces = finds.map((find, index) => message('rules-find', { face: index + 1, find: findText(find) }));
  return message('rules-entry', { name: message('rules-ground', { ground }), text: joined('labels', faces) });
});

const points = (['units', 'camp', 'folk', 'antidote', 'stores', 'chaos', 'short'] as const).map((what) =>
  message('rules-points', { points: signed(POINTS[what]), what: message(`scored-${what}`) }),
);

const levels = DIFFICULTY_IDS.map((level) =>
  message('rules-difficulty', { level, ...DIFFICULTIES[level], stocked: DIFFICULTIES[level].stores > 0 }),
);

type RuleId = Exclude<Catalogued<'topic-', '.text'>, 'hero' | 'event' | 'fate'>;

function rule<Id extends RuleId>(id: Id, ...values: Ids[`topic-${Id}.text`]): Topic {
  return {
    id,
    title: message<`topic-${RuleId}`>(`topic-${id}`),
    text: message(`topic-${id}.text`, ...values),
  };
}

function heroTopic(id: HeroId): Topic {
  const {
    strength: [full, reduced],
    steps,
    abilities,
  } = HEROES[id];
  const rules = abilities
    .map(abilityWords)
    .map(({ name, rule: text }) => message('rules-entry', { name, text }));
  return {
    id: `hero-${id}`,
    title: message('topic-hero', { name: nameOf(id) }),
    text: message('topic-hero.text', {
      role: message(`hero-${id}`),
      full,
      reduced,
      woundable: steps > 1,
      abilities: joined('lines', rules),
    }),
  };
}

function eventTopic(card: EventCard): Topic {
  const { title, story } = cardWords(card);
  const rows = eventRows(card).map((text) => message('rules-item', { text }));
  return {
    id: `event-${card.id}`,
    title: message('topic-event', { number: card.number, title }),
    text: message('topic-event.text', { story, rule: eventRule(card), rows: joined('lines', rows) }),
  };
}

function fateTopic(card: FateCard): Topic {
  const { title, story } = cardWords(card);
  return {
    id: `fate-${card.id}`,
    title: message('topic-fate', { title }),
    text: message('topic-fate.text', { story, where: whereText(card.where), rule: fateRule(card) }),
  };
}

export const topics: readonly Topic[] = [
  rule('turn'),
  rule('map', {
    roads: joined('lines', roads),
    landmarks: { and: ROADS.map((road) => placeOf(SITES[road])) },
  }),
  rule('picture'),
  rule('buttons'),
  rule('moving'),
  rule('fighting', { rows: grid(MELEE_ROWS) }),
  rule('firing', { rows: grid(GUNFIRE_ROWS.map((row) => row.join(' '))) }),
  rule('units', { civilians: strengths(CIVILIAN_IDS), zeds: strengths(ZED_IDS) }),
  rule('zeds', { traits: joined('lines', traits) }),
  rule('chaos'),
  rule('infection'),
  rule('refugees'),
  rule('foraging', { grounds: joined('lines', grounds) }),
  rule('research', { research: byLevel(RESEARCH_ROLLS), healing: byLevel(HEALING_ROLLS) }),
  rule('raiders', { strength: COUNTERS.raiders.strength.join('/') }),
  rule('epilogues', {
    points: joined('lines', points),
    victories: grades(VICTORIES),
    defeats: grades(DEFEATS),
  }),
  rule('difficulty', { levels: joined('lines', levels) }),
  ...HERO_IDS.map(heroTopic),
  ...EVENT_CARDS.map(eventTopic),
  ...FATE_CARDS.map(fateTopic),
];
