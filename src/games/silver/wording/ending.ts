import { at, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { specialOf } from '../rules/special.ts';
import { verdictOf } from '../rules/rounds/victory.ts';
import type { Infection, Player, Position } from '../state.ts';
import type { Hands, View } from '../view.ts';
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

/** What became of each player, with every secret. Nothing until the game is over. */
export function fates({ position, hands, look, turned }: View, names: Names): string[] {
  if (!hands) return [];
  return [
    ...position.players.map((player) =>
      fateOf(player, names(player.seat), at(hands, player.seat), turned.includes(player.seat)),
    ),
    ...(look ? [t('ending-look', { card: t(`exit-card-${look}`) })] : []),
  ];
}

export function winnersText(position: Position, hands: Hands, names: Names): string {
  const { winners } = verdictOf(position, hands);
  return winners.length > 0 ? t('ending-won', { winners: { and: winners.map(names) } }) : t('ending-lost');
}

function causeText(position: Position, hands: Hands, names: Names): string {
  const { players, ending } = position;
  const fled = players.filter(({ escape }) => escape);
  const { side } = verdictOf(position, hands);
  if (side === 'infected') {
    const carriers = fled.filter(
      ({ seat, escape }) => !escape?.early && at(hands, seat).includes('infected'),
    );
    return t('verdict-infected', { who: { and: carriers.map(({ seat }) => names(seat)) } });
  }
  if (ending === 'nobody-left' && fled.length > 0) return t('ending-deserted');
  return t(`ending-${ending ?? 'not-yet'}`);
}

/** How it was won or lost, and what became of the mission. */
export function verdictText(position: Position, hands: Hands, names: Names): string {
  const { side } = verdictOf(position, hands);
  if (side === 'living') {
    const exits = new Set(
      position.players.flatMap(({ escape }) => (escape && !escape.early ? escape.exit : [])),
    );
    return t(`triumph-${position.mission}`, {
      ways: { and: [...exits].map((exit) => t(`triumph-by-${exit}`)) },
    });
  }
  const special = specialOf(position);
  const sequel = special
    ? t(`sequel-${special.id}`, { safe: position.special?.status === 'safe' })
    : t(`sequel-${side}`);
  return `${causeText(position, hands, names)} ${sequel}`;
}

/** Who was clean and who was not. The dead showed their cards as they fell. */
function bloodText({ position: { players }, turned }: View, hands: Hands, names: Names): string {
  const infected = players.filter(
    ({ seat, status }) => status === 'risen' || turned.includes(seat) || at(hands, seat).includes('infected'),
  );
  const clean = players.filter((player) => player.status !== 'dead' && !infected.includes(player));
  const said = (card: Infection, some: readonly Player[]): string[] =>
    some.length > 0
      ? [t(`ending-${card}`, { who: { and: some.map(({ seat }) => names(seat)) }, count: some.length })]
      : [];
  return [...said('infected', infected), ...said('clean', clean)].join(' ');
}

export function ending(view: View, names: Names): string {
  const { position, hands } = view;
  if (!hands) return t('ending-not-yet');
  const blood = position.players.length > 1 ? bloodText(view, hands, names) : '';
  return [`**${winnersText(position, hands, names)}**`, verdictText(position, hands, names), blood]
    .filter((line) => line !== '')
    .join('\n');
}
