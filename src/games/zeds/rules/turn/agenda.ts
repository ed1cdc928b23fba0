import type { Pack } from '../../pack/index.ts';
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
export function answersTo(pack: Pack, position: Position, step: Step): Answer[] {
  switch (step.kind) {
    case 'hero':
      return chooseHero(pack, position);
    case 'turn':
      return simply((play) => beginTurn(pack, play));
    case 'phase':
      return simply((play) => runPhase(pack, play, step.phase));
    case 'actions':
      return [];
    case 'dusk':
      return simply((play) => dusk(pack, play));
    case 'outbreak':
      return outbreak(pack, position);
    case 'shortage':
      return shortage(position);
    case 'arrivals':
      return simply((play) => newArrivals(pack, play));
    case 'flee':
      return flee(pack, position, step);
    case 'welcome':
      return welcome(pack, position, step);
    case 'replenish':
      return replenish(pack, position, step);
    case 'discharge':
      return discharge(pack, position, step);
    case 'patch':
      return patch(position, step);
    case 'march':
      return simply(() => march(pack, position, step));
    case 'advance':
      return advance(pack, position, step);
    case 'stench':
      return simply((play) => stench(pack, play, step));
    case 'clashes':
      return sequenceClashes(pack, position, step);
    case 'clash':
      return simply((play) => clash(pack, play, step));
    case 'result':
      return fightResult(pack, position, step);
    case 'hits':
      return splitHits(pack, position, step);
    case 'wound':
      return woundUnit(pack, position, step);
    case 'repel':
      return repelFoes(pack, position, step);
    case 'retreat':
      return simply((play) => retreatUnit(pack, play, step));
    case 'press-on':
      return simply(() => pressOn(position, step));
    case 'effect':
      return resolveEffect(pack, position, step);
    case 'where':
      return nameRoad(pack, position, step);
    case 'fate':
      return simply((play) => fateEvent(pack, play, step));
    case 'find':
      return chooseFind(step);
  }
}

/** The Action Phase outlasts its Actions while something can still be done for free. */
export function awaitsActions(pack: Pack, position: Position): boolean {
  return (
    position.actions > 0 ||
    ACTIONS.some((action) => action.name !== 'end' && action.options(pack, position).length > 0)
  );
}

/** Plays on to the next real decision, or to the end of the game. */
export function carryOn(pack: Pack, play: Play): void {
  const { position } = play;
  for (let step = position.agenda.at(-1); step; step = position.agenda.at(-1)) {
    if (step.kind === 'actions' && awaitsActions(pack, position)) return;
    const answers = answersTo(pack, position, step);
    if (answers.length > 1) return;
    position.agenda.pop();
    answers[0]?.act(play);
  }
}

export function inActionPhase(position: Position): boolean {
  return position.agenda.at(-1)?.kind === 'actions';
}

export function takeAction<Choice>(pack: Pack, play: Play, action: Action<Choice>, choice: Choice): void {
  play.position.decided = true;
  action.carryOut(pack, play, choice);
  carryOn(pack, play);
}
