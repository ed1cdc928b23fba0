import { capitalised, counted, listOf, sumOf, type Names } from '../../../engine/index.ts';
import { eventCard, fateCard } from '../components/cards.ts';
import { NATIONAL_GUARD } from '../components/events-special.ts';
import { COUNTERS, TRAIT_RULES, type FoeId, type UnitId } from '../components/counters.ts';
import { SPEECH_ACTIONS, TRIAL_INFECTION } from '../components/heroes.ts';
import { meleeResult, OUTBREAK_RELIEF, rowOf } from '../components/tables.ts';
import type { ActionTaken, Event, FoeNews, FolkNews, Notice, PlaceNews, UnitNews } from '../events.ts';
import { barricadeCost } from '../rules/actions/work.ts';
import type { Haste, Stride } from '../state.ts';
import { effectsText, effectText, fateRule, stockName } from './cards.ts';
import { codeOf, findText, folkName, nameOf, placeOf, roadName, signed, supplies } from './names.ts';
import { gunfireWorking, meleeWorking } from './odds.ts';
import { decided, pickLabel } from './questions.ts';

const pair = (dice: readonly number[]): string => `🎲 ${dice.join('+')}`;
const apart = (dice: readonly number[]): string => `🎲 ${dice.join(', ')}`;
const hitsText = (hits: number): string => (hits === 0 ? 'no hits' : counted(hits, 'hit'));

/** A Hero is one person, and every other counter a crowd. */
function does(id: UnitId | FoeId, one: string, many: string): string {
  return `${capitalised(nameOf(id))} ${COUNTERS[id].abilities.length > 0 ? one : many}`;
}

const UNIT_NEWS: Record<UnitNews, (id: UnitId, place: string) => string> = {
  joined: (id) => `**${nameOf(id)}** joins the defence.`,
  released: (id) => `${does(id, 'is', 'are')} no longer tied to the village, and can be moved.`,
  reduced: (id) => `${does(id, 'is wounded,', 'are')} down to strength ${COUNTERS[id].strength[1]}.`,
  hospitalised: (id) => `${does(id, 'is', 'are')} carried to the Hospital.`,
  killed: (id, place) => `💀 **${nameOf(id)} dies** at ${place}.`,
  retreated: (id, place) => `${does(id, 'falls', 'fall')} back to ${place}.`,
  hurt: (id, place) => `${does(id, 'is', 'are')} hit at ${place}.`,
  hungry: (id) => `There is nothing to eat. ${does(id, 'takes', 'take')} a hit.`,
  patched: (id) => `${does(id, 'recovers', 'recover')} from a hit.`,
  replenished: (id) => `${does(id, 'is', 'are')} back to full strength.`,
  discharged: (id) => `${does(id, 'leaves', 'leave')} the Hospital for the Town Centre.`,
  restored: (id, place) => `${does(id, 'restores', 'restore')} order at ${place}. Infection +1.`,
  delivered: (id) => `${does(id, 'brings', 'bring')} the **Final Component** home.`,
};

const FOE_NEWS: Record<FoeNews, (id: FoeId, place: string) => string> = {
  placed: (id, place) => `${capitalised(nameOf(id))} (${COUNTERS[id].strength[0]}) appear at ${place}.`,
  destroyed: (id) => `${capitalised(nameOf(id))} are **destroyed**.`,
  mended: (id, place) => `${capitalised(nameOf(id))} at ${place} are whole again.`,
};

const FOLK_NEWS: Record<FolkNews, (who: string, place: string) => string> = {
  appeared: (who, place) => `${who} appear at ${place}, running for town.`,
  fled: (who, place) => `${who} flee to ${place}.`,
  moved: (who, place) => `${who} reach ${place}.`,
  stumbled: () => 'They have to pick their way through Chaos. Infection +1.',
  arrived: (who) => `${who} reach the Town Centre. Infection +1.`,
  sheltered: () => 'They settle in the camp.',
  eaten: (who, place) => `💀 ${who} are caught at ${place}. Infection +2.`,
  lost: (who, place) => `💀 ${who} are lost at ${place}.`,
};

const PLACE_NEWS: Record<PlaceNews, (place: string) => string> = {
  chaos: (place) => `🔥 ${capitalised(place)} falls into Chaos.`,
  calmed: (place) => `Order returns to ${place}.`,
  fortified: (place) => `A Barricade goes up at ${place}.`,
  unbarricaded: (place) => `The Barricade at ${place} is down.`,
  component: (place) => `The **Final Component** is at ${place}. The Antidote needs it.`,
};

