import { copy, pileSize, removeOne } from '../../../engine/index.ts';
import { anyCard, branchOf, effectAt, fateCard, type EffectPlace } from '../components/cards.ts';
import type { Effect, Where } from '../components/effects.ts';
import { ROADS, spaceOn, START_STEP, type Road } from '../components/map.ts';
import type { Step, StepOf, Table } from '../state.ts';
import { raiseZeds } from './advance.ts';
import { isHeld } from './control.ts';
import { finish } from './ending.ts';
import { totalStrength, zedsOn } from './pieces.ts';
import { next, simply, type Answer, type Play } from './play.ts';
import { patients, walkingWounded } from './recovery.ts';
import { roadAnswers } from './road-effects.ts';
import { enlist } from './setup.ts';
import { changeStock, levelAfter } from './stocks.ts';

/** A card's effects as steps. `road` is the one that "that road" means. */
export function effectsOf(card: string, road: Road | null): Step[] {
  return anyCard(card).effects.map((_, index) => ({ kind: 'effect', card, path: [index], road }));
}

function branchSteps(place: EffectPlace, branch: number, road: Road | null): Step[] {
  const { card, path } = place;
  return branchOf(effectAt(place), branch).map((_, index) => ({
    kind: 'effect',
    card,
    path: [...path, branch, index],
    road,
  }));
}

/** Whether an effect would change anything, so that nobody is offered an empty choice. */
export function matters(table: Table, effect: Effect, road: Road | null): boolean {
  switch (effect.kind) {
    case 'change':
      return levelAfter(table, effect.stock, effect.by) !== table[effect.stock];
    case 'discharge':
      return patients(table).length > 0;
    case 'patch':
      return walkingWounded(table).length > 0;
    case 'hero':
      return table.reserve.length > 0;
    case 'road':
      if (effect.act.kind === 'rise' && table.cup.length === 0) return false;
      return road !== null && roadAnswers(table, effect.act, road).length > 0;
    case 'on':
      return ROADS.some((each) => branchOf(effect, 0).some((inner) => matters(table, inner, each)));
    default:
      return true;
  }
}

/** More than one means that the player picks. */
function roadsFor(table: Table, where: Where): readonly Road[] {
  if (where === 'chosen') return ROADS;
  if (where !== 'strongest' && where !== 'weakest') return [where];
  const strengths = ROADS.map((road) => totalStrength(zedsOn(table, road)));
  const wanted = where === 'strongest' ? Math.max(...strengths) : Math.min(...strengths);
  return ROADS.filter((_, index) => strengths[index] === wanted);
}

function drawFate(play: Play, { card, path }: StepOf<'effect'>): void {
  const { table, fateDeck, chance } = play;
  if (pileSize(fateDeck) === 0) chance.reshuffle('fate', fateDeck, table.fateDiscards.splice(0));
  const fate = chance.draw(fateDeck, 'all');
  if (fate === undefined) return;
  table.drawn.push(fate);
  next(table, { kind: 'where', card, path, fate });
}

/** The Fate card names a road for whatever drew it. Its own event comes afterwards. */
export function nameRoad(table: Table, step: StepOf<'where'>): Answer[] {
  const { where, timing, effects } = fateCard(step.fate);
  const roads = roadsFor(table, where);
  const atStake = [
    ...branchOf(effectAt(step), 0),
    ...effects.filter(({ kind }) => timing === 'now' && kind === 'road'),
  ];
  const isReal = roads.some((road) => atStake.some((effect) => matters(table, effect, road)));
  const named = isReal ? roads : roads.slice(0, 1);
  return named.map((road) => ({
    pick: { kind: 'road', road },
    act(play) {
      if (named.length === 1) play.tell({ kind: 'fated', road });
      next(table, ...branchSteps(step, 0, road), { kind: 'fate', card: step.fate, road });
    },
  }));
}

