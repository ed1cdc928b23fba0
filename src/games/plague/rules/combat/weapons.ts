import { WEAPONS, type Gun, type WeaponId } from '../../components/finds.ts';
import type { Human, Position, Zombie } from '../../state.ts';
import { estateOf, isConscious, weaponOf } from '../figures.ts';
import { armsReach, inSight } from '../space.ts';

export const PUSHES_ON = 5;

export function isEmpty({ misfires }: Position, weapon: WeaponId): boolean {
  const { gun } = WEAPONS[weapon];
  return gun !== undefined && misfires.filter((id) => id === weapon).length >= gun.loads;
}

/** How a human attacks. With no weapon, a hit counts only if a second die repeats the first. */
export interface Means {
  readonly weapon: WeaponId | null;
  readonly kills: number;
  readonly gun?: Gun;
}

const FISTS: Means = { weapon: null, kills: 6 };

export function meleeOf(human: Human): Means {
  const weapon = weaponOf(human);
  const kills = weapon && WEAPONS[weapon].melee;
  return weapon && kills ? { weapon, kills } : FISTS;
}

export function gunOf(position: Position, human: Human): Means | undefined {
  const weapon = weaponOf(human);
  const gun = weapon && WEAPONS[weapon].gun;
  return weapon && gun && !isEmpty(position, weapon) ? { weapon, kills: gun.kills, gun } : undefined;
}

export function killChance({ weapon, kills }: Means, aimed: boolean): number {
  const faces = 7 - Math.max(2, kills - Number(aimed));
  return weapon ? faces / 6 : faces / 36;
}

/** From inside the car, only a zombie at a door can be attacked. */
export function targetsOf(position: Position, human: Pick<Human, 'where' | 'at'>, { gun }: Means): Zombie[] {
  const { grid } = estateOf(position);
  if (gun && human.where !== 'car')
    return position.zombies.filter(
      ({ at }) => grid.distance(human.at, at) <= gun.range && inSight(position, human.at, at),
    );
  const near = armsReach(position, human);
  return position.zombies.filter(({ at }) => near.includes(at));
}

/** Who else a shotgun's spread may hit. It passes over anyone lying down or in the car. */
export function bystanders(
  position: Position,
  shooter: Human,
  { gun }: Means,
  target: Zombie,
): { zombies: Zombie[]; humans: Human[] } {
  const { grid } = estateOf(position);
  const exposed = ({ at }: Human | Zombie): boolean =>
    gun?.spread === true && grid.distance(at, target.at) === 1 && inSight(position, shooter.at, at);
  return {
    zombies: position.zombies.filter(exposed),
    humans: position.humans.filter(
      (human) => human.id !== shooter.id && human.where === 'ground' && isConscious(human) && exposed(human),
    ),
  };
}
