import { bestOf, percent, sumOf } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { isConscious } from '../rules/figures.ts';
import { asSupply, isSupply } from '../rules/finds.ts';
import { canDrive, START_CHANCE } from '../rules/humans/car.ts';
import { stepsTo } from '../rules/humans/destinations.ts';
import { editionOf, estateOf, fullActions, lastRoundOf } from '../rules/setting.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import { prey } from '../rules/zombies/march.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import type { Pack } from '../pack/index.ts';

const ROUNDS_OF_WARNING = 3;
/** One to get in, and one to try the engine. */
const ACTIONS_AT_THE_CAR = 2;

/** The viewer's human whom the warning is about. In the last round it is about the time instead. */
export function endangered(pack: Pack, view: View): Human | undefined {
  const attacksOn = ({ at }: Human): number => dangerIn(pack, view)(at);
  const exposed = prey(view).filter(
    (human) => human.seat === view.viewer && attacksOn(human) >= Math.max(1, human.lives),
  );
  return view.round === lastRoundOf(pack, view)
    ? undefined
    : bestOf(exposed, (human) => attacksOn(human) - human.lives);
}

function humansDanger(pack: Pack, view: View): string | undefined {
  const [human, rounds] = [endangered(pack, view), lastRoundOf(pack, view) + 1 - view.round];
  if (!human) return rounds <= ROUNDS_OF_WARNING ? t('danger-time', { rounds }) : undefined;
  const values = { who: nameOf(pack, human), attacks: dangerIn(pack, view)(human.at) };
  return t(values.attacks > human.lives ? 'danger-death' : 'danger-knockout', values);
}

function couldDriveOff(pack: Pack, view: View, human: Human): boolean {
  if (human.where === 'car') return true;
  const [actions, { stride }] = [fullActions(pack, view), editionOf(view)];
  const extra = sumOf(
    human.items.filter((find) => isSupply(pack, find)),
    (item) => {
      const effect = asSupply(pack, item);
      return effect.kind === 'hurry' ? effect.actions : 0;
    },
  );
  return (
    stepsTo(pack, view, human.at, estateOf(pack, view).car) <= (actions + extra - ACTIONS_AT_THE_CAR) * stride
  );
}

function hordesDanger(pack: Pack, view: View): string | undefined {
  const [actions, { stride }] = [fullActions(pack, view), editionOf(view)];
  const awake = view.humans.filter(isConscious);
  const mayOpen = unsearchedSites(pack, view).every((site) =>
    awake.some(({ at }) => stepsTo(pack, view, at, site) <= (actions - 1) * stride),
  );
  const near = mayOpen ? prey(view).filter((human) => couldDriveOff(pack, view, human)) : [];
  // The Keys can change hands at the car.
  if (near.some(isConscious) && near.some((human) => canDrive(view, human)))
    return t('danger-car', { chance: percent(START_CHANCE) });
  const open = estateOf(pack, view).openings.length - view.barricades.length;
  return view.sealingWins && allSearched(pack, view) && open <= awake.length
    ? t('danger-sealed', { open })
    : undefined;
}

export function danger(pack: Pack, view: View): string | undefined {
  if (view.ending) return undefined;
  return view.viewer === view.zombieSeat ? hordesDanger(pack, view) : humansDanger(pack, view);
}
