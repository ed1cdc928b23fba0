import { at, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import { EXITS, perCity, type Exit, type Pack } from '../../pack/index.ts';
import type { Player, Position, State } from '../../state.ts';
import { livingPlayers } from '../figures.ts';
import { postGuards } from '../zombies/guards.ts';
import { inSight, isAdjacent, ringsAround, seatsAt } from './ground.ts';

/** To see one of these cells is to see the wall of the helipad's building. */
const helipadFront = perCity(({ grid, helipad, terrain }) =>
  [...new Set(helipad.cells.flatMap((cell) => grid.steps(cell).map(({ to }) => to)))].filter(
    (cell) => terrain(cell) === 'street',
  ),
);

function seesExit(pack: Pack, position: Position, from: Cell, exit: Exit): boolean {
  const sees = exit === 'heliport' ? isAdjacent : inSight;
  return pack.city.exits[exit].some((cell) => sees(pack, position, from, cell));
}

function seesHelipadBuilding(pack: Pack, position: Position, from: Cell): boolean {
  return (
    pack.city.buildingAt(from) === pack.city.helipad ||
    helipadFront(pack.city).some((cell) => inSight(pack, position, from, cell))
  );
}

export function turnUpExit(pack: Pack, state: State, exit: Exit, referee: Referee<Event>): void {
  const card = referee.chance.draw(state.piles.exits[exit], 'all');
  if (card === undefined) return;
  state.position.exits[exit].card = card;
  referee.tell({ kind: 'exit-revealed', exit, card });
  if (exit !== 'heliport' && seatsAt(pack, state.position, exit) > 0) postGuards(pack, state, exit);
}

function turnUpSite(pack: Pack, state: State, site: number, referee: Referee<Event>): void {
  const { position } = state;
  const token = referee.chance.draw(at(state.piles.sites, site), 'all');
  if (token === undefined) return;
  position.sites[site] = token;
  referee.tell({ kind: 'site-revealed', site, token });
  const { effect } = pack.tokens.get(token);
  if (effect.kind !== 'horde') return;
  const ranks = ringsAround(pack, position, at(pack.city.sites, site), 4);
  state.agenda.unshift({ kind: 'place', cause: 'horde', left: effect.zombies, ranks });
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
export function lookAround(pack: Pack, state: State, player: Player, referee: Referee<Event>): boolean {
  const { position } = state;
  if (player.status !== 'living') return false;
  let found = false;
  for (const [site, cells] of pack.city.sites.entries()) {
    if (position.sites[site] !== null || !cells.some((cell) => inSight(pack, position, player.cell, cell)))
      continue;
    turnUpSite(pack, state, site, referee);
    found = true;
  }
  for (const exit of EXITS) {
    const { card, gone } = position.exits[exit];
    if (card !== null || gone || !seesExit(pack, position, player.cell, exit)) continue;
    turnUpExit(pack, state, exit, referee);
    found = true;
  }
  const mayPeek = player.character === pack.pilot && !position.looked && !position.exits.heliport.card;
  if (mayPeek && seesHelipadBuilding(pack, position, player.cell)) {
    peekAtHeliport(state, player, referee);
    found = true;
  }
  return found;
}

/** For when a door or a barricade changes what anyone might see. */
export function everyoneLooks(pack: Pack, state: State, referee: Referee<Event>): boolean {
  return livingPlayers(state.position)
    .map((player) => lookAround(pack, state, player, referee))
    .includes(true);
}
