import type { Outcome, Referee } from '../../../engine/index.ts';
import type { Site } from '../components/estate.ts';
import type { Event } from '../events.ts';
import type { Ending, Human, Position } from '../state.ts';
import { estateOf, isAlive, isConscious } from './figures.ts';

export function unsearchedSites(position: Position): Site[] {
  return estateOf(position).sites.filter(
    ({ id }) => !position.humans.some(({ searched }) => searched.includes(id)),
  );
}

export function allSearched(position: Position): boolean {
  return unsearchedSites(position).length === 0;
}

function isSealed(position: Position): boolean {
  const { openings, inHouse } = estateOf(position);
  return (
    position.barricades.length === openings.length &&
    allSearched(position) &&
    !position.zombies.some(({ at }) => inHouse(at)) &&
    position.humans.some((human) => isConscious(human) && inHouse(human.at))
  );
}

export function finish(position: Position, ending: Ending, referee: Referee<Event>): void {
  position.ending = ending;
  referee.tell({ kind: 'ended', ending });
}

export function checkVictory(position: Position, referee: Referee<Event>): void {
  if (position.ending) return;
  if (!position.humans.some(isConscious)) finish(position, 'fallen', referee);
  else if (position.sealingWins && isSealed(position)) finish(position, 'sealed', referee);
}

/** Those in the car or the sealed house, conscious or not. */
export function survivors(position: Position): Human[] {
  const { humans, ending } = position;
  if (ending === 'escaped') return humans.filter(({ where }) => where === 'car');
  return ending === 'sealed'
    ? humans.filter((human) => isAlive(human) && estateOf(position).inHouse(human.at))
    : [];
}

export function outcomeOf(position: Position): Outcome | undefined {
  if (!position.ending) return undefined;
  const seats = [...new Set(survivors(position).map(({ seat }) => seat))].sort((a, b) => a - b);
  return { winners: seats.length > 0 ? seats : [position.zombieSeat] };
}
