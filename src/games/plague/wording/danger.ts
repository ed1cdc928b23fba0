import { bestOf, percent, sumOf } from '../../../engine/index.ts';
import { LAST_ROUND } from '../components/editions.ts';
import { isSupply, SUPPLIES } from '../components/finds.ts';
import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { editionOf, estateOf, isConscious } from '../rules/figures.ts';
import { canDrive, START_CHANCE } from '../rules/humans/car.ts';
import { stepsTo } from '../rules/humans/destinations.ts';
import { allSearched, unsearchedSites } from '../rules/victory.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import { prey } from '../rules/zombies/march.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';

const ROUNDS_OF_WARNING = 3;
/** One to get in, and one to try the engine. */
const ACTIONS_AT_THE_CAR = 2;

/** The viewer's human whom the warning is about. In the last round it is about the time instead. */
export function endangered(view: View): Human | undefined {
  const attacksOn = ({ at }: Human): number => dangerIn(view)(at);
  const exposed = prey(view).filter(
    (human) => human.seat === view.viewer && attacksOn(human) >= Math.max(1, human.lives),
  );
  return view.round === LAST_ROUND ? undefined : bestOf(exposed, (human) => attacksOn(human) - human.lives);
}

function humansDanger(view: View): string | undefined {
  const [human, rounds] = [endangered(view), LAST_ROUND + 1 - view.round];
  if (!human) return rounds <= ROUNDS_OF_WARNING ? t('danger-time', { rounds }) : undefined;
  const values = { who: nameOf(human), attacks: dangerIn(view)(human.at) };
  return t(values.attacks > human.lives ? 'danger-death' : 'danger-knockout', values);
}

function couldDriveOff(view: View, human: Human): boolean {
  if (human.where === 'car') return true;
  const { actions, stride } = editionOf(view);
  const extra = sumOf(human.items.filter(isSupply), (item) => {
    const { effect } = SUPPLIES[item];
    return effect.kind === 'hurry' ? effect.actions : 0;
  });
  return stepsTo(view, human.at, estateOf(view).car) <= (actions + extra - ACTIONS_AT_THE_CAR) * stride;
}

function hordesDanger(view: View): string | undefined {
  const { actions, stride } = editionOf(view);
  const awake = view.humans.filter(isConscious);
  const mayOpen = unsearchedSites(view).every((site) =>
    awake.some(({ at }) => stepsTo(view, at, site) <= (actions - 1) * stride),
  );
  const near = mayOpen ? prey(view).filter((human) => couldDriveOff(view, human)) : [];
  // The Keys can change hands at the car.
  if (near.some(isConscious) && near.some((human) => canDrive(view, human)))
    return t('danger-car', { chance: percent(START_CHANCE) });
  const open = estateOf(view).openings.length - view.barricades.length;
  return view.sealingWins && allSearched(view) && open <= awake.length
    ? t('danger-sealed', { open })
    : undefined;
}

export function danger(view: View): string | undefined {
  if (view.ending) return undefined;
  return view.viewer === view.zombieSeat ? hordesDanger(view) : humansDanger(view);
}
