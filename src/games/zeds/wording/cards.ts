import { capitalised, counted, listOf } from '../../../engine/index.ts';
import type { EventCard } from '../components/cards.ts';
import { TRAIT_RULES } from '../components/counters.ts';
import type { Condition, Effect, Modifier, RoadEffect, Stock, Where } from '../components/effects.ts';
import type { Phase } from '../components/event-card.ts';
import type { FateCard, Rescue } from '../components/fate.ts';
import { t } from '../locales/index.ts';
import { placeOf, roadName, signed } from './names.ts';

export function stockName(stock: Stock, amount: number): string {
  if (Math.abs(amount) !== 1) return capitalised(stock);
  return {
    supplies: 'Supply',
    actions: 'Action',
    ammo: 'Ammo',
    infection: 'Infection',
    research: 'Research',
  }[stock];
}

const MODIFIERS: Record<Modifier, string> = {
  melee: 'advantage hand to hand',
  gunfire: 'strength when firing',
  forage: 'to forage rolls',
  science: 'to research and healing rolls',
  pace: 'space of movement',
};

export function modifierText(what: Modifier, by: number): string {
  return `${signed(by)} ${MODIFIERS[what]}`;
}

export const CONDITION_TEXT: Record<Condition, string> = {
  exposed: 'no cover counts in defence',
  frenzy: 'Zeds that attack you and win advance again',
  'no-gunfire': 'nobody can fire',
};

const RISING = {
  start: 'at the Start',
  village: 'in a village',
  site: 'at the landmark',
  outbreak: 'in the Chaos nearest town, or else in a village',
};

function roadText(act: RoadEffect): string {
  switch (act.kind) {
    case 'rise':
      return `new Zeds rise ${RISING[act.at]}`;
    case 'strike':
      return `the leading Zeds take ${counted(act.hits, 'hit')}`;
    case 'wound':
      return `your furthest unit takes ${counted(act.hits, 'hit')}`;
    case 'mutate':
      return `the leading Zeds unit turns ${TRAIT_RULES[act.trait].name}`;
    case 'advance':
      return 'all Zeds advance';
    case 'repel':
      return 'the leading Zeds retreat';
    case 'mend':
      return 'all Zeds heal fully';
    case 'riot':
      return 'the landmark falls into Chaos';
    case 'calm':
      return 'Chaos with no Zeds in it is cleared';
    case 'fortify':
      return 'one of your units gets a free Barricade';
    case 'collapse':
      return 'the Barricade falls';
    case 'evacuate':
      return 'the Villagers flee and their Civilians are released';
    case 'maul':
      return 'the furthest group of Refugees is lost';
    case 'raiders':
      return 'the Raiders ride in at the Start';
    case 'vips':
      return 'VIP Survivors appear at the Start';
    case 'component':
      return 'the Final Component lies at the landmark';
  }
}

export function whereText(where: Where | 'fate' | 'every'): string {
  switch (where) {
    case 'fate':
      return 'a road drawn by Fate';
    case 'every':
      return 'every road';
    case 'chosen':
      return 'a road of your choice';
    case 'strongest':
    case 'weakest':
      return `the road where the Zeds are ${where}`;
    default:
      return `the ${roadName(where)} road`;
  }
}

function clause(effects: readonly Effect[]): string {
  const parts = effects.map(effectText);
  const times = (part: string): number => parts.filter((other) => other === part).length;
  return (
    listOf([...new Set(parts)].map((part) => (times(part) > 1 ? `${part} (×${times(part)})` : part))) ||
    'nothing happens'
  );
}

export function effectText(effect: Effect): string {
  switch (effect.kind) {
    case 'change':
      return `${signed(effect.by)} ${stockName(effect.stock, effect.by)}`;
    case 'modify':
      return `${modifierText(effect.what, effect.by)} this turn`;
    case 'condition':
      return `${CONDITION_TEXT[effect.condition]} this turn`;
    case 'discharge':
      return `${counted(effect.count, 'patient leaves', 'patients leave')} the Hospital`;
    case 'patch':
      return `take ${counted(effect.count, 'hit')} off units outside the Hospital`;
    case 'hurry':
      return `${counted(effect.count, 'group')} of Refugees move a space`;
    case 'hero':
      return 'a new Hero joins you in the Town Centre';
    case 'muster':
      return 'new Zeds rise at the Start of each road that has none';
    case 'relief':
      return 'you win the game';
    case 'road':
      return roadText(effect.act);
    case 'on':
      return `on ${whereText(effect.where)}, ${clause(effect.branches[0].effects)}`;
    case 'holding': {
      const [held, lost] = effect.branches;
      const state = `if ${placeOf(effect.at)} is free of Zeds and Chaos`;
      if (held.effects.length === 0)
        return `if Zeds or Chaos hold ${placeOf(effect.at)}, ${clause(lost.effects)}`;
      return `${state}, ${clause(held.effects)}${lost.effects.length > 0 ? `; if not, ${clause(lost.effects)}` : ''}`;
    }
    case 'roll':
      return `roll a die: on ${effect.from}+, ${clause(effect.branches[0].effects)}; otherwise ${clause(effect.branches[1].effects)}`;
    case 'choose':
      return `choose: ${effect.branches.map(({ id, effects }) => `${t(`choice-${id}`)} (${clause(effects)})`).join(' or ')}`;
  }
}

export function effectsText(effects: readonly Effect[]): string {
  return effects.map((effect) => `${capitalised(effectText(effect))}.`).join(' ') || 'Nothing happens.';
}

const TIMING: Record<Phase, string> = {
  refugees: 'At once',
  outbreak: 'Before the Outbreak check',
  supplies: 'Before the town eats',
  zeds: 'Before the Zeds move',
  actions: 'Before your Actions',
};

export function eventRule(card: EventCard): string {
  return `${TIMING[card.when]}: ${effectsText(card.effects)}`;
}

export function zedsRow({ moves, movesTwice }: EventCard): string {
  return moves.map((road) => roadName(road) + (movesTwice.includes(road) ? ' ×2' : '')).join(', ') || 'none';
}

/** The rest of the card, phase by phase. */
export function eventRows(card: EventCard): string[] {
  const { outbreakFrom, eatFrom, arrivals } = card;
  return [
    `Refugees who move: ${card.refugees}`,
    `Outbreak: ${outbreakFrom === 'no' ? 'no' : `at Infection ${outbreakFrom}+`}`,
    `Eat a Supply: ${typeof eatFrom === 'number' ? `with ${eatFrom}+ full-strength Civilians` : eatFrom}`,
    `Zeds move: ${zedsRow(card)}`,
    ...(arrivals.length > 0 ? [`Then new Zeds at the Start of: ${arrivals.map(roadName).join(', ')}`] : []),
    `Actions: ${card.actions}`,
  ];
}

const RESCUES: Record<Rescue, string> = {
  'lost-fight': 'Play when you lose a hand-to-hand roll: roll again.',
  outbreak: 'Play at an Outbreak: Infection still falls, but no Zeds rise and no Fate is drawn.',
  breach: 'Plays itself when Zeds would step into the Town Centre: they lose that step.',
  'fatal-hit': 'Play when a Hero would die: that Hero takes none of those hits.',
};

export function fateRule({ timing, effects }: FateCard): string {
  if (timing === 'now')
    return `${effects.some(({ kind }) => kind === 'road') ? 'On that road: ' : ''}${effectsText(effects)}`;
  return timing === 'actions' ? `Play between Actions: ${effectsText(effects)}` : RESCUES[timing];
}
