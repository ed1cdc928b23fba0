import type { Names } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import { nameOf } from '../../names.ts';
import type { Pack } from '../../pack/index.ts';
import { isAlive } from '../../rules/figures.ts';
import { outcomeOf, survivors } from '../../rules/victory.ts';
import type { View } from '../../view.ts';

export function howItEnded({ ending, round }: View): string {
  return ending ? t(`ending-${ending}`, { round }) : '';
}

/** With two players, the winner says it all. */
function standings(pack: Pack, view: View, names: Names): string {
  const { placings = [], score } = outcomeOf(pack, view) ?? {};
  const places = placings
    .map((place, seat) => ({ place, player: names(seat) }))
    .sort((a, b) => a.place - b.place)
    .map((values) => t('ending-places.one', values));
  return [
    ...(places.length > 2 ? [t('ending-places', { places: { commas: places } })] : []),
    ...(score === undefined ? [] : [t('ending-score', { score })]),
  ].join(' ');
}

export function ending(pack: Pack, view: View, names: Names): string {
  const saved = survivors(pack, view);
  const players = [...new Set(saved.map(({ seat }) => seat))].map(names);
  const left = view.humans
    .filter((human) => isAlive(human) && !saved.includes(human))
    .map((human) => nameOf(pack, human));
  const dead = view.humans.filter((human) => !isAlive(human)).map((human) => nameOf(pack, human));
  const winners =
    saved.length > 0
      ? t('ending-humans-win', {
          players: { and: players },
          humans: { and: saved.map((human) => nameOf(pack, human)) },
        })
      : t('ending-zombies-win', { player: names(view.zombieSeat) });
  const losses = [
    ...(saved.length > 0 ? [t('ending-zombies-lose', { player: names(view.zombieSeat) })] : []),
    ...(saved.length > 0 && left.length > 0 ? [t('ending-left-behind', { humans: { and: left } })] : []),
    ...(dead.length > 0 ? [t('ending-dead', { humans: { and: dead } })] : []),
  ];
  return [howItEnded(view), winners, losses.join(' '), standings(pack, view, names)]
    .filter(Boolean)
    .join('\n');
}
