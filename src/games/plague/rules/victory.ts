import { scenarioScore, sumOf, type Outcome, type Referee } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, Site, Tally } from '../pack/index.ts';
import type { Ending, Human, Position } from '../state.ts';
import { isAlive, isConscious } from './figures.ts';
import { placingsOf } from './placings.ts';
import { estateOf, lastRoundOf, settingOf } from './setting.ts';

export function unsearchedSites(pack: Pack, position: Position): Site[] {
  return estateOf(pack, position).sites.filter(
    ({ id }) => !position.humans.some(({ searched }) => searched.includes(id)),
  );
}

export function allSearched(pack: Pack, position: Position): boolean {
  return unsearchedSites(pack, position).length === 0;
}

function isSealed(pack: Pack, position: Position): boolean {
  const { openings, inHouse } = estateOf(pack, position);
  return (
    position.barricades.length === openings.length &&
    allSearched(pack, position) &&
    !position.zombies.some(({ at }) => inHouse(at)) &&
    position.humans.some((human) => isConscious(human) && inHouse(human.at))
  );
}

export function finish(position: Position, ending: Ending, referee: Referee<Event>): void {
  position.ending = ending;
  referee.tell({ kind: 'ended', ending });
}

export function checkVictory(pack: Pack, position: Position, referee: Referee<Event>): void {
  if (position.ending) return;
  if (!position.humans.some(isConscious)) finish(position, 'fallen', referee);
  else if (position.sealingWins && isSealed(pack, position)) finish(position, 'sealed', referee);
}

/** Those in the car or the sealed house, conscious or not. */
export function survivors(pack: Pack, position: Position): Human[] {
  const { humans, ending } = position;
  if (ending === 'escaped') return humans.filter(({ where }) => where === 'car');
  return ending === 'sealed'
    ? humans.filter((human) => isAlive(human) && estateOf(pack, position).inHouse(human.at))
    : [];
}

function tallies(pack: Pack, position: Position): Record<Tally, number> {
  const saved = survivors(pack, position);
  return {
    escaped: saved.length,
    lives: sumOf(saved, ({ lives }) => lives),
    dead: position.humans.filter((human) => !isAlive(human)).length,
    kills: position.kills,
    searched: estateOf(pack, position).sites.length - unsearchedSites(pack, position).length,
    barricades: position.barricades.length,
    roundsLeft: saved.length > 0 ? lastRoundOf(pack, position) - position.round : 0,
  };
}

export function outcomeOf(pack: Pack, position: Position): Outcome | undefined {
  if (!position.ending) return undefined;
  const seats = [...new Set(survivors(pack, position).map(({ seat }) => seat))].sort((a, b) => a - b);
  const score = scenarioScore(settingOf(pack, position).scenario, tallies(pack, position));
  return {
    winners: seats.length > 0 ? seats : [position.zombieSeat],
    placings: placingsOf(pack, position),
    ...(score !== undefined && { score }),
  };
}