const NOTICES: Record<Notice, string> = {
  'super-weapon':
    '**The Super Weapon is ready:** +1 strength when you fire, and +1 advantage when you attack. A shot that scores 2 hits now drives Zeds back.',
  'super-weapon-lost': 'The Super Weapon is lost.',
  antidote: '**Eureka! You have the Antidote.** Fighting no longer spreads Infection.',
  'antidote-lost': 'The Antidote is lost.',
  'component-lost': 'The **Final Component** is lost with that Research.',
  'cup-empty': 'Every Zeds unit is out already, so no more come.',
  won: '**The National Guard rolls into Farmingdale.**',
  lost: '**The Zeds are in the Town Centre.**',
};

const FURTHER_STEPS: Record<Haste, string> = {
  doubled: 'This card moves some Zeds **twice**',
  fast: '**Fast** Zeds take an extra step',
  frenzy: 'In their **frenzy** the winning Zeds press on',
};

function stridesText(strides: readonly Stride[]): string {
  return [...new Set(strides.map(({ from, to }) => `${codeOf(from)}→${codeOf(to)}`))].join(', ');
}

const sideOf = (ids: readonly FoeId[]): string => (ids.includes('raiders') ? 'Raiders' : 'Zeds');

const movers = (strides: readonly Stride[]): string => sideOf(strides.map(({ id }) => id));

function rollText(column: number, dice: readonly number[], living: string): string {
  const { dealt, taken, won } = meleeResult(column, rowOf(dice));
  return `${pair(dice)}: ${living} **${won ? 'win' : 'lose'}**, dealing ${hitsText(dealt)} and taking ${taken || 'none'}.`;
}

function meleeText(event: Extract<Event, { kind: 'melee' }>): string {
  const { at, unit, foes, attacking, strengths, odds, dice, infection } = event;
  const [ours, theirs] = [`${nameOf(unit)} (${strengths[0]})`, `${sideOf(foes)} (${strengths[1]})`];
  const sides = attacking ? `${capitalised(ours)} against ${theirs}` : `${theirs} attack ${ours}`;
  const roll =
    unit === 'raiders' ? rollText(odds.column, dice, 'the Raiders') : rollText(odds.column, dice, 'you');
  const chance = unit === 'raiders' ? '' : `. Odds: ${meleeWorking(odds)}`;
  return `⚔️ ${sides} at ${placeOf(at)}${chance}. ${roll}${infection > 0 ? ' Infection +1.' : ''}`;
}

function actionText(action: ActionTaken): string {
  switch (action.kind) {
    case 'moved':
      return `sends ${nameOf(action.unit)} to ${placeOf(action.to)}.`;
    case 'charged':
      return `orders ${nameOf(action.unit)} to attack ${codeOf(action.to)}.`;
    case 'led':
      return `hurries ${folkName(action.id)} to ${placeOf(action.to)}.`;
    case 'fired':
      return `has ${nameOf(action.unit)} fire at ${codeOf(action.at)} with ${gunfireWorking(action.odds)}. ${pair(action.dice)}: **${hitsText(action.hits)}**.`;
    case 'built':
      return `has ${nameOf(action.unit)} barricade ${placeOf(action.at)}, for ${supplies(barricadeCost({ id: action.unit, hits: 0 }))}.`;
    case 'restoring':
      return `sets ${nameOf(action.unit)} to clearing ${placeOf(action.at)}.`;
    case 'retrieved':
      return `has ${nameOf(action.unit)} pick up the **Final Component**.`;
    case 'aided':
      return `has Doc Seaver take a hit off ${nameOf(action.unit)}, for 1 Supply.`;
    case 'foraged':
      return `has ${nameOf(action.unit)} forage at ${placeOf(action.at)}. ${apart(action.dice)}${action.empty ? ': nothing.' : '.'}`;
    case 'researched':
    case 'healed': {
      const result = ['no luck', '**success**', '**a double success**'][action.successes] ?? '';
      const cost = action.cost > 0 ? ` for ${supplies(action.cost)}` : '';
      return `has ${nameOf(action.unit)} ${action.kind === 'healed' ? 'heal' : 'research'}${cost}, needing ${action.need}+. ${apart(action.dice)}: ${result}.`;
    }
    case 'played':
      return `plays **${fateCard(action.card).title}**.`;
    case 'speech':
      return `puts the Mayor on the town hall steps: +${SPEECH_ACTIONS} Actions.`;
    case 'trial':
      return `allows a Live Trial. Infection +${TRIAL_INFECTION}.`;
    case 'equipped':
      return 'arms Refugees from the camp.';
    case 'ended':
      return 'ends the turn.';
  }
}

