import { removeOne } from '../../../../engine/index.ts';
import { eventCard, PHASES, type EventCard, type Phase } from '../../pack/cards.ts';
import type { Pack } from '../../pack/index.ts';
import { roadOf } from '../../pack/map.ts';
import { siegeOf } from '../../pack/sieges.ts';
import { OUTBREAK_RELIEF } from '../../pack/tables.ts';
import type { Position, Step } from '../../state.ts';
import { effectsOf } from '../cards/effects.ts';
import { offerRescue } from '../cards/held-cards.ts';
import { countsAsCommand } from '../command.ts';
import { currentEvent, isHero, isReduced, zedsOn } from '../pieces.ts';
import { next, type Answer, type Play } from '../play.ts';
import { freshTurn } from '../setup.ts';
import { adjust } from '../stocks.ts';
import { raiseZeds } from './advance.ts';

export function beginTurn(pack: Pack, play: Play): void {
  const { position } = play;
  const id = play.referee.chance.draw(play.eventDeck, 'all');
  if (id === undefined) throw new Error('The Event deck ran out before the National Guard was drawn');
  const card = eventCard(pack, id);
  position.events.push(id);
  position.actions = card.actions;
  play.referee.tell({ kind: 'turn', turn: position.events.length, card: id });
  const phases = PHASES.map((phase): Step => ({ kind: 'phase', phase }));
  phases.splice(PHASES.indexOf(card.when), 0, ...effectsOf(pack, id, null));
  next(position, ...phases, { kind: 'dusk' }, { kind: 'turn' });
}

function mouthsToFeed(pack: Pack, position: Position): number {
  return position.units.filter((unit) => !isHero(pack, unit) && !isReduced(pack, unit)).length;
}

function consumeSupplies(pack: Pack, play: Play, { eat }: EventCard): void {
  const { position } = play;
  if (eat === 'never' || (eat !== 'always' && mouthsToFeed(pack, position) < eat)) return;
  if (position.supplies === 0) {
    next(position, { kind: 'shortage' });
  } else {
    position.supplies -= 1;
    play.referee.tell({ kind: 'ate', left: position.supplies });
  }
}

function moveZeds(pack: Pack, { position }: Play, { moves, movesTwice }: EventCard): void {
  const toxic = moves
    .flatMap((road) => zedsOn(pack, position, road))
    .filter(({ traits }) => traits.includes('stench'));
  next(
    position,
    { kind: 'march', roads: [...moves] },
    { kind: 'march', roads: [...movesTwice], haste: 'doubled' },
    { kind: 'march', roads: [...moves], haste: 'fast' },
    ...toxic.map(({ id }): Step => ({ kind: 'stench', id })),
    { kind: 'arrivals' },
  );
}

function checkOutbreak(play: Play, { outbreak: from }: EventCard): void {
  const { position } = play;
  if (from === 'never' || position.infection < from) return;
  play.referee.tell({ kind: 'outbreak', infection: position.infection, from });
  adjust(position, 'infection', -OUTBREAK_RELIEF);
  next(position, { kind: 'outbreak' });
}

/** The share of the Events not yet seen that would bring an Outbreak at this Infection. */
export function outbreakRisk(pack: Pack, position: Position): number {
  const { events, infection } = position;
  const unseen = siegeOf(pack, position)
    .piles.flat()
    .filter((id) => !events.includes(id))
    .map((id) => eventCard(pack, id));
  const bad = unseen.filter((card) => card.outbreak !== 'never' && infection >= card.outbreak);
  return bad.length / Math.max(1, unseen.length);
}

export function runPhase(pack: Pack, play: Play, phase: Phase): void {
  const { position } = play;
  const card = currentEvent(pack, position);
  if (!card) return;
  switch (phase) {
    case 'refugees':
      next(
        position,
        { kind: 'flee', count: card.refugees, done: [] },
        { kind: 'advance', ids: ['raiders'], strides: [] },
      );
      break;
    case 'outbreak':
      checkOutbreak(play, card);
      break;
    case 'supplies':
      consumeSupplies(pack, play, card);
      break;
    case 'zeds':
      moveZeds(pack, play, card);
      break;
    case 'actions':
      next(position, { kind: 'actions' });
  }
}

export function newArrivals(pack: Pack, play: Play): void {
  for (const road of currentEvent(pack, play.position)?.arrivals ?? [])
    raiseZeds(pack, play, roadOf(pack, road).start);
}

export function outbreak(pack: Pack, position: Position): Answer[] {
  return offerRescue(
    pack,
    position,
    'outbreak',
    () => undefined,
    () => next(position, ...effectsOf(pack, 'outbreak', null)),
  );
}

export function shortage(position: Position): Answer[] {
  return position.units
    .filter(({ at }) => at !== 'hospital')
    .map(({ id, at }) => ({
      pick: { kind: 'unit', id },
      act(play) {
        play.referee.tell({ kind: 'unit', news: 'hungry', id, at });
        next(position, { kind: 'wound', unit: id, hits: 1 });
      },
    }));
}

/** The end of the Action Phase: order is restored, and command passes on. */
export function dusk(pack: Pack, play: Play): void {
  const { position } = play;
  for (const unit of position.units) {
    if (unit.restoring && position.chaos.includes(unit.at)) {
      removeOne(position.chaos, unit.at);
      adjust(position, 'infection', 1);
      play.referee.tell({ kind: 'unit', news: 'restored', id: unit.id, at: unit.at });
    }
    unit.moved = unit.restoring = false;
  }
  for (const folk of position.folk) folk.moved = false;
  Object.assign(position, freshTurn());
  if (countsAsCommand(pack, position)) position.handovers += 1;
  position.decided = false;
  play.referee.endTurn();
}
