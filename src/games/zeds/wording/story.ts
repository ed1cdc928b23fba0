import { sumOf, word, type Names, type Value } from '../../../engine/index.ts';
import type { ActionTaken, Event } from '../events.ts';
import { t } from '../locales/index.ts';
import { eventCard, fateCard } from '../pack/cards.ts';
import { counterOf, type UnitId } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf } from '../pack/map.ts';
import { meleeResult, OUTBREAK_RELIEF, rowOf } from '../pack/tables.ts';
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
  holders,
  nameOf,
  placeOf,
  roadName,
  traitWords,
} from './names.ts';
import { gunfireWorking, meleeWorking } from './odds.ts';
import { pickLabel } from './questions.ts';

const added = (dice: readonly number[]): string => `🎲 ${dice.join('+')}`;
const apart = (dice: readonly number[]): string => `🎲 ${dice.join(', ')}`;

function movement(pack: Pack, strides: readonly Stride[]): { raiders: boolean; strides: Value } {
  const steps = strides.map(({ from, to }) => `${word(codeOf(pack, from))}→${word(codeOf(pack, to))}`);
  return { raiders: strides.some(({ id }) => id === 'raiders'), strides: { commas: [...new Set(steps)] } };
}

function rollText(pack: Pack, column: number, dice: readonly number[], raiders: boolean): string {
  const { dealt, taken, won } = meleeResult(pack, column, rowOf(dice));
  return t('story-roll', { dice: added(dice), raiders, won, hits: dealt, taken });
}

function meleeText(pack: Pack, event: Extract<Event, { kind: 'melee' }>): string {
  const { at, unit, foes, attacking, strengths, odds, dice, infection } = event;
  const [ours, theirs] = strengths;
  const { dealt, taken } = meleeResult(pack, odds.column, rowOf(dice));
  const sides = { ours, theirs, raiders: foes.includes('raiders'), place: placeOf(pack, at) };
  return sentences(
    attacking
      ? t('story-attack', { ...sides, unit: nameOf(pack, unit, '.opening') })
      : t('story-defence', { ...sides, unit: nameOf(pack, unit) }),
    unit !== 'raiders' && t('story-odds', { odds: meleeWorking(pack, odds) }),
    rollText(pack, odds.column, dice, unit === 'raiders'),
    t(
      'story-result',
      attacking ? { attacker: taken, defender: dealt } : { attacker: dealt, defender: taken },
    ),
    infection > 0 && t('story-bitten'),
  );
}

