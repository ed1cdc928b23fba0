import { at, percent } from '../../../engine/index.ts';
import { space, type SpaceId } from '../components/map.ts';
import { FORAGE, gunfireHits, MELEE_COLUMNS } from '../components/tables.ts';
import type { Reckoning, Shift } from '../events.ts';
import { chanceOfHits, chanceToHold, coverAt, meleeChances, overRows } from '../rules/odds.ts';
import { attackersAt, can, isHero } from '../rules/pieces.ts';
import type { Table, Unit } from '../state.ts';
import { codeOf, signed } from './names.ts';

const SHIFTS: Record<Shift['why'], string> = {
  terrain: 'cover',
  town: 'Town',
  barricade: 'Barricade',
  'super-weapon': 'Weapon',
  'eagle-scout': 'Scout',
  smart: 'Smart',
  armoured: 'Armour',
  'long-range': 'range',
  'heavy-weapons': 'Heavy',
  citadel: 'Citadel',
  event: 'Event',
};

function working({ start, shifts, column }: Reckoning, name: (column: number) => string): string {
  if (shifts.length === 0) return name(column);
  return `${name(start)}, ${shifts.map(({ why, by }) => `${SHIFTS[why]} ${signed(by)}`).join(', ')} → ${name(column)}`;
}

/** "Zeds ×2, Town +2 → Equal". */
export function meleeWorking(odds: Reckoning): string {
  return working(odds, (column) => at(MELEE_COLUMNS, column));
}

/** "5, range -1 → 4". */
export function gunfireWorking(odds: Reckoning): string {
  return working(odds, String);
}

/** An offer's detail has 100 characters, of which "Free. " may take six. The odds come before the extras. */
function fitted(essential: string, extra: string): string {
  return essential.length + extra.length <= 94 ? essential + extra : essential;
}

export function attackDetail(unit: Unit, odds: Reckoning): string {
  const { win, out, dealt, hurt } = meleeChances(unit, odds.column);
  return fitted(
    `${meleeWorking(odds)}. Win ${percent(win)}, ${isHero(unit) ? 'die' : 'Hospital'} ${percent(out)}`,
    `, hurt ${percent(hurt)}. Deals ${dealt.toFixed(1)} hits`,
  );
}

export function shotDetail(odds: Reckoning, stepsLeft: number): string {
  const { column } = odds;
  const kill = chanceOfHits(column, stepsLeft);
  const average = overRows((row) => gunfireHits(column, row));
  return fitted(
    `Column ${gunfireWorking(odds)}. Hit ${percent(chanceOfHits(column, 1))}`,
    `${kill > 0 ? `, kill ${percent(kill)}` : ''}. Deals ${average.toFixed(1)} hits`,
  );
}

/** What a unit gains by standing on a space. */
export function standingDetail(table: Table, unit: Unit, to: SpaceId): string {
  const { ground, outward, road } = space(to);
  if (to === 'lab') return can(unit, 'science') ? 'Can research here' : 'Only a Science Hero can work here';
  if (to === 'hospital')
    return can(unit, 'science') ? 'Can heal here' : 'A Science Hero here can heal a wounded Hero';
  const cover = coverAt(table, to);
  const ahead = road ? attackersAt(table, outward) : [];
  const chaos = table.chaos.includes(to);
  const notes = [
    ahead.length > 0 &&
      `Faces ${codeOf(outward)}, holds ${percent(chanceToHold(table, { ...unit, at: to }, ahead))} if attacked`,
    road && (cover ? `Defence ${signed(cover.by)}` : 'No cover'),
    chaos && !can(unit, 'stealth') && 'Clears Chaos, +1 Infection',
    !chaos && FORAGE[ground] && 'Can forage',
  ];
  return notes.filter((note) => typeof note === 'string').join('. ');
}
