import { at, word, type Offer, type Text } from '../../../engine/index.ts';
import type { Pick } from '../events.ts';
import { t } from '../locales/index.ts';
import { branchOf, effectAt, fateCard, type Rescue } from '../pack/cards.ts';
import { counterOf, heroOf } from '../pack/counters.ts';
import { NOBODY_ELSE } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, type Road } from '../pack/map.ts';
import { meleeResult, ROUTING_HITS } from '../pack/tables.ts';
import { heldFor } from '../rules/cards/held-cards.ts';
import { hitsOnDischarge } from '../rules/fighting/recovery.ts';
import { foesAmong, foesAt, stepsLeft, unitAt, unitOf, zedsOn } from '../rules/pieces.ts';
import { nextStop } from '../rules/turn/refugees.ts';
import type { Position, Step, StepOf } from '../state.ts';
import { effectsText, fateRule } from './cards.ts';
import { notes, sentences } from './joins.ts';
import {
  cardTitle,
  codeOf,
  conditionOf,
  findText,
  nameOf,
  optionName,
  pieceText,
  placeOf,
  roadName,
  shortOf,
} from './names.ts';
import { winChance } from './odds.ts';

const DETAIL_LIMIT = 100;
/** Two lines of a phone, and the marks that make a title bold. */
const QUESTION_LIMIT = 89;

/** The rule of the card that is asking, and of any Fate card that follows it. Too long for the question itself. */
export function cardAtStake(pack: Pack, step: Step | undefined): string | false {
  if (step?.kind !== 'where' && step?.kind !== 'effect') return false;
  const effect = effectAt(pack, step);
  if (step.kind === 'effect') return effect.kind !== 'choose' && word(effectsText(pack, [effect]));
  const fate = fateCard(pack, step.fate);
  const title = cardTitle(pack, fate.id);
  return sentences(
    effectsText(pack, branchOf(effect, 0)),
    fate.timing === 'now'
      ? t('question-card.now', { title, rule: fateRule(pack, fate) })
      : t('question-card.kept', { title }),
  );
}

/** Says what will happen in the place that is picked, and names the card if there is room. */
function placeQuestion(pack: Pack, step: StepOf<'where' | 'effect'>): string {
  const effect = effectAt(pack, step);
  const title = cardTitle(pack, step.card);
  if (effect.kind === 'choose') return t('question-card', { title });
  const effects = effectsText(pack, effect.kind === 'on' ? branchOf(effect, 0) : [effect]);
  const whole = t(effect.kind === 'on' ? 'question-card.road' : 'question-card.where', { title, effects });
  return whole.length <= QUESTION_LIMIT ? whole : t('question-card.brief', { effects });
}

/** The steps that wait behind the hits of a fight say whose it was and who must retreat. */
function hitsQuestion(pack: Pack, position: Position, { ids, hits, superWeapon }: StepOf<'hits'>): string {
  const [wound, retreat] = [position.agenda.at(-2), position.agenda.at(-3)];
  const [foe] = foesAmong(position, ids);
  return sentences(
    wound?.kind === 'wound' &&
      foe &&
      t(retreat?.kind === 'repel' ? 'question-hits.won' : 'question-hits.lost', {
        unit: shortOf(pack, wound.unit),
        space: codeOf(pack, foe.at),
      }),
    t('question-hits', { hits }),
    t(superWeapon && hits >= ROUTING_HITS ? 'question-hits.rout' : 'question-hits.weaken'),
  );
}

const rescueTitle = (pack: Pack, position: Position, moment: Rescue): Text => {
  const card = heldFor(pack, position, moment);
  return card === undefined ? '' : cardTitle(pack, card);
};

export function questionText(pack: Pack, position: Position, step: Step): string {
  switch (step.kind) {
    case 'hero':
      return t('question-hero', { hero: nameOf(pack, at(pack.heroIds, 0)) });
    case 'shortage':
    case 'discharge':
    case 'advance':
    case 'clashes':
    case 'repel':
    case 'find':
      return t(`question-${step.kind}`);
    case 'flee':
    case 'replenish':
    case 'patch':
      return t(`question-${step.kind}`, { count: step.count });
    case 'outbreak':
      return t('question-outbreak', { title: rescueTitle(pack, position, 'outbreak') });
    case 'welcome':
      return t('question-welcome');
    case 'result': {
      const { taken } = meleeResult(pack, step.column, step.row);
      return t('question-result', {
        space: codeOf(pack, step.at),
        taken,
        title: rescueTitle(pack, position, 'lost-fight'),
        unit: shortOf(pack, step.unit),
        chance: winChance(pack, step.column),
      });
    }
    case 'hits':
      return hitsQuestion(pack, position, step);
    case 'wound':
      return t('question-wound', {
        unit: nameOf(pack, step.unit, '.opening'),
        title: rescueTitle(pack, position, 'fatal-hit'),
      });
    case 'where':
    case 'effect':
      return placeQuestion(pack, step);
    default:
      return t('question-actions');
  }
}

