import { removeOne, sumOf } from '../../../../engine/index.ts';
import type { Pack } from '../../pack/index.ts';
import { ROUTING_HITS } from '../../pack/tables.ts';
import type { Foe, Position, StepOf, Unit } from '../../state.ts';
import { offerRescue } from '../cards/held-cards.ts';
import { foesAmong, idsOf, isHero, isReduced, isZed, stepsLeft, unitOf } from '../pieces.ts';
import { next, simply, type Answer, type Play } from '../play.ts';

function hitFoe(pack: Pack, play: Play, foe: Foe, hits: number): void {
  const { position } = play;
  foe.hits += hits;
  if (stepsLeft(pack, foe) > 0) return;
  removeOne(position.foes, foe);
  if (isZed(foe)) {
    position.cup.push(foe.id);
    position.kills += 1;
  }
  play.referee.tell({ kind: 'foe', news: 'destroyed', id: foe.id, at: foe.at });
}

/** The player shares hits within a mob as they like, but wastes none while a unit still stands. */
export function splitHits(pack: Pack, position: Position, step: StepOf<'hits'>): Answer[] {
  const foes = foesAmong(position, step.ids);
  const [first, second] = foes;
  const hits = Math.min(
    step.hits,
    sumOf(foes, (piece) => stepsLeft(pack, piece)),
  );
  if (!first || hits === 0) return [];
  const deal = (play: Play, share: number): void => {
    const routed = foes.filter((foe) => (foe === first ? share : hits - share) >= ROUTING_HITS);
    hitFoe(pack, play, first, share);
    if (second) hitFoe(pack, play, second, hits - share);
    if (step.superWeapon) next(position, { kind: 'repel', ids: idsOf(routed), from: first.at });
  };
  if (!second) return simply((play) => deal(play, hits));
  const answers: Answer[] = [];
  for (
    let share = Math.min(hits, stepsLeft(pack, first));
    share >= Math.max(0, hits - stepsLeft(pack, second));
    share--
  ) {
    const shares = [
      { id: first.id, hits: share },
      { id: second.id, hits: hits - share },
    ];
    answers.push({
      pick: { kind: 'split', shares },
      act: (play) => deal(play, share),
    });
  }
  return answers;
}

/** A Hero dies; Civilians go to the Hospital. Either drops the Final Component where they fell. */
export function eliminate(pack: Pack, play: Play, unit: Unit): void {
  const { position } = play;
  const { id, at } = unit;
  if (position.component.kind === 'carried' && position.component.by === id)
    position.component = { kind: 'lying', at };
  if (isHero(pack, unit)) {
    removeOne(position.units, unit);
    position.fallen.push(id);
  } else {
    unit.hits += stepsLeft(pack, unit);
    unit.at = 'hospital';
    unit.released = true;
    unit.restoring = false;
  }
  play.referee.tell({ kind: 'unit', news: isHero(pack, unit) ? 'killed' : 'hospitalised', id, at });
}

export function woundUnit(pack: Pack, position: Position, step: StepOf<'wound'>): Answer[] {
  const unit = unitOf(position, step.unit);
  if (!unit || step.hits === 0) return [];
  if (step.hits < stepsLeft(pack, unit)) {
    return simply((play) => {
      const wasReduced = isReduced(pack, unit);
      unit.hits += step.hits;
      if (isReduced(pack, unit) && !wasReduced)
        play.referee.tell({ kind: 'unit', news: 'reduced', id: unit.id, at: unit.at });
    });
  }
  const fall = (play: Play): void => eliminate(pack, play, unit);
  return isHero(pack, unit) ? offerRescue(pack, position, 'fatal-hit', () => undefined, fall) : simply(fall);
}
