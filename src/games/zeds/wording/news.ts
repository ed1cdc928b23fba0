import { sumOf, type Importance, type Names, type News } from '../../../engine/index.ts';
import type { ActionTaken, Event, FolkNews, Notice, PlaceNews, UnitNews } from '../events.ts';
import { t } from '../locales/index.ts';
import { eventCard, fateCard } from '../pack/cards.ts';
import type { Pack } from '../pack/index.ts';
import { space, type SpaceId } from '../pack/map.ts';
import { meleeResult, rowOf } from '../pack/tables.ts';
import { isHero } from '../rules/pieces.ts';
import { effectsText } from './cards.ts';
import { cardTitle, codeOf, findText, holders, nameOf, shortOf, traitWords } from './names.ts';
import { narrate } from './story.ts';

type Of<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

/** What is not in these tables is left to the log. */
const UNIT_NEWS: Partial<Record<UnitNews, Importance>> = {
  killed: 'critical',
  hospitalised: 'critical',
  reduced: 'notable',
  joined: 'serious',
  delivered: 'serious',
  hungry: 'notable',
  hurt: 'minor',
  patched: 'minor',
  replenished: 'minor',
  discharged: 'notable',
  restored: 'minor',
};
const FOLK_NEWS: Partial<Record<FolkNews, Importance>> = {
  eaten: 'serious',
  lost: 'serious',
  appeared: 'notable',
};
const PLACE_NEWS: Partial<Record<PlaceNews, Importance>> = {
  chaos: 'notable',
  component: 'serious',
  calmed: 'minor',
  fortified: 'minor',
  unbarricaded: 'minor',
};
const NOTICES: Partial<Record<Notice, Importance>> = {
  won: 'critical',
  lost: 'critical',
  'super-weapon-lost': 'serious',
  'antidote-lost': 'serious',
  'component-lost': 'serious',
};

const line = (importance: Importance, text: string): News[] => [{ text, importance }];

/** A blow ranks with the kill that it makes, so that the one is not told without the other. */
function weightOfBlow(at: SpaceId, events: readonly Event[], otherwise: Importance): Importance {
  const kills = events.some((event) => event.kind === 'foe' && event.news === 'destroyed' && event.at === at);
  return kills ? 'serious' : otherwise;
}

function actionsIn(events: readonly Event[]): ActionTaken[] {
  return events.flatMap((event) => (event.kind === 'action' ? [event.action] : []));
}

/** All the Actions of a kind are told in one line, at the first of them. */
function actionNews(pack: Pack, action: ActionTaken, events: readonly Event[], names: Names): News[] {
  const all = actionsIn(events);
  const player = names(0);
  switch (action.kind) {
    case 'moved': {
      const ends = new Map(
        all.flatMap((each) => (each.kind === 'moved' ? [[each.unit, each.to] as const] : [])),
      );
      const and = [...ends]
        .slice(-3)
        .map(([unit, to]) => t('news-moved.one', { unit: shortOf(pack, unit), space: codeOf(pack, to) }));
      return line('notable', t('news-moved', { player, moves: { and } }));
    }
    case 'fired': {
      const shots = all.flatMap((each) => (each.kind === 'fired' && each.at === action.at ? [each] : []));
      const hits = sumOf(shots, (shot) => shot.hits);
      // Shots that stand alone are the result of a tap, which the next turn's news must not crowd out.
      const alone = all.every((each) => each.kind === 'ended' || shots.some((shot) => shot === each));
      return line(
        weightOfBlow(action.at, events, alone ? 'serious' : 'notable'),
        t('news-fired', { player, shots: shots.length, space: codeOf(pack, action.at), hits }),
      );
    }
    case 'foraged': {
      const finds = events.flatMap((event) => (event.kind === 'found' ? [event.find] : []));
      if (finds.length === 0 && !action.empty)
        return line('notable', t('news-foraged.undecided', { player }));
      return foundNews(events, names);
    }
    case 'researched':
    case 'healed': {
      const successes = sumOf(all, (each) => (each.kind === action.kind ? each.successes : 0));
      return line('notable', t(`news-${action.kind}`, { player, successes }));
    }
    case 'built':
      return line('notable', t('news-built', { player, space: codeOf(pack, action.at) }));
    case 'led':
      return line('minor', t('news-led', { player, space: codeOf(pack, action.to) }));
    case 'charged':
    case 'ended':
    case 'trial':
      return [];
    default:
      return line('notable', narrate(pack, { kind: 'action', action }, names));
  }
}

function foundNews(events: readonly Event[], names: Names): News[] {
  const total = (stock: 'supplies' | 'ammo'): number =>
    sumOf(events, (event) => (event.kind === 'found' ? event.find[stock] : 0));
  const find = findText({ supplies: total('supplies'), ammo: total('ammo') });
  return line('notable', t('news-foraged', { player: names(0), find }));
}

/** A fight is told by the roll that stood. */
function fightNews(pack: Pack, fight: Of<'melee'>, later: readonly Event[]): News[] {
  const { unit, at, odds } = fight;
  if (unit === 'raiders')
    return line(weightOfBlow(at, later, 'minor'), t('news-brawl', { space: codeOf(pack, at) }));
  const next = later.find(({ kind }) => kind === 'rerolled' || kind === 'melee');
  const { won, dealt } = meleeResult(
    pack,
    odds.column,
    rowOf(next?.kind === 'rerolled' ? next.dice : fight.dice),
  );
  const values = {
    unit: shortOf(pack, unit),
    hero: isHero(pack, { id: unit, hits: 0 }),
    space: codeOf(pack, at),
    hits: dealt,
  };
  return line(
    won && !fight.attacking ? weightOfBlow(at, later, 'notable') : 'serious',
    t(won ? 'news-won' : 'news-beaten', values),
  );
}

