import { copy, pileSize, removeOne } from '../../../../engine/index.ts';
import { anyCard, branchOf, effectAt, fateCard, type EffectPlace } from '../../pack/cards.ts';
import type { Effect, Where } from '../../pack/effects.ts';
import type { Pack } from '../../pack/index.ts';
import { roadOf, space, type Road } from '../../pack/map.ts';
import type { Position, Step, StepOf } from '../../state.ts';
import { isHeld } from '../control.ts';
import { finish } from '../ending.ts';
import { patients, walkingWounded } from '../fighting/recovery.ts';
import { totalStrength, zedsOn } from '../pieces.ts';
import { next, simply, type Answer, type Play } from '../play.ts';
import { enlist } from '../setup.ts';
import { changeStock, levelAfter } from '../stocks.ts';
import { raiseZeds } from '../turn/advance.ts';
import { roadAnswers } from './road-effects.ts';

/** A card's effects as steps. `road` is the one that "that road" means. */
export function effectsOf(pack: Pack, card: string, road: Road | null): Step[] {
  return anyCard(pack, card).effects.map((_, index) => ({ kind: 'effect', card, path: [index], road }));
}

function branchSteps(pack: Pack, place: EffectPlace, branch: number, road: Road | null): Step[] {
  const { card, path } = place;
  return branchOf(effectAt(pack, place), branch).map((_, index) => ({
    kind: 'effect',
    card,
    path: [...path, branch, index],
    road,
  }));
}

/** Whether an effect would change anything, so that nobody is offered an empty choice. */
export function matters(pack: Pack, position: Position, effect: Effect, road: Road | null): boolean {
  switch (effect.kind) {
    case 'change':
      return levelAfter(position, effect.stock, effect.by) !== position[effect.stock];
    case 'discharge':
      return patients(position).length > 0;
    case 'patch':
      return walkingWounded(position).length > 0;
    case 'hero':
      return position.reserve.length > 0;
    case 'road':
      if (effect.act.kind === 'rise' && position.cup.length === 0) return false;
      return road !== null && roadAnswers(pack, position, effect.act, road).length > 0;
    case 'on':
      return pack.roads.some((each) =>
        branchOf(effect, 0).some((inner) => matters(pack, position, inner, each)),
      );
    default:
      return true;
  }
}

/** More than one means that the player picks. The Raiders count towards a road's strength. */
function roadsFor(pack: Pack, position: Position, where: Where): readonly Road[] {
  if (where === 'chosen') return pack.roads;
  if (where !== 'strongest' && where !== 'weakest') return [where];
  const strengths = pack.roads.map((road) =>
    totalStrength(
      pack,
      position.foes.filter(({ at }) => space(pack, at).road === road),
    ),
  );
  const wanted = where === 'strongest' ? Math.max(...strengths) : Math.min(...strengths);
  return pack.roads.filter((_, index) => strengths[index] === wanted);
}

function drawFate(play: Play, { card, path }: StepOf<'effect'>): void {
  const { position, fateDeck } = play;
  const { chance } = play.referee;
  if (pileSize(fateDeck) === 0) chance.reshuffle('fate', fateDeck, position.fateDiscards.splice(0));
  const fate = chance.draw(fateDeck, 'all');
  if (fate === undefined) return;
  position.drawn.push(fate);
  next(position, { kind: 'where', card, path, fate });
}

/** The Fate card names a road for whatever drew it. Its own event comes afterwards. */
export function nameRoad(pack: Pack, position: Position, step: StepOf<'where'>): Answer[] {
  const { where, timing, effects } = fateCard(pack, step.fate);
  const roads = roadsFor(pack, position, where);
  const atStake = [
    ...branchOf(effectAt(pack, step), 0),
    ...effects.filter(({ kind }) => timing === 'now' && kind === 'road'),
  ];
  const isReal = roads.some((road) => atStake.some((effect) => matters(pack, position, effect, road)));
  const named = isReal ? roads : roads.slice(0, 1);
  return named.map((road) => ({
    pick: { kind: 'road', road },
    act(play) {
      if (named.length === 1) play.referee.tell({ kind: 'fated', road });
      next(position, ...branchSteps(pack, step, 0, road), { kind: 'fate', card: step.fate, road });
    },
  }));
}

