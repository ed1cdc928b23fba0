import { at, type Message, type Text, type Value } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { EventCard, FateCard } from '../pack/cards.ts';
import {
  WHERES,
  type Branch,
  type Effect,
  type Modifier,
  type RoadEffect,
  type Stock,
  type Where,
} from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { joined } from './joins.ts';
import { optionName, placeOf, roadName, signed, traitWords } from './names.ts';

/** An effect as a sentence of its own, or by default as part of another effect. */
type Form = '' | '.sentence';

export function changeText(stock: Stock, by: number): Message {
  const values = { by: signed(by), count: Math.abs(by) };
  return message(`change-${stock}`, values);
}

export function modifierText(what: Modifier, by: number): Message {
  return message(`modifier-${what}`, { by: signed(by) });
}

export function whereText(pack: Pack, where: Where): Message {
  const rule = WHERES.find((each) => each === where);
  return rule ? message(`where-${rule}`) : message('where-road', { road: roadName(pack, where) });
}

function roadText(pack: Pack, act: RoadEffect, form: Form): Message {
  switch (act.kind) {
    case 'rise':
      return message(`effect-rise-${act.at}${form}`);
    case 'strike':
    case 'wound':
      return message(`effect-${act.kind}${form}`, { hits: act.hits });
    case 'mutate':
      return message(`effect-mutate${form}`, { trait: traitWords(pack, act.trait).name });
    default:
      return message(`effect-${act.kind}${form}`);
  }
}

/** An effect that comes twice is written once, with its count. */
function branchText(pack: Pack, { effects }: Branch): Value {
  if (effects.length === 0) return message('effect-none');
  const keys = effects.map((effect) => JSON.stringify(effect));
  const and = [...new Set(keys)].map((key) => {
    const effect = effectText(pack, at(effects, keys.indexOf(key)));
    const times = keys.filter((other) => other === key).length;
    return times > 1 ? message('effect-repeated', { effect, times }) : effect;
  });
  return { and };
}

function holdingText(
  pack: Pack,
  { at: site, branches: [held, lost] }: Extract<Effect, { kind: 'holding' }>,
  form: Form,
): Message {
  const values = { place: placeOf(pack, site), held: branchText(pack, held), lost: branchText(pack, lost) };
  if (held.effects.length === 0) return message(`effect-if-lost${form}`, values);
  return message(lost.effects.length === 0 ? `effect-if-held${form}` : `effect-held-or-lost${form}`, values);
}

export function effectText(pack: Pack, effect: Effect, form: Form = ''): Message {
  switch (effect.kind) {
    case 'change':
      return message(`effect-change${form}`, { change: changeText(effect.stock, effect.by) });
    case 'modify':
      return message(`effect-modify${form}`, { modifier: modifierText(effect.what, effect.by) });
    case 'condition':
      return message(`effect-${effect.condition}${form}`);
    case 'discharge':
    case 'patch':
    case 'hurry':
      return message(`effect-${effect.kind}${form}`, { count: effect.count });
    case 'hero':
    case 'muster':
    case 'relief':
      return message(`effect-${effect.kind}${form}`);
    case 'road':
      return roadText(pack, effect.act, form);
    case 'on':
      return message(`effect-on${form}`, {
        where: whereText(pack, effect.where),
        effects: branchText(pack, effect.branches[0]),
      });
    case 'holding':
      return holdingText(pack, effect, form);
    case 'roll': {
      const [high, low] = effect.branches;
      return message(`effect-roll${form}`, {
        from: effect.from,
        high: branchText(pack, high),
        low: branchText(pack, low),
      });
    }
    case 'choose': {
      const options = effect.branches.map((branch) =>
        message('effect-option', { option: optionName(pack, branch.id), effects: branchText(pack, branch) }),
      );
      return message(`effect-choose${form}`, { options: joined('alternatives', options) });
    }
  }
}

export function effectsText(pack: Pack, effects: readonly Effect[]): Text {
  if (effects.length === 0) return message('effect-none.sentence');
  return joined(
    'sentences',
    effects.map((effect) => effectText(pack, effect, '.sentence')),
  );
}

export function eventRule(pack: Pack, { when, effects }: EventCard): Message {
  return message('event-rule', { when, effects: effectsText(pack, effects) });
}

export function movingRoads(pack: Pack, { moves, movesTwice }: EventCard): Value {
  return {
    commas: moves.map((road) =>
      movesTwice.includes(road)
        ? message('event-road-twice', { road: roadName(pack, road) })
        : roadName(pack, road),
    ),
  };
}

/** The rest of the card, phase by phase. */
export function eventRows(pack: Pack, card: EventCard): Message[] {
  const { outbreak, eat, arrivals } = card;
  return [
    message('event-refugees', { count: card.refugees }),
    outbreak === 'never' ? message('event-outbreak.no') : message('event-outbreak', { from: outbreak }),
    typeof eat === 'number' ? message('event-eat', { from: eat }) : message(`event-eat.${eat}`),
    card.moves.length > 0
      ? message('event-zeds', { roads: movingRoads(pack, card) })
      : message('event-zeds.none'),
    ...(arrivals.length > 0
      ? [message('event-arrivals', { roads: { commas: arrivals.map((road) => roadName(pack, road)) } })]
      : []),
    message('event-actions', { count: card.actions }),
  ];
}

export function fateRule(pack: Pack, card: FateCard): Text {
  const effects = effectsText(pack, card.effects);
  if (card.timing === 'actions') return message('fate-between-actions', { effects });
  if (card.timing !== 'now') return message(`fate-${card.timing}`);
  return card.effects.some(({ kind }) => kind === 'road') ? message('fate-on-road', { effects }) : effects;
}
