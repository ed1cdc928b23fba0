import type { Step, Table } from '../state.ts';
import { advance, march, stench } from './advance.ts';
import { fateEvent, nameRoad, resolveEffect } from './effects.ts';
import { chooseFind } from './forage.ts';
import { splitHits, woundUnit } from './hits.ts';
import { clash, fightResult, orderClashes, pressOn } from './melee.ts';
import { ORDERS } from './orders.ts';
import { simply, type Answer, type Play } from './play.ts';
import { discharge, patch } from './recovery.ts';
import { flee, replenish, welcome } from './refugees.ts';
import { repelFoes, retreatUnit } from './retreat.ts';
import { chooseHero } from './setup.ts';
import { beginTurn, dusk, newArrivals, outbreak, runPhase, shortage } from './turn.ts';

/** The ways in which a step can go. Listing them changes nothing. */
export function answersTo(table: Table, step: Step): Answer[] {
  switch (step.kind) {
    case 'hero':
      return chooseHero(table);
    case 'turn':
      return simply(beginTurn);
    case 'phase':
      return simply((play) => runPhase(play, step.phase));
    case 'actions':
      return [];
    case 'dusk':
      return simply(dusk);
    case 'outbreak':
      return outbreak(table);
    case 'shortage':
      return shortage(table);
    case 'arrivals':
      return simply(newArrivals);
    case 'flee':
      return flee(table, step);
    case 'welcome':
      return welcome(table, step);
    case 'replenish':
      return replenish(table, step);
    case 'discharge':
      return discharge(table, step);
    case 'patch':
      return patch(table, step);
    case 'march':
      return simply(() => march(table, step));
    case 'advance':
      return advance(table, step);
    case 'stench':
      return simply((play) => stench(play, step));
    case 'clashes':
      return orderClashes(table, step);
    case 'clash':
      return simply((play) => clash(play, step));
    case 'result':
      return fightResult(table, step);
    case 'hits':
      return splitHits(table, step);
    case 'wound':
      return woundUnit(table, step);
    case 'repel':
      return repelFoes(table, step);
    case 'retreat':
      return simply((play) => retreatUnit(play, step));
    case 'press-on':
      return simply(() => pressOn(table, step));
    case 'effect':
      return resolveEffect(table, step);
    case 'where':
      return nameRoad(table, step);
    case 'fate':
      return simply((play) => fateEvent(play, step));
    case 'find':
      return chooseFind(step);
  }
}

/** The Action Phase outlasts its Actions while something can still be done for free. */
function awaitsOrders(table: Table): boolean {
  return table.actions > 0 || ORDERS.some((order) => order.name !== 'end' && order.options(table).length > 0);
}

/** Plays on to the next real decision, or to the end of the game. */
export function carryOn(play: Play): void {
  const { table } = play;
  for (let step = table.agenda.at(-1); step; step = table.agenda.at(-1)) {
    if (step.kind === 'actions' && awaitsOrders(table)) return;
    const answers = answersTo(table, step);
    if (answers.length > 1) return;
    table.agenda.pop();
    answers[0]?.act(play);
  }
}
