import { at, type Seat } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { cornered } from '../../rules/attack.ts';
import { survivorBest, zombieBest } from '../../rules/fights.ts';
import { holdsTarget, noiseAt } from '../../rules/noise.ts';
import { questionFor } from '../../rules/round.ts';
import { isZombie, survivorsOf } from '../../rules/seating.ts';
import { bestSurvivors, biteLoses, starsAt } from '../../rules/winning.ts';
import type { Position } from '../../state.ts';
import type { View } from '../../view.ts';

function whoIsAttacked(pack: Pack, position: Position, seat: Seat): string {
  const { threat, target } = position;
  if (position.players.length === 1) return t('danger-solo', { threat });
  if (survivorsOf(position).length === 1) return t('danger-alone');
  if (position.quick) return t('danger-loudest');
  return seat === target ? t('danger-first') : t('danger-louder', { noise: noiseAt(pack, position, target) });
}

function beforePlaying(pack: Pack, position: Position, seat: Seat): string {
  const stars = starsAt(pack, position, at(bestSurvivors(pack, position), 0)) - starsAt(pack, position, seat);
  const attacked = whoIsAttacked(pack, position, seat);
  return position.cardsLeft === 0 && stars > 0 ? `${t('danger-behind', { stars })} ${attacked}` : attacked;
}

export function danger(pack: Pack, { position, own }: View): string | undefined {
  if (!own || position.over) return undefined;
  const { seat, player } = own;
  if (isZombie(player))
    return position.cardsLeft === 0
      ? t('danger-horde', { survivors: survivorsOf(position).length })
      : undefined;
  const lost = cornered(position);
  if (lost?.fight) {
    const scores = { own: survivorBest(lost.fight), zombie: zombieBest(lost.fight) };
    return lost.seat === seat ? t('danger-cornered', { ...scores, loses: biteLoses(position) }) : undefined;
  }
  if (questionFor(position, seat) === 'play') return beforePlaying(pack, position, seat);
  return holdsTarget(position, seat)
    ? t('danger-target', { noise: noiseAt(pack, position, seat) })
    : undefined;
}