/** Where the nearest of the Zeds that advanced on each road ended up. */
function advanceNews(pack: Pack, events: readonly Event[]): News[] {
  const ends = new Map<string, SpaceId>();
  for (const event of events) {
    if (event.kind === 'advanced') for (const { id, to } of event.strides) ends.set(id, to);
    if (event.kind === 'repelled') for (const { id } of event.strides) ends.delete(id);
    if (event.kind === 'foe' && event.news === 'destroyed') ends.delete(event.id);
  }
  ends.delete('raiders');
  const nearest = [...ends.values()].sort((a, b) => space(pack, a).step - space(pack, b).step);
  const leads = nearest.filter((at) =>
    pack.roads.some((road) => nearest.find((each) => space(pack, each).road === road) === at),
  );
  const [first] = leads;
  if (!first) return [];
  const and = [...new Set(leads)].map((at) => codeOf(pack, at));
  return line(space(pack, first).step <= 2 ? 'serious' : 'notable', t('news-advanced', { spaces: { and } }));
}

/** A card that strikes at once is told by its first effect, as any other makes news of its own. */
function fateNews(pack: Pack, card: string): News[] {
  const { timing, effects } = fateCard(pack, card);
  const title = cardTitle(pack, card);
  if (timing === 'now')
    return line('minor', t('news-fate', { title, rule: effectsText(pack, effects.slice(0, 1)) }));
  const rule = timing === 'actions' ? effectsText(pack, effects) : t(`news-use-${timing}`);
  return line('notable', t('news-fate.kept', { title, rule }));
}

function newsOf(pack: Pack, event: Event, index: number, events: readonly Event[], names: Names): News[] {
  const asTold = (importance: Importance | undefined): News[] =>
    importance ? line(importance, narrate(pack, event, names)) : [];
  switch (event.kind) {
    case 'action':
      return actionNews(pack, event.action, events, names);
    case 'found':
      return foundNews(events, names);
    case 'heroes':
    case 'looted':
      return asTold('serious');
    case 'stocked':
      return line('notable', t('news-stocked', { town: pack.town }));
    case 'turn':
      return eventCard(pack, event.card).actions === 0 && eventCard(pack, event.card).moves.length > 0
        ? line('notable', t('news-frenzy', { turn: event.turn, title: cardTitle(pack, event.card) }))
        : [];
    case 'changed':
      return asTold(event.by === 0 ? undefined : 'minor');
    case 'outbreak':
      return line('serious', t('news-outbreak'));
    case 'fate':
      return fateNews(pack, event.card);
    case 'rescued':
      return event.at
        ? line(
            'critical',
            t('news-rescued.breach', { title: cardTitle(pack, event.card), space: codeOf(pack, event.at) }),
          )
        : line('serious', t('news-rescued', { title: cardTitle(pack, event.card) }));
    case 'advanced':
      return advanceNews(pack, events);
    case 'decoy':
      return event.held ? line('notable', t('news-decoy', { hero: holders(pack, 'decoy') })) : [];
    case 'melee':
      return fightNews(pack, event, events.slice(index + 1));
    case 'rerolled':
      return events.slice(0, index).some(({ kind }) => kind === 'melee') ? [] : asTold('serious');
    case 'stench':
      return event.hits > 0
        ? line('notable', t('news-stench', { unit: shortOf(pack, event.unit), hits: event.hits }))
        : [];
    case 'struck':
      return asTold(weightOfBlow(event.at, events, 'notable'));
    case 'mutated':
      return line(
        'notable',
        t('news-mutated', { space: codeOf(pack, event.at), trait: traitWords(pack, event.trait).name }),
      );
    case 'unit':
      return asTold(UNIT_NEWS[event.news]);
    case 'foe':
      if (event.news !== 'placed') return asTold(event.news === 'destroyed' ? 'serious' : 'minor');
      if (space(pack, event.at).ground === 'start' && event.id !== 'raiders') return asTold('routine');
      return line(
        'serious',
        t('news-placed', { foe: nameOf(pack, event.id, '.opening'), space: codeOf(pack, event.at) }),
      );
    case 'folk':
      if (event.news === 'arrived') return line('minor', t('news-arrived'));
      if (event.news === 'fled') return line('minor', t('news-fled', { space: codeOf(pack, event.at) }));
      return asTold(FOLK_NEWS[event.news]);
    case 'place':
      return asTold(PLACE_NEWS[event.news]);
    case 'notice':
      if (event.news === 'super-weapon' || event.news === 'antidote')
        return line('serious', t(`news-${event.news}`));
      return asTold(NOTICES[event.news]);
    case 'chose':
    case 'ate':
    case 'rolled':
    case 'fated':
    case 'skipped':
    case 'repelled':
    case 'tough':
      return [];
  }
}

/** Events that fold into one line give the same words, and are told once. A move with no other news is told itself. */
export function news(pack: Pack, events: readonly Event[], names: Names): News[] {
  const all = events.flatMap((event, index) => newsOf(pack, event, index, events, names));
  const told = [...new Map(all.map((each) => [each.text, each])).values()];
  const [first] = events;
  return told.length === 0 && first ? line('routine', narrate(pack, first, names)) : told;
}
