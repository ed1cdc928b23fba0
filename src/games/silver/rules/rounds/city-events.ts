import { cut, pileSize, putOnTop, stackOn, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import type { EventEffect, Exit, Pack } from '../../pack/index.ts';
import type { Position, State } from '../../state.ts';
import { isInPlay, livingPlayers } from '../figures.ts';
import { stow } from '../gear/backpack.ts';
import { restock, stockLeft } from '../gear/stock.ts';
import { isOpenExit } from '../movement/exits.ts';
import { everyoneLooks, turnUpExit } from '../movement/exploration.ts';
import { exitAt, nearestFreeCell, ringsAround, seatsAt } from '../movement/ground.ts';
import { gatherAt } from '../zombies/guards.ts';

function nextCard(pack: Pack, state: State, exit: Exit, referee: Referee<Event>): void {
  const { position, piles } = state;
  const { card } = position.exits[exit];
  if (card) putOnTop(piles.spareExits[exit], card);
  else stackOn(piles.spareExits[exit], cut(piles.exits[exit], 1));
  position.exits[exit] = { card: null, gone: pileSize(piles.exits[exit]) === 0 };
  everyoneLooks(pack, state, referee);
  if (seatsAt(pack, position, exit) > 0) return;
  for (const figure of [...position.players.filter(isInPlay), ...position.zombies]) {
    if (exitAt(pack, figure.cell) === exit) figure.cell = nearestFreeCell(pack, position, figure.cell);
  }
}

function resolve(pack: Pack, state: State, effect: EventEffect, referee: Referee<Event>): void {
  const { position, agenda } = state;
  switch (effect.kind) {
    case 'nextCard':
      nextCard(pack, state, effect.exit, referee);
      return;
    case 'turnUp':
      turnUpExit(pack, state, effect.exit, referee);
      return;
    case 'swarm':
      gatherAt(pack, state, effect.exit, effect.zombies);
      return;
    case 'ambush':
      for (const { cell } of livingPlayers(position).filter(({ cell }) => !pack.city.buildingAt(cell))) {
        const rings = ringsAround(pack, position, [cell], effect.steps).reverse();
        agenda.unshift({ kind: 'place', cause: 'event', left: 1, ranks: rings });
      }
      return;
    case 'lurch':
      agenda.unshift({ kind: 'zombies-act', waiting: null, picked: false });
      return;
    case 'supply': {
      const seats = [];
      for (const player of livingPlayers(position)) {
        if (stockLeft(position, pack.ammo) === 0 || !stow(pack, player, pack.ammo)) continue;
        restock(position, pack.ammo, -1);
        seats.push(player.seat);
      }
      referee.tell({ kind: 'supplied', seats });
    }
  }
}

/** An Event about a closed exit does nothing; one about a vehicle already seen is replaced by the next. */
function resultOf(pack: Pack, position: Position, effect: EventEffect): 'applied' | 'redrawn' | 'void' {
  if (!('exit' in effect)) return 'applied';
  if (!isOpenExit(pack, position, effect.exit)) return 'void';
  if (effect.kind === 'turnUp' && position.exits[effect.exit].card) return 'redrawn';
  return effect.exit !== 'bridge' && position.exits[effect.exit].card ? 'redrawn' : 'applied';
}

export function playEvent(pack: Pack, state: State, referee: Referee<Event>): void {
  const card = referee.chance.draw(state.piles.events, 'all');
  if (card === undefined) return;
  const { effect } = pack.events.get(card);
  const result = resultOf(pack, state.position, effect);
  state.position.events.push(card);
  referee.tell({ kind: 'event', card, result });
  if (result === 'redrawn') playEvent(pack, state, referee);
  if (result === 'applied') resolve(pack, state, effect, referee);
}
