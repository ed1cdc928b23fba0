import { capitalised, counted, listOf, type Offer } from '../../../engine/index.ts';
import { anyCard, effectAt, fateCard } from '../components/cards.ts';
import { HEROES } from '../components/heroes.ts';
import { space, spacesOf } from '../components/map.ts';
import { meleeResult } from '../components/tables.ts';
import { t } from '../locales/index.ts';
import type { Pick } from '../events.ts';
import { foesAmong, foesAt, stepsLeft, unitAt, unitOf, zedsOn } from '../rules/pieces.ts';
import { hitsOnDischarge } from '../rules/fighting/recovery.ts';
import { nextStop } from '../rules/turn/refugees.ts';
import type { Step, Position } from '../state.ts';
import { effectsText, fateRule, whereText } from './cards.ts';
import {
  codeOf,
  conditionOf,
  findText,
  folkName,
  nameOf,
  pieceText,
  placeOf,
  roadName,
  shortOf,
} from './names.ts';
import { winChance } from './odds.ts';

const DETAIL_LIMIT = 100;

const TASKS: Partial<Record<string, string>> = {
  hero: 'to choose a Hero',
  actions: 'to give orders',
  outbreak: 'to deal with an Outbreak',
  shortage: 'to say who goes hungry',
  flee: 'to say which Refugees move',
  welcome: 'to take in Refugees',
  replenish: 'to say whom the Refugees join',
  discharge: 'to say who leaves the Hospital',
  patch: 'to say who is patched up',
  advance: 'to say which Zeds go first',
  clashes: 'to say which fight comes first',
  result: 'to accept a lost fight or roll again',
  hits: 'to share out the hits',
  wound: 'to decide a Hero’s fate',
  repel: 'to say which Zeds stop first',
  where: 'to name a road for Fate',
  find: 'to pick a find',
} satisfies Partial<Record<Step['kind'], string>>;

export function task(question: string): string {
  return TASKS[question] ?? 'to make a card’s choice';
}

/** The task, done: "shares out the hits". */
export function decided(question: string): string {
  if (question === 'result' || TASKS[question] === undefined) return 'decides';
  return task(question).replace(/^to (\w+)/, '$1s');
}

export function questionText(step: Step): string {
  switch (step.kind) {
    case 'hero':
      return 'Choose your first Hero. The rest of the team is drawn at random. New to this? Take Sheriff Hunt.';
    case 'outbreak':
      return 'An Outbreak is about to raise new Zeds. Stop it with your card?';
    case 'shortage':
      return 'There is no food left. Which unit takes a hit?';
    case 'flee':
      return `${counted(step.count, 'group')} of Refugees must move a space towards town. Which goes?`;
    case 'welcome':
      return `${capitalised(folkName(step.id))} are in. Shelter them, or arm them?`;
    case 'replenish':
      return `Which Civilians do the Refugees join? ${counted(step.count, 'use')} left.`;
    case 'discharge':
      return 'Who leaves the Hospital?';
    case 'patch':
      return `Take a hit off which unit? ${step.count} to go.`;
    case 'advance':
      return 'Only two Zeds units fit in a space. Which goes forward?';
    case 'clashes':
      return 'There are several fights on one road. Which comes first?';
    case 'result': {
      const { dealt, taken } = meleeResult(step.column, step.row);
      return `The fight at ${codeOf(step.at)} is lost: ${counted(dealt, 'hit')} dealt, ${taken} taken by ${nameOf(step.unit)}. Roll again, with ${winChance(step.column)} to win?`;
    }
    case 'hits':
      return `Share ${counted(step.hits, 'hit')} between the Zeds. Each shows its strength, then the hits it can take (♥). It weakens at ♥3.`;
    case 'wound':
      return `${nameOf(step.unit)} is about to die. Play your card?`;
    case 'repel':
      return 'Only one of the retreating mob fits in the first space with room. Which stops there? The other goes further.';
    case 'where': {
      const fate = fateCard(step.fate);
      const sequel =
        fate.timing === 'now'
          ? `Then comes **${fate.title}**. ${fateRule(fate)}`
          : `You then keep **${fate.title}**.`;
      const why =
        fate.where === 'chosen'
          ? 'Fate lets you pick the road'
          : `Fate names ${whereText(fate.where)}, and you break the tie`;
      return `**${anyCard(step.card).title}**: ${effectsText([effectAt(step)])} ${why}. ${sequel}`;
    }
    case 'effect':
      return `**${anyCard(step.card).title}**: ${effectsText([effectAt(step)])}${effectAt(step).kind === 'choose' ? '' : ' Where?'}`;
    case 'find':
      return 'The two dice turned up different things. Which do you take?';
    default:
      return 'Give your orders.';
  }
}

