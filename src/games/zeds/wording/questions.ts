import { word, type Offer, type Text } from '../../../engine/index.ts';
import { branchOf, effectAt, fateCard } from '../components/cards.ts';
import type { Rescue } from '../components/fate.ts';
import { HEROES } from '../components/heroes.ts';
import { spacesOf, type Road } from '../components/map.ts';
import { meleeResult, ROUTING_HITS } from '../components/tables.ts';
import type { Pick } from '../events.ts';
import { t } from '../locales/index.ts';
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
export function cardAtStake(step: Step | undefined): string | false {
  if (step?.kind !== 'where' && step?.kind !== 'effect') return false;
  const effect = effectAt(step);
  if (step.kind === 'effect') return effect.kind !== 'choose' && word(effectsText([effect]));
  const fate = fateCard(step.fate);
  const title = cardTitle(fate.id);
  return sentences(
    effectsText(branchOf(effect, 0)),
    fate.timing === 'now'
      ? t('question-card.now', { title, rule: fateRule(fate) })
      : t('question-card.kept', { title }),
  );
}

/** Says what will happen in the place that is picked, and names the card if there is room. */
function placeQuestion(step: StepOf<'where' | 'effect'>): string {
  const effect = effectAt(step);
  const title = cardTitle(step.card);
  if (effect.kind === 'choose') return t('question-card', { title });
  const effects = effectsText(effect.kind === 'on' ? branchOf(effect, 0) : [effect]);
  const whole = t(effect.kind === 'on' ? 'question-card.road' : 'question-card.where', { title, effects });
  return whole.length <= QUESTION_LIMIT ? whole : t('question-card.brief', { effects });
}

/** The steps that wait behind the hits of a fight say whose it was and who must retreat. */
function hitsQuestion(position: Position, { ids, hits, superWeapon }: StepOf<'hits'>): string {
  const [wound, retreat] = [position.agenda.at(-2), position.agenda.at(-3)];
  const [foe] = foesAmong(position, ids);
  return sentences(
    wound?.kind === 'wound' &&
      foe &&
      t(retreat?.kind === 'repel' ? 'question-hits.won' : 'question-hits.lost', {
        unit: shortOf(wound.unit),
        space: codeOf(foe.at),
      }),
    t('question-hits', { hits }),
    t(superWeapon && hits >= ROUTING_HITS ? 'question-hits.rout' : 'question-hits.weaken'),
  );
}

const rescueTitle = (position: Position, moment: Rescue): Text => {
  const card = heldFor(position, moment);
  return card === undefined ? '' : cardTitle(card);
};

export function questionText(position: Position, step: Step): string {
  switch (step.kind) {
    case 'hero':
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
      return t('question-outbreak', { title: rescueTitle(position, 'outbreak') });
    case 'welcome':
      return t('question-welcome');
    case 'result': {
      const { taken } = meleeResult(step.column, step.row);
      return t('question-result', {
        space: codeOf(step.at),
        taken,
        unit: shortOf(step.unit),
        chance: winChance(step.column),
      });
    }
    case 'hits':
      return hitsQuestion(position, step);
    case 'wound':
      return t('question-wound', {
        unit: nameOf(step.unit, '.opening'),
        title: rescueTitle(position, 'fatal-hit'),
      });
    case 'where':
    case 'effect':
      return placeQuestion(step);
    default:
      return t('question-actions');
  }
}

export function pickLabel(pick: Pick): Text {
  switch (pick.kind) {
    case 'hero':
      return nameOf(pick.id);
    case 'road':
      return roadName(pick.road);
    case 'space':
      return placeOf(pick.at, '.label');
    case 'unit':
    case 'foe':
      return shortOf(pick.id);
    case 'folk':
      return pick.id === 'vips'
        ? t('answer-refugees.vips')
        : t('answer-refugees', { village: placeOf(pick.id, '.name') });
    case 'split':
      return pick.shares
        .flatMap(({ id, hits }) => (hits > 0 ? [t('answer-share', { hits, foe: shortOf(id) })] : []))
        .join(', ');
    case 'find':
      return findText(pick.find);
    case 'option':
      return t(`choice-${pick.id}`);
    case 'card':
      return t(pick.play ? 'answer-play' : 'answer-keep');
    case 'welcome':
      return t(pick.equip ? 'answer-arm' : 'answer-shelter');
  }
}