export function narrate(event: Event, names: Names): string {
  switch (event.kind) {
    case 'chose':
      return event.question === 'hero'
        ? `${names(0)} chooses **${pickLabel(event.pick)}**.`
        : `${names(0)} ${decided(event.question)}: ${pickLabel(event.pick)}.`;
    case 'action':
      return `${names(0)} ${actionText(event.action)}`;
    case 'stocked': {
      const extra = event.ammo - sumOf(event.dice.slice(2), Number);
      return `The dead are walking towards Farmingdale. The town counts ${supplies(event.supplies)} (${pair(event.dice.slice(0, 2))}) and ${event.ammo} Ammo (${pair(event.dice.slice(2))})${extra > 0 ? `, with the ${extra} of each that it had put by` : ''}.`;
    }
    case 'heroes':
      return `${listOf(event.ids.map(nameOf))} step forward too.`;
    case 'turn': {
      const { id, title, story, effects, actions } = eventCard(event.card);
      const idle = actions === 0 && id !== NATIONAL_GUARD.id ? ' **This card gives no Actions.**' : '';
      return `**Turn ${event.turn}: ${title}** · *${story}* ${effectsText(effects)}${idle}`;
    }
    case 'changed':
      return event.by === 0
        ? `${capitalised(event.stock)}: still ${event.now}.`
        : `${signed(event.by)} ${stockName(event.stock, event.by)}, making ${event.now}.`;
    case 'ate':
      return `The town eats a Supply, leaving ${event.left}.`;
    case 'found':
      return `Found: **${findText(event.find)}**.`;
    case 'rolled':
      return `The card’s roll: ${apart([event.die])}.`;
    case 'outbreak':
      return `☣️ **Outbreak!** Infection is ${event.infection}, and on this turn ${event.from} is enough to raise new Zeds. It falls by ${OUTBREAK_RELIEF}.`;
    case 'fated':
      return `Fate picks the ${roadName(event.road)} road.`;
    case 'fate': {
      const card = fateCard(event.card);
      return `${card.timing === 'now' ? 'Fate' : 'You keep a Fate card'}: **${card.title}** · *${card.story}* ${fateRule(card)}`;
    }
    case 'rescued': {
      const { title, story } = fateCard(event.card);
      const saved = event.at
        ? ` It keeps the Zeds at ${codeOf(event.at)} out of the Town Centre, this once.`
        : '';
      return `**${title}** is played. *${story}*${saved}`;
    }
    case 'skipped': {
      const there = event.road && event.effect.kind === 'road' ? ` on the ${roadName(event.road)} road` : '';
      return `Skipped, as it cannot happen${there}: ${effectText(event.effect)}.`;
    }
    case 'advanced':
      return `${event.haste ? FURTHER_STEPS[event.haste] : `${movers(event.strides)} advance`}: ${stridesText(event.strides)}.`;
    case 'repelled':
      return `${movers(event.strides)} fall back: ${stridesText(event.strides)}.`;
    case 'decoy':
      return `Pickles barks. ${apart([event.die])}: the Zeds ${event.held ? 'mill about and stay put' : 'come on'}.`;
    case 'melee':
      return meleeText(event);
    case 'rerolled':
      return `Again. ${rollText(event.column, event.dice, 'you')}`;
    case 'tough':
      return `Sheriff Hunt is Tough. ${apart(event.dice)}: he shrugs off ${hitsText(event.saved)}.`;
    case 'stench':
      return `The Stench rolls over ${nameOf(event.unit)} at ${codeOf(event.at)}. ${pair(event.dice)}: ${hitsText(event.hits)}.`;
    case 'struck':
      return `The Zeds at ${placeOf(event.at)} take ${hitsText(event.hits)}.`;
    case 'mutated':
      return `${capitalised(nameOf(event.id))} at ${codeOf(event.at)} are now **${TRAIT_RULES[event.trait].name}**: ${TRAIT_RULES[event.trait].rule}.`;
    case 'looted':
      return `The Raiders sack the town and leave with ${findText(event)}.`;
    case 'unit':
      return UNIT_NEWS[event.news](event.id, placeOf(event.at));
    case 'foe':
      return FOE_NEWS[event.news](event.id, placeOf(event.at));
    case 'folk':
      return FOLK_NEWS[event.news](capitalised(folkName(event.id)), placeOf(event.at));
    case 'place':
      return PLACE_NEWS[event.news](placeOf(event.at));
    case 'notice':
      return NOTICES[event.news];
  }
}
