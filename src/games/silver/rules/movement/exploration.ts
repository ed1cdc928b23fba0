import { at, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { city, EXITS, grid, landmarkBuilding, type Exit } from '../../components/city.ts';
import { HORDE_SIZES } from '../../components/exploration.ts';
import type { Event } from '../../events.ts';
import type { Player, Position, State } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { inSight, isAdjacent, ringsAround } from './ground.ts';

const HOSPITAL = landmarkBuilding('hospital');

/** To see one of these cells is to see the Hospital's wall. */
const HOSPITAL_FRONT = [
  ...new Set(HOSPITAL.cells.flatMap((cell) => grid.steps(cell).map(({ to }) => to))),
].filter((cell) => city.terrain(cell) === 'street');

function seesExit(position: Position, from: Cell, exit: Exit): boolean {
  const sees = exit === 'heliport' ? isAdjacent : inSight;
  return city.exits[exit].some((cell) => sees(position, from, cell));
}

function seesHospital(position: Position, from: Cell): boolean {
  return city.buildingAt(from) === HOSPITAL || HOSPITAL_FRONT.some((cell) => inSight(position, from, cell));
}

export function turnUpExit(state: State, exit: Exit, referee: Referee<Event>): void {
  const card = referee.chance.draw(state.piles.exits[exit], 'all');
  if (card === undefined) return;
  state.position.exits[exit].card = card;
  referee.tell({ kind: 'exit-revealed', exit, card });
}

function turnUpSite(state: State, site: number, referee: Referee<Event>): void {
  const { position } = state;
  const token = referee.chance.draw(at(state.piles.sites, site), 'all');
  if (token === undefined) return;
  position.sites[site] = token;
  referee.tell({ kind: 'site-revealed', site, token });
  const left = HORDE_SIZES[token];
  if (left === 0) return;
  const ranks = ringsAround(position, at(city.sites, site), 4);
  state.agenda.unshift({ kind: 'place', cause: 'horde', left, ranks });
}

function peekAtHeliport(state: State, { seat }: Player, referee: Referee<Event>): void {
  const card = referee.chance.peek(state.piles.exits.heliport, [seat]);
  if (card === undefined) return;
  state.look = card;
  state.position.looked = true;
  referee.tell({ kind: 'looked', seat });
  referee.tell({ kind: 'heliport-seen', card }, [seat]);
}

/** Turns up whatever a living player can now see, and says whether there was anything. */
export function lookAround(state: State, player: Player, referee: Referee<Event>): boolean {
  const { position } = state;
  if (player.status !== 'living') return false;
  let found = false;
  for (const [site, cells] of city.sites.entries()) {
    if (position.sites[site] !== null || !cells.some((cell) => inSight(position, player.cell, cell)))
      continue;
    turnUpSite(state, site, referee);
    found = true;
  }
  for (const exit of EXITS) {
    const { card, gone } = position.exits[exit];
    if (card !== null || gone || !seesExit(position, player.cell, exit)) continue;
    turnUpExit(state, exit, referee);
    found = true;
  }
  const mayPeek = player.character === 'pilot' && !position.looked && !position.exits.heliport.card;
  if (mayPeek && seesHospital(position, player.cell)) {
    peekAtHeliport(state, player, referee);
    found = true;
  }
  return found;
}

/** For when a door or a barricade changes what anyone might see. */
export function everyoneLooks(state: State, referee: Referee<Event>): boolean {
  return livingPlayers(state.position)
    .map((player) => lookAround(state, player, referee))
    .includes(true);
}
