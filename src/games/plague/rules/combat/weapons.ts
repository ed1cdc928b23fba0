import type { FindId, Gun } from '../../pack/index.ts';
import type { Human, Position, Zombie } from '../../state.ts';
import { isConscious, weaponOf } from '../figures.ts';
import { asWeapon } from '../finds.ts';
import { estateOf } from '../setting.ts';
import { armsReach, inSight } from '../space.ts';
import type { Pack } from '../../pack/index.ts';

export const PUSHES_ON = 5;

export function isEmpty(pack: Pack, { misfires }: Position, weapon: FindId): boolean {
  const { gun } = asWeapon(pack, weapon);
  return gun !== undefined && misfires.filter((id) => id === weapon).length >= gun.loads;
}

/** How a human attacks. With no weapon, a hit counts only if a second die repeats the first. */
export interface Means {
  readonly weapon: FindId | null;
  readonly kills: number;
  readonly gun?: Gun;
}

const FISTS: Means = { weapon: null, kills: 6 };

export function meleeOf(pack: Pack, human: Human): Means {
  const weapon = weaponOf(pack, human);
  const kills = weapon && asWeapon(pack, weapon).melee;
  return weapon && kills ? { weapon, kills } : FISTS;
}

export function gunOf(pack: Pack, position: Position, human: Human): Means | undefined {
  const weapon = weaponOf(pack, human);
  const gun = weapon && asWeapon(pack, weapon).gun;
  return weapon && gun && !isEmpty(pack, position, weapon) ? { weapon, kills: gun.kills, gun } : undefined;
}

export function killChance({ weapon, kills }: Means, aimed: boolean): number {
  const faces = 7 - Math.max(2, kills - Number(aimed));
  return weapon ? faces / 6 : faces / 36;
}

/** From inside the car, only a zombie at a door can be attacked. */
export function targetsOf(
  pack: Pack,
  position: Position,
  human: Pick<Human, 'where' | 'at'>,
  { gun }: Means,
): Zombie[] {
  const { grid } = estateOf(pack, position);
  if (gun && human.where !== 'car')
    return position.zombies.filter(
      ({ at }) => grid.distance(human.at, at) <= gun.range && inSight(pack, position, human.at, at),
    );
  const near = armsReach(pack, position, human);
  return position.zombies.filter(({ at }) => near.includes(at));
}

/** Who else a shotgun's spread may hit. It passes over anyone lying down or in the car. */
export function bystanders(
  pack: Pack,
  position: Position,
  shooter: Human,
  { gun }: Means,
  target: Zombie,
): { zombies: Zombie[]; humans: Human[] } {
  const { grid } = estateOf(pack, position);
  const exposed = ({ at }: Human | Zombie): boolean =>
    gun?.spread === true && grid.distance(at, target.at) === 1 && inSight(pack, position, shooter.at, at);
  return {
    zombies: position.zombies.filter(exposed),
    humans: position.humans.filter(
      (human) => human.id !== shooter.id && human.where === 'ground' && isConscious(human) && exposed(human),
    ),
  };
}
