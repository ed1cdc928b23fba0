import type { Pack } from '../../pack/index.ts';
import { space, type SpaceId } from '../../pack/map.ts';
import { meleeResult, rowOf } from '../../pack/tables.ts';
import type { Foe, Position, StepOf, Unit } from '../../state.ts';
import { offerRescue } from '../cards/held-cards.ts';
import { overrun, releaseCivilians } from '../control.ts';
import {
  can,
  foesAt,
  hasAntidote,
  idsOf,
  isZed,
  strengthOf,
  totalStrength,
  unitAt,
  unitOf,
} from '../pieces.ts';
import { next, rollDice, simply, type Answer, type Play } from '../play.ts';
import { adjust } from '../stocks.ts';
import { meleeOdds, ratioColumn, type Stance } from './odds.ts';

/** Returns what it added: the Antidote makes a bite harmless. */
function bite(position: Position): number {
  const infection = hasAntidote(position) ? 0 : 1;
  adjust(position, 'infection', infection);
  return infection;
}

/** `from` is where an attacking unit came from, and null for a defender. */
export function fight(pack: Pack, play: Play, unit: Unit, stance: Stance, from: SpaceId | null): void {
  const { position } = play;
  const { at } = unit;
  const foes = foesAt(position, at);
  const odds = meleeOdds(pack, position, unit, foes, stance);
  const dice = rollDice(play, 'melee', 2);
  play.referee.tell({
    kind: 'melee',
    at,
    unit: unit.id,
    foes: idsOf(foes),
    attacking: stance !== 'defending',
    strengths: [strengthOf(pack, unit), totalStrength(pack, foes)],
    odds,
    dice,
    infection: bite(position),
  });
  next(position, { kind: 'result', at, from, unit: unit.id, column: odds.column, row: rowOf(dice) });
}

/** The Raiders roll as the living do, with no cover and no help. Either loser retreats towards the Start. */
function brawl(pack: Pack, play: Play, raiders: Foe, zeds: readonly Foe[]): void {
  const { at } = raiders;
  const strengths: [number, number] = [strengthOf(pack, raiders), totalStrength(pack, zeds)];
  const column = ratioColumn(...strengths);
  const dice = rollDice(play, 'melee', 2);
  const { dealt, taken, won } = meleeResult(pack, column, rowOf(dice));
  const odds = { start: column, shifts: [], column };
  const infection = bite(play.position);
  play.referee.tell({
    kind: 'melee',
    at,
    unit: 'raiders',
    foes: idsOf(zeds),
    attacking: true,
    strengths,
    odds,
    dice,
    infection,
  });
  next(
    play.position,
    { kind: 'hits', ids: idsOf(zeds), hits: dealt },
    { kind: 'hits', ids: ['raiders'], hits: taken },
    { kind: 'repel', ids: won ? idsOf(zeds) : ['raiders'], from: at },
    { kind: 'clash', at, from: null },
  );
}

/** Settles who has a space that someone has just entered. It is called again after each fight there. */
export function clash(pack: Pack, play: Play, { at, from }: StepOf<'clash'>): void {
  const foes = foesAt(play.position, at);
  if (foes.length === 0 || space(pack, at).ground === 'start') return;
  releaseCivilians(play, at);
  const raiders = foes.find((foe) => !isZed(foe));
  const unit = unitAt(play.position, at);
  if (raiders && foes.length > 1) brawl(pack, play, raiders, foes.filter(isZed));
  else if (unit) fight(pack, play, unit, from === null ? 'defending' : 'stumbling', from);
  else overrun(pack, play, at);
}

/** Fights on different roads cannot touch each other, so the player is asked only of those that share one. */
export function sequenceClashes(pack: Pack, position: Position, { spaces }: StepOf<'clashes'>): Answer[] {
  const quiet = spaces.find((at) => !unitAt(position, at));
  const [first] = spaces;
  if (first === undefined) return [];
  const rivals = quiet ? [quiet] : spaces.filter((at) => space(pack, at).road === space(pack, first).road);
  return rivals.map((at) => ({
    pick: { kind: 'space', at },
    act: () =>
      next(
        position,
        { kind: 'clash', at, from: null },
        { kind: 'clashes', spaces: spaces.filter((other) => other !== at) },
      ),
  }));
}

function shrugOff(pack: Pack, play: Play, unit: Unit | undefined, hits: number): number {
  if (!unit || hits === 0 || !can(pack, unit, 'tough')) return hits;
  const dice = rollDice(play, 'tough', hits);
  const saved = dice.filter((die) => die >= pack.figures.toughRoll).length;
  play.referee.tell({ kind: 'tough', dice, saved });
  return hits - saved;
}

/** A side that is wiped out still deals its hits and still forces its retreat. */
export function fightResult(pack: Pack, position: Position, step: StepOf<'result'>): Answer[] {
  const { at, from, unit, column } = step;
  const { dealt, taken, won } = meleeResult(pack, column, step.row);
  const accept = (play: Play): void => {
    const foes = foesAt(position, at);
    const ids = idsOf(foes);
    if (!won && from === null && foes.every(isZed) && position.conditions.includes('frenzy')) {
      next(position, { kind: 'press-on', ids: [...ids], at });
    }
    next(
      position,
      { kind: 'hits', ids: [...ids], hits: dealt },
      { kind: 'wound', unit, hits: shrugOff(pack, play, unitOf(position, unit), taken) },
      won
        ? { kind: 'repel', ids, from: at }
        : { kind: 'retreat', unit, from: at, to: from ?? space(pack, at).inward },
      { kind: 'clash', at, from: null },
    );
  };
  const reroll = (play: Play): void => {
    const dice = rollDice(play, 'melee', 2);
    play.referee.tell({ kind: 'rerolled', column, dice });
    next(position, { ...step, row: rowOf(dice) });
  };
  return won ? simply(accept) : offerRescue(pack, position, 'lost-fight', reroll, accept);
}

/** In a frenzy, the victors that still hold the space move on. */
export function pressOn(position: Position, { ids, at }: StepOf<'press-on'>): void {
  const victors = idsOf(foesAt(position, at)).filter((id) => ids.includes(id));
  next(position, { kind: 'advance', ids: victors, strides: [], haste: 'frenzy' });
}