export function fateEvent(play: Play, { card, road }: StepOf<'fate'>): void {
  const { table } = play;
  const playedNow = fateCard(card).timing === 'now';
  removeOne(table.drawn, card);
  (playedNow ? table.fateDiscards : table.held).push(card);
  play.tell({ kind: 'fate', card });
  if (playedNow) next(table, ...effectsOf(card, road));
}

function onRoads(table: Table, step: StepOf<'effect'>, effect: Extract<Effect, { kind: 'on' }>): Answer[] {
  const { where } = effect;
  if (where === 'fate') return simply((play) => drawFate(play, step));
  const useful = (road: Road): boolean => branchOf(effect, 0).some((inner) => matters(table, inner, road));
  if (where === 'every') {
    return simply(() => next(table, ...ROADS.filter(useful).flatMap((road) => branchSteps(step, 0, road))));
  }
  const roads = roadsFor(table, where);
  return (where === 'chosen' || !roads.some(useful) ? roads.filter(useful) : roads).map((road) => ({
    pick: { kind: 'road', road },
    act: () => next(table, ...branchSteps(step, 0, road)),
  }));
}

/** An option must be paid for in full, and must do something unless it is the way to decline. */
function isOpen(table: Table, effects: readonly Effect[], road: Road | null): boolean {
  const unpaid = (effect: Effect): boolean =>
    effect.kind === 'change' && effect.stock !== 'infection' && table[effect.stock] + effect.by < 0;
  return (
    effects.length === 0 || (!effects.some(unpaid) && effects.some((effect) => matters(table, effect, road)))
  );
}

function answersToEffect(table: Table, step: StepOf<'effect'>): Answer[] {
  const effect = effectAt(step);
  const { road } = step;
  const follow = (branch: number): void => next(table, ...branchSteps(step, branch, road));
  switch (effect.kind) {
    case 'change':
      return simply((play) => changeStock(play, effect.stock, effect.by));
    case 'modify':
      return simply(() => (table.modifiers[effect.what] += effect.by));
    case 'condition':
      return simply(() => table.conditions.push(effect.condition));
    case 'discharge':
    case 'patch': {
      const { kind, count } = effect;
      return simply(() => next(table, { kind, count }));
    }
    case 'hurry':
      return simply(() => next(table, { kind: 'flee', count: effect.count, done: [] }));
    case 'hero':
      if (table.reserve.length === 0) return [];
      return simply((play) => {
        const id = play.chance.pick('hero', table.reserve);
        enlist(table, id);
        play.tell({ kind: 'unit', news: 'joined', id, at: 'centre' });
      });
    case 'muster':
      return simply((play) => {
        for (const each of ROADS)
          if (zedsOn(table, each).length === 0) raiseZeds(play, spaceOn(each, START_STEP));
      });
    case 'relief':
      return simply((play) => finish(play, 'won'));
    case 'road':
      return road === null ? [] : roadAnswers(table, effect.act, road);
    case 'on':
      return onRoads(table, step, effect);
    case 'holding':
      return simply(() => follow(isHeld(table, effect.at) ? 0 : 1));
    case 'roll':
      return simply((play) => {
        const die = play.chance.roll('card-effect', 6, 'all');
        play.tell({ kind: 'rolled', die });
        follow(die >= effect.from ? 0 : 1);
      });
    case 'choose':
      return effect.branches.flatMap(({ label, effects }, branch): Answer[] =>
        isOpen(table, effects, road) ? [{ pick: { kind: 'option', label }, act: () => follow(branch) }] : [],
      );
  }
}

/** An effect that cannot happen is skipped, and the story says so. */
export function resolveEffect(table: Table, step: StepOf<'effect'>): Answer[] {
  const answers = answersToEffect(table, step);
  if (answers.length > 0) return answers;
  return simply((play) => play.tell({ kind: 'skipped', effect: copy(effectAt(step)), road: step.road }));
}
