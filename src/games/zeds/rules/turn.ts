import { removeOne } from '../../../engine/index.ts';
import { EVENT_CARDS, eventCard, type EventCard } from '../components/cards.ts';
import { PHASES, type Phase } from '../components/event-card.ts';
import { spaceOn, START_STEP } from '../components/map.ts';
import { OUTBREAK_RELIEF } from '../components/tables.ts';
import type { Step, Table } from '../state.ts';
import { raiseZeds } from './advance.ts';
import { effectsOf } from './effects.ts';
import { offerRescue } from './held-cards.ts';
import { currentEvent, isHero, isReduced, zedsOn } from './pieces.ts';
import { next, type Answer, type Play } from './play.ts';
import { freshTurn } from './setup.ts';
import { adjust } from './stocks.ts';

export function beginTurn(play: Play): void {
  const { table } = play;
  const id = play.chance.draw(play.eventDeck, 'all');
  if (id === undefined) throw new Error('The Event deck ran out before the National Guard was drawn');
  const card = eventCard(id);
  table.events.push(id);
  table.actions = card.actions;
  play.tell({ kind: 'turn', turn: table.events.length, card: id });
  const phases = PHASES.map((phase): Step => ({ kind: 'phase', phase }));
  phases.splice(PHASES.indexOf(card.when), 0, ...effectsOf(id, null));
  next(table, ...phases, { kind: 'dusk' }, { kind: 'turn' });
}

function mouthsToFeed(table: Table): number {
  return table.units.filter((unit) => !isHero(unit) && !isReduced(unit)).length;
}

function consumeSupplies(play: Play, { eatFrom }: EventCard): void {
  const { table } = play;
  if (eatFrom === 'no' || (eatFrom !== 'yes' && mouthsToFeed(table) < eatFrom)) return;
  if (table.supplies === 0) {
    next(table, { kind: 'shortage' });
  } else {
    table.supplies -= 1;
    play.tell({ kind: 'ate', left: table.supplies });
  }
}

function moveZeds({ table }: Play, { moves, movesTwice }: EventCard): void {
  const toxic = moves
    .flatMap((road) => zedsOn(table, road))
    .filter(({ traits }) => traits.includes('stench'));
  next(
    table,
    { kind: 'march', roads: [...moves] },
    { kind: 'march', roads: [...movesTwice], haste: 'doubled' },
    { kind: 'march', roads: [...moves], haste: 'fast' },
    ...toxic.map(({ id }): Step => ({ kind: 'stench', id })),
    { kind: 'arrivals' },
  );
}

function checkOutbreak(play: Play, { outbreakFrom }: EventCard): void {
  const { table } = play;
  if (outbreakFrom === 'no' || table.infection < outbreakFrom) return;
  play.tell({ kind: 'outbreak', infection: table.infection, from: outbreakFrom });
  adjust(table, 'infection', -OUTBREAK_RELIEF);
  next(table, { kind: 'outbreak' });
}

/** The share of the Events not yet seen that would bring an Outbreak at this Infection. */
export function outbreakRisk({ events, infection }: Table): number {
  const unseen = EVENT_CARDS.filter(({ id }) => !events.includes(id));
  const bad = unseen.filter(({ outbreakFrom }) => outbreakFrom !== 'no' && infection >= outbreakFrom);
  return bad.length / Math.max(1, unseen.length);
}

const PHASE_RULES: Record<Phase, (play: Play, card: EventCard) => void> = {
  refugees: ({ table }, { refugees }) =>
    next(
      table,
      { kind: 'flee', count: refugees, done: [] },
      { kind: 'advance', ids: ['raiders'], strides: [] },
    ),
  outbreak: checkOutbreak,
  supplies: consumeSupplies,
  zeds: moveZeds,
  actions: ({ table }) => next(table, { kind: 'actions' }),
};

export function runPhase(play: Play, phase: Phase): void {
  const card = currentEvent(play.table);
  if (card) PHASE_RULES[phase](play, card);
}

export function newArrivals(play: Play): void {
  for (const road of currentEvent(play.table)?.arrivals ?? []) raiseZeds(play, spaceOn(road, START_STEP));
}

export function outbreak(table: Table): Answer[] {
  return offerRescue(
    table,
    'outbreak',
    () => undefined,
    () => next(table, ...effectsOf('outbreak', null)),
  );
}

export function shortage(table: Table): Answer[] {
  return table.units
    .filter(({ at }) => at !== 'hospital')
    .map(({ id, at }) => ({
      pick: { kind: 'unit', id },
      act(play) {
        play.tell({ kind: 'unit', news: 'hungry', id, at });
        next(table, { kind: 'wound', unit: id, hits: 1 });
      },
    }));
}

/** The end of the Action Phase: order is restored, and command passes on. */
export function dusk(play: Play): void {
  const { table } = play;
  for (const unit of table.units) {
    if (unit.restoring && table.chaos.includes(unit.at)) {
      removeOne(table.chaos, unit.at);
      adjust(table, 'infection', 1);
      play.tell({ kind: 'unit', news: 'restored', id: unit.id, at: unit.at });
    }
    unit.moved = unit.restoring = false;
  }
  for (const folk of table.folk) folk.moved = false;
  Object.assign(table, freshTurn());
  if (table.ordered) table.watch += 1;
  table.ordered = false;
  play.endTurn();
}