export function pickLabel(pack: Pack, pick: Pick): Text {
  switch (pick.kind) {
    case 'hero':
      return nameOf(pack, pick.id);
    case 'road':
      return roadName(pack, pick.road);
    case 'space':
      return placeOf(pack, pick.at, '.label');
    case 'unit':
    case 'foe':
      return shortOf(pack, pick.id);
    case 'folk':
      return pick.id === 'vips'
        ? t('answer-refugees.vips')
        : t('answer-refugees', { village: placeOf(pack, pick.id, '.name') });
    case 'split':
      return pick.shares
        .flatMap(({ id, hits }) => (hits > 0 ? [t('answer-share', { hits, foe: shortOf(pack, id) })] : []))
        .join(', ');
    case 'find':
      return findText(pick.find);
    case 'option':
      return optionName(pack, pick.id);
    case 'card':
      return t(pick.play ? 'answer-play' : 'answer-keep');
    case 'welcome':
      return t(pick.equip ? 'answer-arm' : 'answer-shelter');
  }
}

function roadDetail(pack: Pack, position: Position, road: Road): string {
  const zeds = zedsOn(pack, position, road);
  const [lead] = zeds;
  const theirs = lead
    ? t('answer-road', {
        count: zeds.length,
        condition: conditionOf(pack, lead),
        space: codeOf(pack, lead.at),
      })
    : t('answer-road.clear');
  const commas = roadOf(pack, road)
    .spaces.flatMap((code) => unitAt(position, code) ?? [])
    .map((unit) => `${word(shortOf(pack, unit.id))} ${word(codeOf(pack, unit.at))}`);
  const whole = notes(theirs, t('answer-road.yours', { any: commas.length > 0, units: { commas } }));
  return whole.length <= DETAIL_LIMIT ? whole : theirs;
}

function splitDetail(pack: Pack, position: Position, { shares }: Extract<Pick, { kind: 'split' }>): string {
  const after = shares.flatMap(({ id, hits }) =>
    foesAmong(position, [id]).map((foe) => ({ ...foe, traits: [], hits: foe.hits + hits })),
  );
  return sentences(
    ...after
      .filter((foe) => stepsLeft(pack, foe) <= 0)
      .map(({ id }) => t('answer-share.destroys', { foe: nameOf(pack, id) })),
    t('answer-share.leaves', {
      foes: { and: after.filter((foe) => stepsLeft(pack, foe) > 0).map((piece) => pieceText(pack, piece)) },
    }),
  );
}

function pickDetail(pack: Pack, position: Position, step: Step, pick: Pick): Text | undefined {
  switch (pick.kind) {
    case 'hero':
      return t('answer-hero', { strength: counterOf(pack, pick.id).full, role: heroOf(pack, pick.id).role });
    case 'road':
      return roadDetail(pack, position, pick.road);
    case 'space': {
      const unit = unitAt(position, pick.at);
      const pieces = [...(unit ? [unit] : []), ...foesAt(position, pick.at)];
      return (
        pieces
          .map((piece) => pieceText(pack, piece))
          .join(', ')
          .slice(0, DETAIL_LIMIT) || t('answer-undefended')
      );
    }
    case 'unit':
    case 'foe': {
      const unit = pick.kind === 'unit' ? unitOf(position, pick.id) : undefined;
      if (unit && step.kind === 'discharge')
        return t('answer-patient', {
          condition: conditionOf(pack, { ...unit, hits: hitsOnDischarge(pack, unit) }),
        });
      const piece = pick.kind === 'foe' ? foesAmong(position, [pick.id])[0] : unit;
      return (
        piece && t('answer-piece', { condition: conditionOf(pack, piece), space: codeOf(pack, piece.at) })
      );
    }
    case 'folk': {
      const folk = position.folk.find(({ id }) => id === pick.id);
      return (
        folk &&
        t('answer-refugees.detail', {
          from: codeOf(pack, folk.at),
          to: placeOf(pack, nextStop(pack, position, folk)),
        })
      );
    }
    case 'split':
      return splitDetail(pack, position, pick);
    case 'option': {
      if (pick.id === NOBODY_ELSE) return t('answer-nobody-else');
      const effect = step.kind === 'effect' ? effectAt(pack, step) : undefined;
      const option = effect?.kind === 'choose' ? effect.branches.find(({ id }) => id === pick.id) : undefined;
      return option && effectsText(pack, option.effects);
    }
    case 'card':
      return pick.play ? cardTitle(pack, pick.card) : undefined;
    case 'welcome':
      return t(pick.equip ? 'answer-arm.detail' : 'answer-shelter.detail');
    case 'find':
      return undefined;
  }
}

export function pickOffer(pack: Pack, position: Position, step: Step, pick: Pick): Offer {
  const detail = pickDetail(pack, position, step, pick);
  return { label: word(pickLabel(pack, pick)), ...(detail !== undefined && { detail: word(detail) }) };
}
