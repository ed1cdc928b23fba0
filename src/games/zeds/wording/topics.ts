import { at, type Text, type Topic, type Value } from '../../../engine/index.ts';
import type { Catalogued } from '../catalogued.ts';
import { message, type Ids } from '../locales/index.ts';
import { anyCard, type EventCard, type FateCard } from '../pack/cards.ts';
import { counterOf, heroOf, TRAITS, type HeroId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { isPlace, roadOf } from '../pack/map.ts';
import {
  bestFirst,
  DIFFICULTY_IDS,
  findsOn,
  FORAGE_GROUNDS,
  ROWS,
  SCORED,
  type Epilogue,
} from '../pack/tables.ts';
import { effectsText, eventRows, eventRule, fateRule, whereText } from './cards.ts';
import { joined } from './joins.ts';
import {
  abilityWords,
  cardWords,
  codeOf,
  findText,
  nameOf,
  placeOf,
  shortOf,
  signed,
  traitWords,
} from './names.ts';
import { roadCount } from './setting.ts';

/** A fighting table's rows, each led by its totals of two dice. */
function grid(rows: readonly string[]): string {
  return ROWS.map(({ from }, row) => {
    const to = (ROWS[row + 1]?.from ?? 13) - 1;
    return (to > from ? `${from}-${to}` : String(from)).padEnd(6) + at(rows, row);
  }).join('\n');
}

function sidesOf(pack: Pack, id: string): string {
  return `${counterOf(pack, id).full}/${counterOf(pack, id).reduced}`;
}

function strengths(pack: Pack, ids: readonly string[]): Value {
  return {
    commas: ids.map((id) =>
      message('rules-strengths', { name: shortOf(pack, id), strengths: sidesOf(pack, id) }),
    ),
  };
}

function byLevel(rolls: readonly number[]): string {
  return rolls.map((need, level) => `${level}: ${need}+`).join(' · ');
}

function grades(epilogues: Readonly<Record<string, Epilogue>>): Value {
  const commas = bestFirst(epilogues).map(({ name: title, from }) =>
    from === undefined ? message('rules-grade.lowest', { title }) : message('rules-grade', { title, from }),
  );
  return { commas };
}

function mapFigures(pack: Pack): Ids['topic-map.text'][0] {
  const roads = pack.roads.map((road) => {
    const { name, spaces, start } = roadOf(pack, road);
    const places = spaces.filter((code) => isPlace(pack, code)).map((id) => placeOf(pack, id, '.label'));
    return message('rules-entry', {
      name,
      text: { commas: [...places, message('rules-start', { space: codeOf(pack, start) })] },
    });
  });
  return {
    count: roadCount(pack, '.opening'),
    roads: joined('lines', roads),
    landmarks: { and: pack.roads.map((road) => placeOf(pack, roadOf(pack, road).site)) },
  };
}

function traitLines(pack: Pack): Text {
  return joined(
    'lines',
    TRAITS.map((trait) => message('rules-trait', traitWords(pack, trait))),
  );
}

function forageLines(pack: Pack): Text {
  const grounds = FORAGE_GROUNDS.flatMap((ground) => {
    const faces = findsOn(pack, ground)?.map((find, index) =>
      message('rules-find', { face: index + 1, find: findText(find) }),
    );
    return faces
      ? [message('rules-entry', { name: message('rules-ground', { ground }), text: joined('labels', faces) })]
      : [];
  });
  return joined('lines', grounds);
}

function pointLines(pack: Pack): Text {
  const points = SCORED.filter((what) => pack.points[what] !== 0).map((what) =>
    message('rules-points', { points: signed(pack.points[what]), what: message(`scored-${what}`) }),
  );
  return joined('lines', points);
}

function difficultyLines(pack: Pack): Text {
  const levels = DIFFICULTY_IDS.map((level) => {
    const handicap = pack.difficulties[level];
    return message('rules-difficulty', { level, ...handicap, stocked: handicap.stores > 0 });
  });
  return joined('lines', levels);
}

type RuleId = Exclude<Catalogued<'topic-', '.text'>, 'hero' | 'event' | 'fate'>;

function rule<Id extends RuleId>(id: Id, ...values: Ids[`topic-${Id}.text`]): Topic {
  return {
    id,
    title: message<`topic-${RuleId}`>(`topic-${id}`),
    text: message(`topic-${id}.text`, ...values),
  };
}

export function heroTopic(pack: Pack, id: HeroId): Topic {
  const { full, reduced, steps, abilities } = counterOf(pack, id);
  const rules = abilities
    .map((ability) => abilityWords(pack, heroOf(pack, id), ability))
    .map(({ name, rule: text }) => message('rules-entry', { name, text }));
  return {
    id: `hero-${id}`,
    title: message('topic-hero', { name: nameOf(pack, id) }),
    text: message('topic-hero.text', {
      role: heroOf(pack, id).role,
      full,
      reduced,
      woundable: steps > 1,
      abilities: joined('lines', rules),
    }),
  };
}

export function eventTopic(pack: Pack, card: EventCard): Topic {
  const { title, story } = cardWords(card);
  const rows = eventRows(pack, card).map((text) => message('rules-item', { text }));
  return {
    id: `event-${card.id}`,
    title: message('topic-event', { number: card.number, title }),
    text: message('topic-event.text', { story, rule: eventRule(pack, card), rows: joined('lines', rows) }),
  };
}

export function fateTopic(pack: Pack, card: FateCard): Topic {
  const { title, story } = cardWords(card);
  return {
    id: `fate-${card.id}`,
    title: message('topic-fate', { title }),
    text: message('topic-fate.text', {
      story,
      where: whereText(pack, card.where),
      rule: fateRule(pack, card),
    }),
  };
}

export function topics(pack: Pack): readonly Topic[] {
  return [
    rule('turn'),
    rule('map', mapFigures(pack)),
    rule('picture', { roads: roadCount(pack) }),
    rule('buttons'),
    rule('moving'),
    rule('fighting', { rows: grid(pack.melee) }),
    rule('firing', { rows: grid(pack.gunfire.map((row) => row.join(' '))) }),
    rule('units', { civilians: strengths(pack, pack.civilianIds), zeds: strengths(pack, pack.zedIds) }),
    rule('zeds', { traits: traitLines(pack) }),
    rule('chaos'),
    rule('infection'),
    rule('refugees', { gifts: effectsText(pack, anyCard(pack, 'vips').effects) }),
    rule('foraging', { grounds: forageLines(pack) }),
    rule('research', { research: byLevel(pack.researchRolls), healing: byLevel(pack.healingRolls) }),
    rule('raiders', { strength: sidesOf(pack, 'raiders') }),
    rule('epilogues', {
      points: pointLines(pack),
      victories: grades(pack.victories),
      defeats: grades(pack.defeats),
    }),
    rule('pace'),
    rule('difficulty', { levels: difficultyLines(pack) }),
    ...pack.heroIds.map((id) => heroTopic(pack, id)),
    ...[...pack.events.values()].map((card) => eventTopic(pack, card)),
    ...[...pack.fates.values()].map((card) => fateTopic(pack, card)),
  ];
}