export function pickLabel(pick: Pick): string {
  switch (pick.kind) {
    case 'hero':
      return HEROES[pick.id].name;
    case 'road':
      return roadName(pick.road);
    case 'space':
      return placeOf(pick.at, 'label');
    case 'unit':
    case 'foe':
      return shortOf(pick.id);
    case 'folk':
      return pick.id === 'vips' ? 'VIPs' : `From ${space(pick.id).name ?? ''}`;
    case 'split':
      return pick.shares
        .flatMap(({ id, hits }) => (hits > 0 ? [`${hits} on ${shortOf(id)}`] : []))
        .join(', ');
    case 'find':
      return findText(pick.find);
    case 'option':
      return t(`choice-${pick.id}`);
    case 'card':
      return pick.play ? 'Play the card' : 'Keep the card';
    case 'welcome':
      return pick.equip ? 'Arm them' : 'Shelter them';
  }
}

function pickDetail(position: Position, step: Step, pick: Pick): string | undefined {
  switch (pick.kind) {
    case 'hero': {
      const { strength, role } = HEROES[pick.id];
      return `Strength ${strength[0]}. ${role}`;
    }
    case 'road': {
      const zeds = zedsOn(position, pick.road);
      const theirs = zeds[0]
        ? `${counted(zeds.length, 'Zeds unit')}, led by ${conditionOf(zeds[0])} at ${codeOf(zeds[0].at)}`
        : 'No Zeds';
      const ours = spacesOf(pick.road).flatMap((at) => unitAt(position, at) ?? []);
      const whole = `${theirs}. Yours: ${ours.map(({ id, at }) => `${shortOf(id)} ${codeOf(at)}`).join(', ') || 'none'}`;
      return whole.length <= DETAIL_LIMIT ? whole : theirs;
    }
    case 'space': {
      const unit = unitAt(position, pick.at);
      return (
        [...(unit ? [unit] : []), ...foesAt(position, pick.at)]
          .map(pieceText)
          .join(', ')
          .slice(0, DETAIL_LIMIT) || 'Undefended'
      );
    }
    case 'unit':
    case 'foe': {
      const unit = pick.kind === 'unit' ? unitOf(position, pick.id) : undefined;
      if (unit && step.kind === 'discharge')
        return `Returns with strength ${conditionOf({ ...unit, hits: hitsOnDischarge(unit) })}`;
      const piece = pick.kind === 'foe' ? foesAmong(position, [pick.id])[0] : unit;
      return piece && `Strength ${conditionOf(piece)} at ${codeOf(piece.at)}`;
    }
    case 'folk':
      return position.folk
        .filter(({ id }) => id === pick.id)
        .map((folk) => `${codeOf(folk.at)} to ${placeOf(nextStop(position, folk))}`)[0];
    case 'split': {
      const after = pick.shares.flatMap(({ id, hits }) =>
        foesAmong(position, [id]).map((foe) => ({ ...foe, traits: [], hits: foe.hits + hits })),
      );
      const destroyed = after
        .filter((foe) => stepsLeft(foe) <= 0)
        .map(({ id }) => `Destroys ${nameOf(id)}. `);
      return `${destroyed.join('')}Leaves ${listOf(after.filter((foe) => stepsLeft(foe) > 0).map(pieceText))}`;
    }
    case 'option': {
      if (step.kind === 'replenish')
        return 'Leaves the rest as they are. Fewer Civilians at full strength can mean less food eaten';
      const effect = step.kind === 'effect' ? effectAt(step) : undefined;
      const option = effect?.kind === 'choose' ? effect.branches.find(({ id }) => id === pick.id) : undefined;
      return option && effectsText(option.effects);
    }
    case 'card':
      return pick.play ? fateCard(pick.card).title : undefined;
    case 'welcome':
      return pick.equip
        ? 'Up to twice: bring reduced Civilians to full strength, or back from the Hospital'
        : 'They count towards your epilogue, and can still be armed on a later turn';
    case 'find':
      return undefined;
  }
}

export function pickOffer(position: Position, step: Step, pick: Pick): Offer {
  const detail = pickDetail(position, step, pick);
  return { label: pickLabel(pick), ...(detail !== undefined && { detail }) };
}
