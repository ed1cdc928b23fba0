import { removeOne } from '../../../../engine/index.ts';
import { NOBODY_ELSE } from '../../pack/effects.ts';
import type { Pack } from '../../pack/index.ts';
import { space, type SpaceId } from '../../pack/map.ts';
import type { Folk, Position, StepOf, Unit } from '../../state.ts';
import { hasFoes, heroWith, isHero, isReduced } from '../pieces.ts';
import { next, simply, type Answer, type Play } from '../play.ts';
import { adjust } from '../stocks.ts';

export const EQUIP_USES = 2;

export function canFlee(pack: Pack, position: Position, folk: Folk): boolean {
  return folk.fleeing && !hasFoes(position, space(pack, folk.at).inward);
}

/** Where one move takes a group: Traffic Control waves it through a Town space. */
export function nextStop(pack: Pack, position: Position, folk: Folk): SpaceId {
  const to = space(pack, folk.at).inward;
  const warden = heroWith(pack, position, 'traffic-control')?.at;
  return space(pack, to).ground === 'town' && (warden === to || warden === 'centre') ? 'centre' : to;
}

export function stepRefugees(pack: Pack, play: Play, folk: Folk, news?: 'moved' | 'fled'): void {
  const { position } = play;
  const { id } = folk;
  const stop = nextStop(pack, position, folk);
  folk.at = space(pack, folk.at).inward;
  if (news && folk.at !== 'centre') play.referee.tell({ kind: 'folk', news, id, at: folk.at });
  if (position.chaos.includes(folk.at)) {
    adjust(position, 'infection', 1);
    play.referee.tell({ kind: 'folk', news: 'stumbled', id, at: folk.at });
  }
  folk.at = stop;
  if (folk.at !== 'centre') return;
  adjust(position, 'infection', 1);
  play.referee.tell({ kind: 'folk', news: 'arrived', id, at: folk.at });
  next(position, { kind: 'welcome', id });
}

/** So many different groups must each move. The player is asked only when some will be left behind. */
export function flee(pack: Pack, position: Position, { count, done }: StepOf<'flee'>): Answer[] {
  const able = position.folk.filter(
    (folk) => folk.at !== 'centre' && canFlee(pack, position, folk) && !done.includes(folk.id),
  );
  if (count === 0) return [];
  if (able.length <= count)
    return simply((play) => able.forEach((folk) => stepRefugees(pack, play, folk, 'moved')));
  const alike = (a: Folk, b: Folk): boolean => a.at === b.at && (a.id === 'vips') === (b.id === 'vips');
  return able
    .filter((folk) => able.find((other) => alike(folk, other)) === folk)
    .map((folk) => ({
      pick: { kind: 'folk', id: folk.id },
      act(play) {
        next(position, { kind: 'flee', count: count - 1, done: [...done, folk.id] });
        stepRefugees(pack, play, folk, 'moved');
      },
    }));
}

export function depletedCivilians(pack: Pack, position: Position): Unit[] {
  return position.units.filter((unit) => !isHero(pack, unit) && isReduced(pack, unit));
}

export function welcome(pack: Pack, position: Position, { id }: StepOf<'welcome'>): Answer[] {
  const folk = position.folk.find((each) => each.id === id);
  if (!folk) return [];
  const shelter: Answer = {
    pick: { kind: 'welcome', equip: false },
    act(play) {
      removeOne(position.folk, folk);
      position.camp.push(id);
      play.referee.tell({ kind: 'folk', news: 'sheltered', id, at: 'centre' });
      if (id === 'vips') next(position, { kind: 'effect', card: 'vips', path: [0], road: null });
    },
  };
  const equip: Answer = {
    pick: { kind: 'welcome', equip: true },
    act() {
      removeOne(position.folk, folk);
      position.gone.push(id);
      next(position, { kind: 'replenish', count: EQUIP_USES });
    },
  };
  return id === 'vips' || depletedCivilians(pack, position).length === 0 ? [shelter] : [shelter, equip];
}

/** Each use takes off two hits: out of the Hospital, or from reduced to full with any odd hit kept. */
export function replenish(pack: Pack, position: Position, { count }: StepOf<'replenish'>): Answer[] {
  const uses = depletedCivilians(pack, position).map((unit): Answer => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      const news = unit.at === 'hospital' ? 'discharged' : 'replenished';
      if (news === 'discharged') unit.at = 'centre';
      unit.hits -= 2;
      play.referee.tell({ kind: 'unit', news, id: unit.id, at: unit.at });
      if (count > 1) next(position, { kind: 'replenish', count: count - 1 });
    },
  }));
  // The second use may be declined, since only full-strength Civilians count as mouths to feed.
  const decline: Answer = { pick: { kind: 'option', id: NOBODY_ELSE }, act: () => undefined };
  return count < EQUIP_USES && uses.length > 0 ? [...uses, decline] : uses;
}
