import { removeOne } from '../../../engine/index.ts';
import { space, type SpaceId } from '../components/map.ts';
import type { Folk, StepOf, Table, Unit } from '../state.ts';
import { hasFoes, heroWith, isHero, isReduced } from './pieces.ts';
import { next, simply, type Answer, type Play } from './play.ts';
import { adjust } from './stocks.ts';

export const EQUIP_USES = 2;

export function canFlee(table: Table, folk: Folk): boolean {
  return folk.fleeing && !hasFoes(table, space(folk.at).inward);
}

/** Where one move takes a group: the Mayor waves it through a Town space. */
export function nextStop(table: Table, folk: Folk): SpaceId {
  const to = space(folk.at).inward;
  const mayor = heroWith(table, 'traffic-control')?.at;
  return space(to).ground === 'town' && (mayor === to || mayor === 'centre') ? 'centre' : to;
}

export function stepRefugees(play: Play, folk: Folk, news?: 'moved' | 'fled'): void {
  const { table } = play;
  const { id } = folk;
  const stop = nextStop(table, folk);
  folk.at = space(folk.at).inward;
  if (news && folk.at !== 'centre') play.tell({ kind: 'folk', news, id, at: folk.at });
  if (table.chaos.includes(folk.at)) {
    adjust(table, 'infection', 1);
    play.tell({ kind: 'folk', news: 'stumbled', id, at: folk.at });
  }
  folk.at = stop;
  if (folk.at !== 'centre') return;
  adjust(table, 'infection', 1);
  play.tell({ kind: 'folk', news: 'arrived', id, at: folk.at });
  next(table, { kind: 'welcome', id });
}

/** So many different groups must each move. The player is asked only when some will be left standing. */
export function flee(table: Table, { count, done }: StepOf<'flee'>): Answer[] {
  const able = table.folk.filter(
    (folk) => folk.at !== 'centre' && canFlee(table, folk) && !done.includes(folk.id),
  );
  if (count === 0) return [];
  if (able.length <= count)
    return simply((play) => able.forEach((folk) => stepRefugees(play, folk, 'moved')));
  const alike = (a: Folk, b: Folk): boolean => a.at === b.at && (a.id === 'vips') === (b.id === 'vips');
  return able
    .filter((folk) => able.find((other) => alike(folk, other)) === folk)
    .map((folk) => ({
      pick: { kind: 'folk', id: folk.id },
      act(play) {
        next(table, { kind: 'flee', count: count - 1, done: [...done, folk.id] });
        stepRefugees(play, folk, 'moved');
      },
    }));
}

export function depletedCivilians(table: Table): Unit[] {
  return table.units.filter((unit) => !isHero(unit) && isReduced(unit));
}

export function welcome(table: Table, { id }: StepOf<'welcome'>): Answer[] {
  const folk = table.folk.find((each) => each.id === id);
  if (!folk) return [];
  const shelter: Answer = {
    pick: { kind: 'welcome', equip: false },
    act(play) {
      removeOne(table.folk, folk);
      table.camp.push(id);
      play.tell({ kind: 'folk', news: 'sheltered', id, at: 'centre' });
      if (id === 'vips') next(table, { kind: 'effect', card: 'vips', path: [0], road: null });
    },
  };
  const equip: Answer = {
    pick: { kind: 'welcome', equip: true },
    act() {
      removeOne(table.folk, folk);
      table.gone.push(id);
      next(table, { kind: 'replenish', count: EQUIP_USES });
    },
  };
  return id === 'vips' || depletedCivilians(table).length === 0 ? [shelter] : [shelter, equip];
}

/** Each use takes off two hits: out of the Hospital, or from reduced to full with any odd hit kept. */
export function replenish(table: Table, { count }: StepOf<'replenish'>): Answer[] {
  const uses = depletedCivilians(table).map((unit): Answer => ({
    pick: { kind: 'unit', id: unit.id },
    act(play) {
      const news = unit.at === 'hospital' ? 'discharged' : 'replenished';
      if (news === 'discharged') unit.at = 'centre';
      unit.hits -= 2;
      play.tell({ kind: 'unit', news, id: unit.id, at: unit.at });
      if (count > 1) next(table, { kind: 'replenish', count: count - 1 });
    },
  }));
  // The second use may be declined, since only full-strength Civilians count as mouths to feed.
  const decline: Answer = { pick: { kind: 'option', label: 'Nobody else' }, act: () => undefined };
  return count < EQUIP_USES && uses.length > 0 ? [...uses, decline] : uses;
}
