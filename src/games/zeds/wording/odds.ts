import { capitalised, listOf, percent } from '../../../engine/index.ts';
import { space, type SpaceId } from '../components/map.ts';
import { FORAGE, gunfireHits, meleeResult } from '../components/tables.ts';
import type { Reckoning, Shift } from '../events.ts';
import { chanceOfHits, coverAt, defenceChances, meleeChances, overRows } from '../rules/fighting/odds.ts';
import { attackersAt, can, isHero } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import { codeOf, signed } from './names.ts';

const SHIFTS: Record<Shift['why'], string> = {
  terrain: 'cover',
  town: 'town cover',
  barricade: 'the Barricade',
  'super-weapon': 'the Super Weapon',
  'eagle-scout': 'Eagle Scout',
  smart: 'Smart Zeds',
  armoured: 'Armour',
  'long-range': 'range',
  'heavy-weapons': 'Heavy Weapons',
  citadel: 'Citadel',
  event: 'the Event',
};

/** "helped by cover", "hindered by the Event". */
function influences({ shifts }: Reckoning): string[] {
  const side = (verb: string, sign: number): string[] => {
    const causes = shifts.filter(({ by }) => Math.sign(by) === sign).map(({ why }) => SHIFTS[why]);
    return causes.length > 0 ? [`${verb} by ${listOf(causes)}`] : [];
  };
  return [...side('helped', 1), ...side('hindered', -1)];
}

export function winChance(column: number): string {
  return percent(overRows((row) => Number(meleeResult(column, row).won)));
}

/** "58% to win, helped by cover". */
export function meleeWorking(odds: Reckoning): string {
  return [`${winChance(odds.column)} to win`, ...influences(odds)].join(', ');
}

/** "strength 4, hindered by range". */
export function gunfireWorking(odds: Reckoning): string {
  return [`strength ${odds.column}`, ...influences(odds)].join(', ');
}

/** An offer's detail has 100 characters, of which "No Action. " may take eleven. The odds come before their causes. */
function explained(chances: string, odds: Reckoning): string {
  const causes = influences(odds).join(', ');
  const whole = `${chances}. ${capitalised(causes)}`;
  return causes !== '' && whole.length <= 89 ? whole : chances;
}

export function attackDetail(unit: Unit, odds: Reckoning): string {
  const { win, out, dealt, hurt } = meleeChances(unit, odds.column);
  return explained(
    `Win ${percent(win)}, ${isHero(unit) ? 'die' : 'Hospital'} ${percent(out)}, hurt ${percent(hurt)}. About ${dealt.toFixed(1)} hits`,
    odds,
  );
}

export function shotDetail(odds: Reckoning, stepsLeft: number): string {
  const { column } = odds;
  const kill = chanceOfHits(column, stepsLeft);
  const average = overRows((row) => gunfireHits(column, row));
  return explained(
    `Hit ${percent(chanceOfHits(column, 1))}${kill > 0 ? `, kill ${percent(kill)}` : ''}. About ${average.toFixed(1)} hits`,
    odds,
  );
}

/** "58% to hold F3, 17% to die". Civilians who fall only go to the Hospital, so their risk is left out. */
export function holdingText(position: Position, unit: Unit, foes: readonly Foe[], place = ''): string {
  const { win, out } = defenceChances(position, unit, foes);
  return `${percent(win)} to hold${place && ` ${place}`}${isHero(unit) && out > 0 ? `, ${percent(out)} to die` : ''}`;
}

/** What a unit gains by standing on a space. */
export function spaceDetail(position: Position, unit: Unit, to: SpaceId): string {
  const { ground, outward, road } = space(to);
  if (to === 'lab') return can(unit, 'science') ? 'Can research here' : 'Only a Science Hero can work here';
  if (to === 'hospital')
    return can(unit, 'science') ? 'Can heal here' : 'A Science Hero here can heal a wounded Hero';
  const cover = coverAt(position, to);
  const ahead = road ? attackersAt(position, outward) : [];
  const chaos = position.chaos.includes(to);
  const notes = [
    ahead.length > 0 && `Faces ${codeOf(outward)}: ${holdingText(position, { ...unit, at: to }, ahead)}`,
    to === 'centre' && can(unit, 'citadel') && 'Units in town then fire at +1 strength',
    road && (cover ? `Cover ${signed(cover.by)}` : 'No cover'),
    chaos && !can(unit, 'stealth') && 'Clears Chaos, +1 Infection',
    !chaos && FORAGE[ground] && 'Can forage',
  ];
  return notes.filter((note) => typeof note === 'string').join('. ');
}