function roadDetail(position: Position, road: Road): string {
  const zeds = zedsOn(position, road);
  const [lead] = zeds;
  const theirs = lead
    ? t('answer-road', { count: zeds.length, condition: conditionOf(lead), space: codeOf(lead.at) })
    : t('answer-road.clear');
  const commas = spacesOf(road)
    .flatMap((at) => unitAt(position, at) ?? [])
    .map(({ id, at }) => `${word(shortOf(id))} ${word(codeOf(at))}`);
  const whole = notes(theirs, t('answer-road.yours', { any: commas.length > 0, units: { commas } }));
  return whole.length <= DETAIL_LIMIT ? whole : theirs;
}

function splitDetail(position: Position, { shares }: Extract<Pick, { kind: 'split' }>): string {
  const after = shares.flatMap(({ id, hits }) =>
    foesAmong(position, [id]).map((foe) => ({ ...foe, traits: [], hits: foe.hits + hits })),
  );
  return sentences(
    ...after
      .filter((foe) => stepsLeft(foe) <= 0)
      .map(({ id }) => t('answer-share.destroys', { foe: nameOf(id) })),
    t('answer-share.leaves', { foes: { and: after.filter((foe) => stepsLeft(foe) > 0).map(pieceText) } }),
  );
}

function pickDetail(position: Position, step: Step, pick: Pick): Text | undefined {
  switch (pick.kind) {
    case 'hero':
      return t('answer-hero', { strength: HEROES[pick.id].strength[0], role: t(`hero-${pick.id}`) });
    case 'road':
      return roadDetail(position, pick.road);
    case 'space': {
      const unit = unitAt(position, pick.at);
      const pieces = [...(unit ? [unit] : []), ...foesAt(position, pick.at)];
      return pieces.map(pieceText).join(', ').slice(0, DETAIL_LIMIT) || t('answer-undefended');
    }
    case 'unit':
    case 'foe': {
      const unit = pick.kind === 'unit' ? unitOf(position, pick.id) : undefined;
      if (unit && step.kind === 'discharge')
        return t('answer-patient', { condition: conditionOf({ ...unit, hits: hitsOnDischarge(unit) }) });
      const piece = pick.kind === 'foe' ? foesAmong(position, [pick.id])[0] : unit;
      return piece && t('answer-piece', { condition: conditionOf(piece), space: codeOf(piece.at) });
    }
    case 'folk': {
      const folk = position.folk.find(({ id }) => id === pick.id);
      return (
        folk && t('answer-refugees.detail', { from: codeOf(folk.at), to: placeOf(nextStop(position, folk)) })
      );
    }
    case 'split':
      return splitDetail(position, pick);
    case 'option': {
      if (pick.id === 'nobody-else') return t('answer-nobody-else');
      const effect = step.kind === 'effect' ? effectAt(step) : undefined;
      const option = effect?.kind === 'choose' ? effect.branches.find(({ id }) => id === pick.id) : undefined;
      return option && effectsText(option.effects);
    }
    case 'card':
      return pick.play ? cardTitle(pick.card) : undefined;
    case 'welcome':
      return t(pick.equip ? 'answer-arm.detail' : 'answer-shelter.detail');
    case 'find':
      return undefined;
  }
}

export function pickOffer(position: Position, step: Step, pick: Pick): Offer {
  const detail = pickDetail(position, step, pick);
  return { label: word(pickLabel(pick)), ...(detail !== undefined && { detail: word(detail) }) };
}
