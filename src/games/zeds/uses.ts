import type { Event } from './events.ts';
import { fateCard } from './pack/cards.ts';
import { NOBODY_ELSE } from './pack/effects.ts';
import type { Pack } from './pack/index.ts';
import { isPlace } from './pack/map.ts';
import { epilogueOf } from './rules/ending.ts';
import type { Position } from './state.ts';

/** All that a game might use, as `simulate --uses` names it. */
export function contentOf(pack: Pack): string[] {
  const named = (what: string, ids: Iterable<string>): string[] => [...ids].map((id) => `${what} ${id}`);
  return [
    ...named('first hero', pack.heroIds),
    ...named('start with', pack.heroIds),
    ...named('win with', pack.heroIds),
    ...named('event', pack.events.keys()),
    ...named('fate', pack.fates.keys()),
    ...named('option', pack.optionNames.keys()),
    ...named(
      'place',
      [...pack.spaces.keys()].filter((id) => isPlace(pack, id)),
    ),
    ...named('ending', [...Object.keys(pack.victories), ...Object.keys(pack.defeats)]),
  ];
}

/** A held card is used when it is played, and a place when a unit is sent there or works there. */
function usedBy(pack: Pack, event: Event): string | undefined {
  switch (event.kind) {
    case 'turn':
      return `event ${event.card}`;
    case 'fate':
      return fateCard(pack, event.card).timing === 'now' ? `fate ${event.card}` : undefined;
    case 'rescued':
      return `fate ${event.card}`;
    case 'chose': {
      const { pick: answer } = event;
      if (answer.kind === 'hero') return `first hero ${answer.id}`;
      return answer.kind === 'option' && answer.id !== NOBODY_ELSE ? `option ${answer.id}` : undefined;
    }
    case 'action': {
      const { action } = event;
      if (action.kind === 'played') return `fate ${action.card}`;
      if (action.kind === 'fired' || !('unit' in action) || 'need' in action) return undefined;
      const place = 'to' in action ? action.to : action.at;
      return isPlace(pack, place) ? `place ${place}` : undefined;
    }
    default:
      return undefined;
  }
}

export function usedIn(pack: Pack, position: Position, events: readonly Event[]): string[] {
  const earned = epilogueOf(pack, position);
  const endings = Object.entries(position.result === 'won' ? pack.victories : pack.defeats);
  // The others come by lot, so every game that starts with a Hero is a fair trial of choosing them first.
  const starters = events.flatMap((event) => {
    if (event.kind === 'heroes') return event.ids;
    return event.kind === 'chose' && event.pick.kind === 'hero' ? [event.pick.id] : [];
  });
  return [
    ...events.flatMap((event) => usedBy(pack, event) ?? []),
    ...starters.map((id) => `start with ${id}`),
    ...(position.result === 'won' ? starters.map((id) => `win with ${id}`) : []),
    ...endings.flatMap(([id, epilogue]) => (epilogue === earned ? [`ending ${id}`] : [])),
  ];
}
