import { removeOne } from '../../../../engine/index.ts';
import { EVENT_CARDS, eventCard, type EventCard } from '../../components/cards.ts';
import { PHASES, type Phase } from '../../components/event-card.ts';
import { spaceOn, START_STEP } from '../../components/map.ts';
import { OUTBREAK_RELIEF } from '../../components/tables.ts';
import type { Position, Step } from '../../state.ts';
import { effectsOf } from '../cards/effects.ts';
import { offerRescue } from '../cards/held-cards.ts';
import { currentEvent, isHero, isReduced, zedsOn } from '../pieces.ts';
import { next, type Answer, type Play } from '../play.ts';
import { freshTurn } from '../setup.ts';
import { adjust } from '../stocks.ts';
import { raiseZeds } from './advance.ts';

export function beginTurn(play: Play): void {
  const { position } = play;
  const id = play.referee.chance.draw(play.eventDeck, 'all');
  if (id === undefined) throw new Error('The Event deck ran out before the National Guard was drawn');
  const card = eventCard(id);
  position.events.push(id);
  position.actions = card.actions;
  play.referee.tell({ kind: 'turn', turn: position.events.length, card: id });
  const phases = PHASES.map((phase): Step => ({ kind: 'phase', phase }));
  phases.splice(PHASES.indexOf(card.when), 0, ...effectsOf(id, null));
  next(position, ...phases, { kind: 'dusk' }, { kind: 'turn' });
}

function mouthsToFeed(position: Position): number {
  return position.units.filter((unit) => !isHero(unit) && !isReduced(unit)).length;
}

function consumeSupplies(play: Play, { eatFrom }: EventCard): void {
  const { position } = play;
  if (eatFrom === 'no' || (eatFrom !== 'yes' && mouthsToFeed(position) < eatFrom)) return;
  if (position.supplies === 0) {
    next(position, { kind: 'shortage' });
  } else {
    position.supplies -= 1;
    play.referee.tell({ kind: 'ate', left: position.supplies });
  }
}

function moveZeds({ position }: Play, { moves, movesTwice }: EventCard): void {
  const toxic = moves
    .flatMap((road) => zedsOn(position, road))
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

function checkOutbreak(play: Play, { outbreakFrom }: EventCard): void {
  const { position } = play;
  if (outbreakFrom === 'no' || position.infection < outbreakFrom) return;
  play.referee.tell({ kind: 'outbreak', infection: position.infection, from: outbreakFrom });
  adjust(position, 'infection', -OUTBREAK_RELIEF);
  next(position, { kind: 'outbreak' });
}

/** The share of the Events not yet seen that would bring an Outbreak at this Infection. */
export function outbreakRisk({ events, infection }: Position): number {
  const unseen = EVENT_CARDS.filter(({ id }) => !events.includes(id));
  const bad = unseen.filter(({ outbreakFrom }) => outbreakFrom !== 'no' && infection >= outbreakFrom);
  return bad.length / Math.max(1, unseen.length);
}

const PHASE_RULES: Record<Phase, (play: Play, card: EventCard) => void> = {
  refugees: ({ position }, { refugees }) =>
    next(
      position,
      { kind: 'flee', count: refugees, done: [] },
      { kind: 'advance', ids: ['raiders'], strides: [] },
    ),
  outbreak: checkOutbreak,
  supplies: consumeSupplies,
  zeds: moveZeds,
  actions: ({ position }) => next(position, { kind: 'actions' }),
};

export function runPhase(play: Play, phase: Phase): void {
  const card = currentEvent(play.position);
  if (card) PHASE_RULES[phase](play, card);
}

export function newArrivals(play: Play): void {
  for (const road of currentEvent(play.position)?.arrivals ?? []) raiseZeds(play, spaceOn(road, START_STEP));
}

export function outbreak(position: Position): Answer[] {
  return offerRescue(
    position,
    'outbreak',
    () => undefined,
    () => next(position, ...effectsOf('outbreak', null)),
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
export function dusk(play: Play): void {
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
  if (position.decided) position.handovers += 1;
  position.decided = false;
  play.referee.endTurn();
}
