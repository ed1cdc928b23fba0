import type { EventCard } from '../components/cards.ts';
import type { Effect } from '../components/effects.ts';
import { FATE_CARDS } from '../components/fate.ts';
import { ROADS, space, type Road, type SpaceId } from '../components/map.ts';
import { zedsOn } from '../rules/pieces.ts';
import type { Position } from '../state.ts';

function includes(effects: readonly Effect[], wanted: (effect: Effect) => boolean): boolean {
  return effects.some(
    (effect) =>
      wanted(effect) ||
      ('branches' in effect && effect.branches.some((branch) => includes(branch.effects, wanted))),
  );
}

const drawsFate = (effect: Effect): boolean => effect.kind === 'on' && effect.where === 'fate';

function hastens(effect: Effect): boolean {
  if (effect.kind !== 'road') return false;
  return effect.act.kind === 'advance' || (effect.act.kind === 'mutate' && effect.act.trait === 'fast');
}

const HASTY_FATES = FATE_CARDS.filter(({ effects }) => includes(effects, hastens));

/** The most steps that this card, and any Fate that it draws, could give Zeds who are not Fast already. */
function mostSteps(card: EventCard, road: Road): number {
  const fated = card.outbreakFrom !== 'no' || includes(card.effects, drawsFate);
  const fates = HASTY_FATES.filter(
    ({ where }) => fated && !ROADS.some((other) => other === where && other !== road),
  );
  const marches = [...card.moves, ...card.movesTwice].filter((each) => each === road);
  return marches.length + fates.length + Number(includes(card.effects, hastens));
}

/**
 * False only if no Zeds could get to the Centre on this card even with nobody in their way, which spares trying it.
 * A card without Actions leads straight to the next. Villages and landmarks are too far out to count.
 */
export function withinReach(position: Position, card: EventCard): boolean {
  if (card.actions === 0) return true;
  return ROADS.some((road) => {
    const steps = mostSteps(card, road);
    const rises = (at: SpaceId): boolean => space(at).road === road && space(at).step <= steps;
    return (
      (card.outbreakFrom !== 'no' && position.chaos.some(rises)) ||
      zedsOn(position, road).some(
        ({ at, traits }) => space(at).step <= steps + Number(traits.includes('fast')),
      )
    );
  });
}