function unitActionText(pack: Pack, action: Extract<ActionTaken, { unit: UnitId }>, player: string): string {
  const who = { player, unit: nameOf(pack, action.unit) };
  switch (action.kind) {
    case 'moved':
      return t('story-moved', { ...who, place: placeOf(pack, action.to) });
    case 'charged':
      return t('story-charged', { ...who, space: codeOf(pack, action.to) });
    case 'fired': {
      const { at, odds, dice, hits } = action;
      return t('story-fired', {
        ...who,
        space: codeOf(pack, at),
        odds: gunfireWorking(odds),
        dice: added(dice),
        hits,
      });
    }
    case 'built':
      return t('story-built', {
        ...who,
        place: placeOf(pack, action.at),
        cost: barricadeCost(pack, { id: action.unit, hits: 0 }),
      });
    case 'restoring':
      return t('story-restoring', { ...who, place: placeOf(pack, action.at) });
    case 'retrieved':
      return t('story-retrieved', who);
    case 'aided':
      return t('story-aided', { ...who, medic: holders(pack, 'first-aid') });
    case 'foraged':
      return t('story-foraged', {
        ...who,
        place: placeOf(pack, action.at),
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

function actionText(pack: Pack, action: ActionTaken, player: string): string {
  if ('unit' in action) return unitActionText(pack, action, player);
  switch (action.kind) {
    case 'led':
      return t('story-led', { player, folk: folkName(pack, action.id), place: placeOf(pack, action.to) });
    case 'played':
      return t('story-played', { player, title: cardTitle(pack, action.card) });
    case 'speech':
      return t('story-speech', {
        player,
        hero: holders(pack, 'speech'),
        actions: pack.figures.speechActions,
      });
    case 'trial':
      return t('story-trial', { player, infection: pack.figures.trialInfection });
    case 'equipped':
    case 'ended':
      return t(`story-${action.kind}`, { player });
  }
}

function stockedText(pack: Pack, { dice, supplies, ammo }: Extract<Event, { kind: 'stocked' }>): string {
  const extra = ammo - sumOf(dice.slice(2), Number);
  return t('story-stocked', {
    town: pack.town,
    supplies: t('supplies', { count: supplies }),
    suppliesDice: added(dice.slice(0, 2)),
    ammo,
    ammoDice: added(dice.slice(2)),
    saved: extra > 0,
    extra,
  });
}

export function narrate(pack: Pack, event: Event, names: Names): string {
  switch (event.kind) {
    case 'chose':
      return t('story-chose', {
        player: names(0),
        question: event.question,
        answer: pickLabel(pack, event.pick),
      });
    case 'action':
      return actionText(pack, event.action, names(0));
    case 'stocked':
      return stockedText(pack, event);
    case 'heroes':
      return t('story-heroes', { heroes: { and: event.ids.map((id) => nameOf(pack, id)) } });
    case 'turn': {
      const card = eventCard(pack, event.card);
      const idle = card.actions === 0 && card.sort !== 'guard';
      return t('story-turn', {
        turn: event.turn,
        ...cardWords(card),
        effects: effectsText(pack, card.effects),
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
      return t('story-fated', { road: roadName(pack, event.road) });
    case 'fate': {
      const card = fateCard(pack, event.card);
      return t('story-fate', { kept: card.timing !== 'now', ...cardWords(card), rule: fateRule(pack, card) });
    }
    case 'rescued':
      return sentences(
        t('story-rescued', cardWords(fateCard(pack, event.card))),
        event.at && t('story-rescued.breach', { space: codeOf(pack, event.at) }),
      );
    case 'skipped': {
      if (event.road && event.effect.kind === 'road' && event.effect.act.kind === 'riot')
        return t('story-skipped.riot', { place: placeOf(pack, roadOf(pack, event.road).site, '.opening') });
      const effect = effectText(pack, event.effect);
      return event.road && event.effect.kind === 'road'
        ? t('story-skipped.road', { road: roadName(pack, event.road), effect })
        : t('story-skipped', { effect });
    }
    case 'advanced':
      return t(
        event.haste ? `story-advanced.${event.haste}` : 'story-advanced',
        movement(pack, event.strides),
      );
    case 'repelled':
      return t('story-repelled', movement(pack, event.strides));
    case 'decoy':
      return t('story-decoy', { hero: holders(pack, 'decoy'), dice: apart([event.die]), held: event.held });
    case 'melee':
      return meleeText(pack, event);
    case 'rerolled':
      return t('story-rerolled', { roll: rollText(pack, event.column, event.dice, false) });
    case 'tough':
      return t('story-tough', { hero: holders(pack, 'tough'), dice: apart(event.dice), hits: event.saved });
    case 'stench':
      return t('story-stench', {
        unit: nameOf(pack, event.unit),
        space: codeOf(pack, event.at),
        dice: added(event.dice),
        hits: event.hits,
      });
    case 'struck':
      return t('story-struck', { place: placeOf(pack, event.at), hits: event.hits });
    case 'mutated': {
      const { name, rule } = traitWords(pack, event.trait);
      return t('story-mutated', {
        foe: nameOf(pack, event.id, '.opening'),
        space: codeOf(pack, event.at),
        trait: name,
        rule,
      });
    }
    case 'looted':
      return t('story-looted', { find: findText(event) });
    case 'unit': {
      const { news, id, at } = event;
      const values = {
        unit: nameOf(pack, id, '.opening'),
        hero: isHero(pack, { id, hits: 0 }),
        place: placeOf(pack, at),
        strength: counterOf(pack, id).reduced,
      };
      return t(`unit-${news}`, values);
    }
    case 'foe': {
      const { news, id, at } = event;
      return t(`foe-${news}`, {
        foe: nameOf(pack, id, '.opening'),
        place: placeOf(pack, at),
        strength: counterOf(pack, id).full,
      });
    }
    case 'folk':
      return t(`folk-${event.news}`, {
        folk: folkName(pack, event.id, '.opening'),
        place: placeOf(pack, event.at),
      });
    case 'place':
      return t(`space-${event.news}`, {
        place: placeOf(pack, event.at, event.news === 'chaos' ? '.opening' : ''),
      });
    case 'notice':
      return t(`notice-${event.news}`, { town: pack.town });
  }
}
