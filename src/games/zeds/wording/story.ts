import { sumOf, word, type Names, type Value } from '../../../engine/index.ts';
import { eventCard, fateCard } from '../components/cards.ts';
import { COUNTERS, type UnitId } from '../components/counters.ts';
import { NATIONAL_GUARD } from '../components/events-special.ts';
import { SPEECH_ACTIONS, TRIAL_INFECTION } from '../components/heroes.ts';
import { SITES } from '../components/map.ts';
import { meleeResult, OUTBREAK_RELIEF, rowOf } from '../components/tables.ts';
import type { ActionTaken, Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { barricadeCost } from '../rules/actions/work.ts';
import { isHero } from '../rules/pieces.ts';
import type { Stride } from '../state.ts';
import { changeText, effectsText, effectText, fateRule } from './cards.ts';
import { sentences } from './joins.ts';
import {
  cardTitle,
  cardWords,
  codeOf,
  findText,
  folkName,
  nameOf,
  placeOf,
  roadName,
  traitWords,
} from './names.ts';
import { gunfireWorking, meleeWorking } from './odds.ts';
import { pickLabel } from './questions.ts';

const added = (dice: readonly number[]): string => `🎲 ${dice.join('+')}`;
const apart = (dice: readonly number[]): string => `🎲 ${dice.join(', ')}`;

function movement(strides: readonly Stride[]): { raiders: boolean; strides: Value } {
  const steps = strides.map(({ from, to }) => `${word(codeOf(from))}→${word(codeOf(to))}`);
  return { raiders: strides.some(({ id }) => id === 'raiders'), strides: { commas: [...new Set(steps)] } };
}

function rollText(column: number, dice: readonly number[], raiders: boolean): string {
  const { dealt, taken, won } = meleeResult(column, rowOf(dice));
  return t('story-roll', { dice: added(dice), raiders, won, hits: dealt, taken });
}

function meleeText(event: Extract<Event, { kind: 'melee' }>): string {
  const { at, unit, foes, attacking, strengths, odds, dice, infection } = event;
  const [ours, theirs] = strengths;
  const { dealt, taken } = meleeResult(odds.column, rowOf(dice));
  const sides = { ours, theirs, raiders: foes.includes('raiders'), place: placeOf(at) };
  return sentences(
    attacking
      ? t('story-attack', { ...sides, unit: nameOf(unit, '.opening') })
      : t('story-defence', { ...sides, unit: nameOf(unit) }),
    unit !== 'raiders' && t('story-odds', { odds: meleeWorking(odds) }),
    rollText(odds.column, dice, unit === 'raiders'),
    t(
      'story-result',
      attacking ? { attacker: taken, defender: dealt } : { attacker: dealt, defender: taken },
    ),
    infection > 0 && t('story-bitten'),
  );
}

function unitActionText(action: Extract<ActionTaken, { unit: UnitId }>, player: string): string {
  const who = { player, unit: nameOf(action.unit) };
  switch (action.kind) {
    case 'moved':
      return t('story-moved', { ...who, place: placeOf(action.to) });
    case 'charged':
      return t('story-charged', { ...who, space: codeOf(action.to) });
    case 'fired': {
      const { at, odds, dice, hits } = action;
      return t('story-fired', {
        ...who,
        space: codeOf(at),
        odds: gunfireWorking(odds),
        dice: added(dice),
        hits,
      });
    }
    case 'built':
      return t('story-built', {
        ...who,
        place: placeOf(action.at),
        cost: barricadeCost({ id: action.unit, hits: 0 }),
      });
    case 'restoring':
      return t('story-restoring', { ...who, place: placeOf(action.at) });
    case 'retrieved':
    case 'aided':
      return t(`story-${action.kind}`, who);
    case 'foraged':
      return t('story-foraged', {
        ...who,
        place: placeOf(action.at),
        dice: apart(action.dice),
        empty: action.empty,
      });
    case 'researched':
    case 'healed': {
      const { cost, need, dice, successes } = action;
      return t(`story-${action.kind}`, { ...who, cost, need, dice: apart(dice), successes });
    }
  }
}

function actionText(action: ActionTaken, player: string): string {
  if ('unit' in action) return unitActionText(action, player);
  switch (action.kind) {
    case 'led':
      return t('story-led', { player, folk: folkName(action.id), place: placeOf(action.to) });
    case 'played':
      return t('story-played', { player, title: cardTitle(action.card) });
    case 'speech':
      return t('story-speech', { player, actions: SPEECH_ACTIONS });
    case 'trial':
      return t('story-trial', { player, infection: TRIAL_INFECTION });
    case 'equipped':
    case 'ended':
      return t(`story-${action.kind}`, { player });
  }
}

function stockedText({ dice, supplies, ammo }: Extract<Event, { kind: 'stocked' }>): string {
  const extra = ammo - sumOf(dice.slice(2), Number);
  return t('story-stocked', {
    supplies: t('supplies', { count: supplies }),
    suppliesDice: added(dice.slice(0, 2)),
    ammo,
    ammoDice: added(dice.slice(2)),
    saved: extra > 0,
    extra,
  });
}

export function narrate(event: Event, names: Names): string {
  switch (event.kind) {
    case 'chose':
      return t('story-chose', { player: names(0), question: event.question, answer: pickLabel(event.pick) });
    case 'action':
      return actionText(event.action, names(0));
    case 'stocked':
      return stockedText(event);
    case 'heroes':
      return t('story-heroes', { heroes: { and: event.ids.map((id) => nameOf(id)) } });
    case 'turn': {
      const card = eventCard(event.card);
      const idle = card.actions === 0 && card.id !== NATIONAL_GUARD.id;
      return t('story-turn', {
        turn: event.turn,
        ...cardWords(card),
        effects: effectsText(card.effects),
        idle,
      });
    }
    case 'changed': {
      const { stock, by, now } = event;
      return by === 0
        ? t('story-unchanged', { stock, now })
        : t('story-changed', { change: changeText(stock, by), now });
    }
    case 'ate':
      return t('story-ate', { left: event.left });
    case 'found':
      return t('story-found', { find: findText(event.find) });
    case 'rolled':
      return t('story-rolled', { dice: apart([event.die]) });
    case 'outbreak':
      return t('story-outbreak', { infection: event.infection, from: event.from, relief: OUTBREAK_RELIEF });
    case 'fated':
      return t('story-fated', { road: roadName(event.road) });
    case 'fate': {
      const card = fateCard(event.card);
      return t('story-fate', { kept: card.timing !== 'now', ...cardWords(card), rule: fateRule(card) });
    }
    case 'rescued':
      return sentences(
        t('story-rescued', cardWords(fateCard(event.card))),
        event.at && t('story-rescued.breach', { space: codeOf(event.at) }),
      );
    case 'skipped': {
      if (event.road && event.effect.kind === 'road' && event.effect.act.kind === 'riot')
        return t('story-skipped.riot', { place: placeOf(SITES[event.road], '.opening') });
      const effect = effectText(event.effect);
      return event.road && event.effect.kind === 'road'
        ? t('story-skipped.road', { road: roadName(event.road), effect })
        : t('story-skipped', { effect });
    }
    case 'advanced':
      return t(event.haste ? `story-advanced.${event.haste}` : 'story-advanced', movement(event.strides));
    case 'repelled':
      return t('story-repelled', movement(event.strides));
    case 'decoy':
      return t('story-decoy', { dice: apart([event.die]), held: event.held });
    case 'melee':
      return meleeText(event);
    case 'rerolled':
      return t('story-rerolled', { roll: rollText(event.column, event.dice, false) });
    case 'tough':
      return t('story-tough', { dice: apart(event.dice), hits: event.saved });
    case 'stench':
      return t('story-stench', {
        unit: nameOf(event.unit),
        space: codeOf(event.at),
        dice: added(event.dice),
        hits: event.hits,
      });
    case 'struck':
      return t('story-struck', { place: placeOf(event.at), hits: event.hits });
    case 'mutated': {
      const { name, rule } = traitWords(event.trait);
      return t('story-mutated', {
        foe: nameOf(event.id, '.opening'),
        space: codeOf(event.at),
        trait: name,
        rule,
      });
    }
    case 'looted':
      return t('story-looted', { find: findText(event) });
    case 'unit': {
      const { news, id, at } = event;
      const values = {
        unit: nameOf(id, '.opening'),
        hero: isHero({ id, hits: 0 }),
        place: placeOf(at),
        strength: COUNTERS[id].strength[1],
      };
      return t(`unit-${news}`, values);
    }
    case 'foe': {
      const { news, id, at } = event;
      return t(`foe-${news}`, {
        foe: nameOf(id, '.opening'),
        place: placeOf(at),
        strength: COUNTERS[id].strength[0],
      });
    }
    case 'folk':
      return t(`folk-${event.news}`, { folk: folkName(event.id, '.opening'), place: placeOf(event.at) });
    case 'place':
      return t(`space-${event.news}`, { place: placeOf(event.at, event.news === 'chaos' ? '.opening' : '') });
    case 'notice':
      return t(`notice-${event.news}`);
  }
}
