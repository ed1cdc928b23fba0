import type { Position, Step } from '../../state.ts';
import type { Action } from '../actions/action.ts';
import { chooseFind } from '../actions/forage.ts';
import { ACTIONS } from '../actions/index.ts';
import { fateEvent, nameRoad, resolveEffect } from '../cards/effects.ts';
import { splitHits, woundUnit } from '../fighting/hits.ts';
import { clash, fightResult, pressOn, sequenceClashes } from '../fighting/melee.ts';
import { discharge, patch } from '../fighting/recovery.ts';
import { repelFoes, retreatUnit } from '../fighting/retreat.ts';
import { simply, type Answer, type Play } from '../play.ts';
import { chooseHero } from '../setup.ts';
import { advance, march, stench } from './advance.ts';
import { beginTurn, dusk, newArrivals, outbreak, runPhase, shortage } from './phases.ts';
import { flee, replenish, welcome } from './refugees.ts';

/** The ways in which a step can go. Listing them changes nothing. */
export function answersTo(position: Position, step: Step): Answer[] {
  switch (step.kind) {
    case 'hero':
      return chooseHero(position);
    case 'turn':
      return simply(beginTurn);
    case 'phase':
      return simply((play) => runPhase(play, step.phase));
    case 'actions':
      return [];
    case 'dusk':
      return simply(dusk);
    case 'outbreak':
      return outbreak(position);
    case 'shortage':
      return shortage(position);
    case 'arrivals':
      return simply(newArrivals);
    case 'flee':
      return flee(position, step);
    case 'welcome':
      return welcome(position, step);
    case 'replenish':
      return replenish(position, step);
    case 'discharge':
      return discharge(position, step);
    case 'patch':
      return patch(position, step);
    case 'march':
      return simply(() => march(position, step));
    case 'advance':
      return advance(position, step);
    case 'stench':
      return simply((play) => stench(play, step));
    case 'clashes':
      return sequenceClashes(position, step);
    case 'clash':
      return simply((play) => clash(play, step));
    case 'result':
      return fightResult(position, step);
    case 'hits':
      return splitHits(position, step);
    case 'wound':
      return woundUnit(position, step);
    case 'repel':
      return repelFoes(position, step);
    case 'retreat':
      return simply((play) => retreatUnit(play, step));
    case 'press-on':
      return simply(() => pressOn(position, step));
    case 'effect':
      return resolveEffect(position, step);
    case 'where':
      return nameRoad(position, step);
    case 'fate':
      return simply((play) => fateEvent(play, step));
    case 'find':
      return chooseFind(step);
  }
}

/** The Action Phase outlasts its Actions while something can still be done for free. */
export function awaitsActions(position: Position): boolean {
  return (
    position.actions > 0 ||
    ACTIONS.some((action) => action.name !== 'end' && action.options(position).length > 0)
  );
}

/** Plays on to the next real decision, or to the end of the game. */
export function carryOn(play: Play): void {
  const { position } = play;
  for (let step = position.agenda.at(-1); step; step = position.agenda.at(-1)) {
    if (step.kind === 'actions' && awaitsActions(position)) return;
    const answers = answersTo(position, step);
    if (answers.length > 1) return;
    position.agenda.pop();
    answers[0]?.act(play);
  }
}

export function inActionPhase(position: Position): boolean {
  return position.agenda.at(-1)?.kind === 'actions';
}

export function takeAction<Choice>(play: Play, action: Action<Choice>, choice: Choice): void {
  play.position.decided = true;
  action.carryOut(play, choice);
  carryOn(play);
}
