import { at, type Names } from '../../../../engine/index.ts';
import { t } from '../../locales/index.ts';
import type { Pack } from '../../pack/index.ts';
import { scoreOf } from '../../rules/outcome.ts';
import { survivorsOf } from '../../rules/seating.ts';
import { placingsOf, starsAt, winnersOf } from '../../rules/winning.ts';
import type { Position } from '../../state.ts';
import type { View } from '../../view.ts';

export function outcomeText(pack: Pack, position: Position, names: Names): string {
  const seats = winnersOf(pack, position);
  const [winner] = seats;
  const winners = { and: seats.map(names) };
  if (winner === undefined)
    return position.players.length === 1 ? t('ending-solo-lost', { who: names(0) }) : t('ending-all-lost');
  if (survivorsOf(position).length === 0)
    return t('ending-horde', { winners, everyone: seats.length === position.players.length });
  return t('ending-survivors', { winners, count: seats.length, stars: starsAt(pack, position, winner) });
}

/** How long it lasted, and at what cost. */
export function tollText(position: Position): string {
  const { round, players } = position;
  const alive = survivorsOf(position).length;
  if (alive === 0) return t('ending-fell', { round });
  return t('ending-dawn', { round, bitten: players.length - alive });
}

/** "1st Ann (12★), 2nd Bo (round 9)". */
function placingsText(pack: Pack, position: Position, names: Names): string {
  const commas = placingsOf(pack, position)
    .map((place, seat) => ({ place, seat }))
    .sort((a, b) => a.place - b.place)
    .map(({ place, seat }) => {
      const { bittenIn } = at(position.players, seat);
      const who = names(seat);
      return bittenIn === null
        ? t('placing-alive', { place, who, stars: starsAt(pack, position, seat) })
        : t('placing-bitten', { place, who, round: bittenIn });
    });
  return t('ending-placings', { placings: { commas } });
}

export function ending(pack: Pack, { position }: View, names: Names): string {
  const score = scoreOf(pack, position);
  return [
    tollText(position),
    `**${outcomeText(pack, position, names)}**`,
    ...(position.players.length > 1 ? [placingsText(pack, position, names)] : []),
    ...(score === undefined ? [] : [t('ending-score', { score })]),
  ].join('\n');
}
