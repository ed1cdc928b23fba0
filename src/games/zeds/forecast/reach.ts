import type { EventCard } from '../pack/cards.ts';
import { everyEffect, type Effect } from '../pack/effects.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, space, type Road, type SpaceId } from '../pack/map.ts';
import { zedsOn } from '../rules/pieces.ts';
import type { Position } from '../state.ts';

const drawsFate = (effect: Effect): boolean => effect.kind === 'on' && effect.where === 'fate';

function hastens(effect: Effect): boolean {
  if (effect.kind !== 'road') return false;
  return effect.act.kind === 'advance' || (effect.act.kind === 'mutate' && effect.act.trait === 'fast');
}

function raisesInland(effect: Effect): boolean {
  return effect.kind === 'road' && effect.act.kind === 'rise' && effect.act.at !== 'start';
}

/** How near town Zeds may be on one road, before a card is drawn, and still get in on that card. */
interface Reach {
  readonly road: Road;
  /** For Zeds who are not Fast already. */
  readonly steps: number;
  /** Whether new Zeds could rise short of the Start. */
  readonly rises: boolean;
}

function reachOn(pack: Pack, card: EventCard, road: Road): Reach {
  const own = everyEffect(card.effects);
  const fated = card.outbreak !== 'never' || own.some(drawsFate);
  const fates = [...pack.fates.values()]
    .filter(({ timing }) => fated && timing === 'now')
    .flatMap(({ where, effects }) => {
      const elsewhere = where !== road && pack.roads.includes(where);
      return everyEffect(elsewhere ? effects.filter(({ kind }) => kind !== 'road') : effects);
    });
  const effects = [...own, ...fates];
  const marches = [...card.moves, ...card.movesTwice].filter((each) => each === road);
  const frenzy = effects.some((effect) => effect.kind === 'condition' && effect.condition === 'frenzy');
  return {
    road,
    steps: frenzy ? Infinity : marches.length + effects.filter(hastens).length,
    rises: card.outbreak !== 'never' || effects.some(raisesInland),
  };
}

const reaches = new WeakMap<EventCard, readonly Reach[]>();

/**
 * False only if no Zeds could get to the Centre on this card even with nobody in their way, which spares trying it.
 * A card without Actions leads straight to the next.
 */
export function withinReach(pack: Pack, position: Position, card: EventCard): boolean {
  if (card.actions === 0) return true;
  const known = reaches.get(card) ?? pack.roads.map((road) => reachOn(pack, card, road));
  reaches.set(card, known);
  return known.some(({ road, steps, rises }) => {
    const isNear = (at: SpaceId): boolean => space(pack, at).road === road && space(pack, at).step <= steps;
    return (
      (rises && [...position.chaos, ...pack.villages, roadOf(pack, road).site].some(isNear)) ||
      zedsOn(pack, position, road).some(
        ({ at, traits }) => space(pack, at).step <= steps + Number(traits.includes('fast')),
      )
    );
  });
}
