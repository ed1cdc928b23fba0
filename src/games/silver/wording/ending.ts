import { at, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { verdictOf } from '../rules/rounds/victory.ts';
import type { Infection, Player } from '../state.ts';
import type { View } from '../view.ts';
import { cardsText, exitName } from './names.ts';

function fateOf(
  { status, escape }: Player,
  who: string,
  cards: readonly Infection[],
  wasZombie: boolean,
): string {
  // A zombie's leftover clean cards would make them sound uninfected.
  if (wasZombie) return t(status === 'zombie' ? 'fate-zombie' : 'fate-put-down', { who });
  const holder = { who, holds: cards.length > 0, cards: cardsText(cards) };
  if (escape)
    return t(escape.early ? 'fate-fled-early' : 'fate-fled', { ...holder, exit: exitName(escape.exit) });
  return t(status === 'living' ? 'fate-left' : 'fate-died', holder);
}

export function ending({ position, hands, look, turned }: View, names: Names): string {
  if (!position.ending || !hands) return t('ending-not-yet');
  const { side, winners } = verdictOf(position, hands);
  const result =
    winners.length > 0 ? t('ending-won', { winners: { and: winners.map(names) } }) : t('ending-lost');
  const reason = position.mission === 'keep-running' && side === 'living' ? 'cure' : side;
  return [
    [result, t(`ending-${position.ending}`), t(`verdict-${reason}`)].join(' '),
    ...position.players.map((player) =>
      fateOf(player, names(player.seat), at(hands, player.seat), turned.includes(player.seat)),
    ),
    ...(look ? [t('ending-look', { card: t(`exit-card-${look}`) })] : []),
  ].join('\n');
}
