import { cut, pileSize, putOnTop, stackOn, type Referee } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import { city, landmarkBuilding, type Exit } from '../../components/city.ts';
import { AMBUSH_STEPS, EVENT_CARDS, type EventEffect } from '../../components/event-cards.ts';
import type { Event } from '../../events.ts';
import type { Position, State } from '../../state.ts';
import { isInPlay, livingPlayers } from '../figures.ts';
import { stow } from '../gear/backpack.ts';
import { isOpenExit } from '../movement/exits.ts';
import { everyoneLooks, turnUpExit } from '../movement/exploration.ts';
import { exitAt, isExplored, nearestFreeCell, ringsAround, seatsAt } from '../movement/ground.ts';

function nextCard(state: State, exit: Exit, referee: Referee<Event>): void {
  const { position, piles } = state;
  const { card } = position.exits[exit];
  if (card) putOnTop(piles.spareExits[exit], card);
  else stackOn(piles.spareExits[exit], cut(piles.exits[exit], 1));
  position.exits[exit] = { card: null, gone: pileSize(piles.exits[exit]) === 0 };
  everyoneLooks(state, referee);
  if (seatsAt(position, exit) > 0) return;
  for (const figure of [...position.players.filter(isInPlay), ...position.zombies]) {
    if (exitAt(figure.cell) === exit) figure.cell = nearestFreeCell(position, figure.cell);
  }
}

/** Nothing can stand in a building that is still shut, so the Hospital's swarm may have to wait at its doors. */
function approachTo(position: Position, exit: Exit): readonly Cell[] {
  const hospital = landmarkBuilding('hospital');
  if (exit === 'heliport' && !isExplored(position, hospital.id))
    return hospital.doors.map(({ outside }) => outside);
  return city.exits[exit];
}

function resolve(state: State, effect: EventEffect, referee: Referee<Event>): void {
  const { position, agenda } = state;
  switch (effect.kind) {
    case 'next-card':
      nextCard(state, effect.exit, referee);
      return;
    case 'turn-up':
      turnUpExit(state, effect.exit, referee);
      return;
    case 'swarm': {
      const ranks = ringsAround(position, approachTo(position, effect.exit), 6);
      agenda.unshift({ kind: 'place', cause: 'event', left: effect.zombies, ranks });
      return;
    }
    case 'ambush':
      for (const { cell } of livingPlayers(position).filter(({ cell }) => !city.buildingAt(cell))) {
        const rings = ringsAround(position, [cell], AMBUSH_STEPS).reverse();
        agenda.unshift({ kind: 'place', cause: 'event', left: 1, ranks: rings });
      }
      return;
    case 'lurch':
      agenda.unshift({ kind: 'zombies-act', waiting: null, picked: false });
      return;
    case 'ammo': {
      const seats = [];
      for (const player of livingPlayers(position)) {
        if (position.stock.ammo === 0 || !stow(player, 'ammo')) continue;
        position.stock.ammo -= 1;
        seats.push(player.seat);
      }
      referee.tell({ kind: 'supplied', seats });
    }
  }
}

/** An Event about a closed exit does nothing; one about a vehicle already seen is replaced by the next. */
function resultOf(position: Position, effect: EventEffect): 'applied' | 'redrawn' | 'void' {
  if (!('exit' in effect)) return 'applied';
  if (!isOpenExit(position, effect.exit)) return 'void';
  return effect.exit !== 'bridge' && position.exits[effect.exit].card ? 'redrawn' : 'applied';
}

export function playEvent(state: State, referee: Referee<Event>): void {
  const card = referee.chance.draw(state.piles.events, 'all');
  if (card === undefined) return;
  const effect = EVENT_CARDS[card];
  const result = resultOf(state.position, effect);
  state.position.events.push(card);
  referee.tell({ kind: 'event', card, result });
  if (result === 'redrawn') playEvent(state, referee);
  if (result === 'applied') resolve(state, effect, referee);
}
