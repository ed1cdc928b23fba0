import { inTenths, percent, type Value } from '../../../engine/index.ts';
import type { Reckoning } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { space, type SpaceId } from '../pack/map.ts';
import { findsOn, gunfireHits } from '../pack/tables.ts';
import {
  chanceOfHits,
  chanceToWin,
  coverAt,
  defenceChances,
  meleeChances,
  overRows,
} from '../rules/fighting/odds.ts';
import { attackersAt, can, isHero } from '../rules/pieces.ts';
import type { Foe, Position, Unit } from '../state.ts';
import { notes } from './joins.ts';
import { codeOf, signed } from './names.ts';

/** "helped by cover", "hindered by the Event". `form` is that of the first. */
function influences({ shifts }: Reckoning, form: '' | '.opening' = ''): string[] {
  const sides = [
    { id: 'odds-helped', causes: shifts.filter(({ by }) => by > 0) },
    { id: 'odds-hindered', causes: shifts.filter(({ by }) => by < 0) },
  ] as const;
  return sides
    .filter(({ causes }) => causes.length > 0)
    .map(({ id, causes }, index) =>
      t(`${id}${index === 0 ? form : ''}`, {
        causes: { and: causes.map(({ why }) => message(`shift-${why}`)) },
      }),
    );
}

export function winChance(pack: Pack, column: number): string {
  return percent(chanceToWin(pack, column));
}

/** "58% to win, helped by cover". */
export function meleeWorking(pack: Pack, odds: Reckoning): Value {
  return { commas: [t('odds-melee', { chance: winChance(pack, odds.column) }), ...influences(odds)] };
}

/** "strength 4, hindered by range". */
export function gunfireWorking(odds: Reckoning): Value {
  return { commas: [t('odds-gunfire', { strength: odds.column }), ...influences(odds)] };
}

/** An offer's detail has 100 characters, of which the note that it is free may take eleven. The odds come before their causes. */
function explained(chances: string, odds: Reckoning): string {
  const whole = notes(chances, influences(odds, '.opening').join(', '));
  return whole.length <= 89 ? whole : chances;
}

export function attackDetail(pack: Pack, unit: Unit, odds: Reckoning): string {
  const { win, out, dealt, hurt } = meleeChances(pack, unit, odds.column);
  const chances = { win: percent(win), out: percent(out), hurt: percent(hurt) };
  return explained(
    t('offer-attack.detail', { ...chances, hero: isHero(pack, unit), hits: inTenths(dealt) }),
    odds,
  );
}

export function shotDetail(pack: Pack, odds: Reckoning, stepsLeft: number): string {
  const { column } = odds;
  const kill = chanceOfHits(pack, column, stepsLeft);
  const chances = { hit: percent(chanceOfHits(pack, column, 1)), deadly: kill > 0, kill: percent(kill) };
  const hits = inTenths(overRows((row) => gunfireHits(pack, column, row)));
  return explained(t('offer-fire.detail', { ...chances, hits }), odds);
}

/** Civilians who fall only go to the Hospital, so their risk is left out. */
export function holdingOdds(
  pack: Pack,
  position: Position,
  unit: Unit,
  foes: readonly Foe[],
): { win: string; mortal: boolean; die: string } {
  const { win, out } = defenceChances(pack, position, unit, foes);
  return { win: percent(win), mortal: isHero(pack, unit) && out > 0, die: percent(out) };
}

/** What a unit gains by moving to a space. */
export function spaceDetail(pack: Pack, position: Position, unit: Unit, to: SpaceId): string {
  if (to === 'lab' || to === 'hospital') return t(`gain-${to}`, { scientist: can(pack, unit, 'science') });
  const { ground, outward, road } = space(pack, to);
  const cover = coverAt(pack, position, to);
  const ahead = road ? attackersAt(pack, position, outward) : [];
  const chaos = position.chaos.includes(to);
  return notes(
    ahead.length > 0 &&
      t('gain-faces', {
        space: codeOf(pack, outward),
        ...holdingOdds(pack, position, { ...unit, at: to }, ahead),
      }),
    to === 'centre' && can(pack, unit, 'citadel') && t('gain-citadel'),
    road && (cover ? t('gain-cover', { by: signed(cover.by) }) : t('gain-cover.none')),
    chaos && !can(pack, unit, 'stealth') && t('gain-restores'),
    !chaos && findsOn(pack, ground) && t('gain-forage'),
  );
}