export function fateEvent(pack: Pack, play: Play, { card, road }: StepOf<'fate'>): void {
  const { position } = play;
  const playedNow = fateCard(pack, card).timing === 'now';
  removeOne(position.drawn, card);
  (playedNow ? position.fateDiscards : position.held).push(card);
  play.referee.tell({ kind: 'fate', card });
  if (playedNow) next(position, ...effectsOf(pack, card, road));
}

function onRoads(
  pack: Pack,
  position: Position,
  step: StepOf<'effect'>,
  effect: Extract<Effect, { kind: 'on' }>,
): Answer[] {
  const { where } = effect;
  if (where === 'fate') return simply((play) => drawFate(play, step));
  const useful = (road: Road): boolean =>
    branchOf(effect, 0).some((inner) => matters(pack, position, inner, road));
  if (where === 'every') {
    return simply(() =>
      next(position, ...pack.roads.filter(useful).flatMap((road) => branchSteps(pack, step, 0, road))),
    );
  }
  const roads = roadsFor(pack, position, where);
  return (where === 'chosen' || !roads.some(useful) ? roads.filter(useful) : roads).map((road) => ({
    pick: { kind: 'road', road },
    act: () => next(position, ...branchSteps(pack, step, 0, road)),
  }));
}

/** An option must be paid for in full, and must do something unless it is the way to decline. */
function isOpen(pack: Pack, position: Position, effects: readonly Effect[], road: Road | null): boolean {
  const unpaid = (effect: Effect): boolean =>
    effect.kind === 'change' && effect.stock !== 'infection' && position[effect.stock] + effect.by < 0;
  return (
    effects.length === 0 ||
    (!effects.some(unpaid) && effects.some((effect) => matters(pack, position, effect, road)))
  );
}

function answersToEffect(pack: Pack, position: Position, step: StepOf<'effect'>): Answer[] {
  const effect = effectAt(pack, step);
  const { road } = step;
  const follow = (branch: number): void => next(position, ...branchSteps(pack, step, branch, road));
  switch (effect.kind) {
    case 'change':
      return simply((play) => changeStock(play, effect.stock, effect.by));
    case 'modify':
      return simply(() => (position.modifiers[effect.what] += effect.by));
    case 'condition':
      return simply(() => position.conditions.push(effect.condition));
    case 'discharge':
    case 'patch': {
      const { kind, count } = effect;
      return simply(() => next(position, { kind, count }));
    }
    case 'hurry':
      return simply(() => next(position, { kind: 'flee', count: effect.count, done: [] }));
    case 'hero':
      if (position.reserve.length === 0) return [];
      return simply((play) => {
        const id = play.referee.chance.pick('hero', position.reserve);
        enlist(pack, position, id);
        play.referee.tell({ kind: 'unit', news: 'joined', id, at: 'centre' });
      });
    case 'muster':
      return simply((play) => {
        for (const each of pack.roads)
          if (zedsOn(pack, position, each).length === 0) raiseZeds(pack, play, roadOf(pack, each).start);
      });
    case 'relief':
      return simply((play) => finish(play, 'won'));
    case 'road':
      return road === null ? [] : roadAnswers(pack, position, effect.act, road);
    case 'on':
      return onRoads(pack, position, step, effect);
    case 'holding':
      return simply(() => follow(isHeld(position, effect.at) ? 0 : 1));
    case 'roll':
      return simply((play) => {
        const die = play.referee.chance.roll('card-effect', 6, 'all');
        play.referee.tell({ kind: 'rolled', die });
        follow(die >= effect.from ? 0 : 1);
      });
    case 'choose':
      return effect.branches.flatMap(({ id, effects }, branch): Answer[] =>
        isOpen(pack, position, effects, road)
          ? [{ pick: { kind: 'option', id }, act: () => follow(branch) }]
          : [],
      );
  }
}

/** An effect that cannot happen is skipped, and the story says so. */
export function resolveEffect(pack: Pack, position: Position, step: StepOf<'effect'>): Answer[] {
  const answers = answersToEffect(pack, position, step);
  if (answers.length > 0) return answers;
  return simply((play) =>
    play.referee.tell({ kind: 'skipped', effect: copy(effectAt(pack, step)), road: step.road }),
  );
}
