import { at, word, type Names } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { placingsOf, scoreOf } from '../rules/rounds/score.ts';
import { verdictOf } from '../rules/rounds/victory.ts';
import { specialOf } from '../rules/special.ts';
import { missionOf } from '../rules/traits.ts';
import type { Infection, Player, Position } from '../state.ts';
import type { Hands, View } from '../view.ts';
import { cardsText, exitCardName, exitName, pilotNamed, specialNamed } from './names.ts';

function fateOf(
  pack: Pack,
  position: Position,
  { status, escape }: Player,
  who: string,
  cards: readonly Infection[],
  wasZombie: boolean,
): string {
  // A zombie's leftover clean cards would make them sound uninfected.
  if (wasZombie) return t(status === 'zombie' ? 'fate-zombie' : 'fate-put-down', { who });
  const holder = { who, holds: cards.length > 0, cards: cardsText(cards) };
  if (escape) {
    const flight = { ...holder, exit: exitName(escape.exit) };
    return escape.early
      ? t('fate-fled-early', { ...flight, ...specialNamed(pack, position) })
      : t('fate-fled', flight);
  }
  return t(status === 'living' ? 'fate-left' : 'fate-died', holder);
}

/** What became of each player, with every secret. Nothing until the game is over. */
export function fates(pack: Pack, { position, hands, look, turned }: View, names: Names): string[] {
  if (!hands) return [];
  return [
    ...position.players.map((player) =>
      fateOf(
        pack,
        position,
        player,
        names(player.seat),
        at(hands, player.seat),
        turned.includes(player.seat),
      ),
    ),
    ...(look ? [t('ending-look', { ...pilotNamed(pack), card: exitCardName(pack, look) })] : []),
  ];
}

export function winnersText(pack: Pack, position: Position, hands: Hands, names: Names): string {
  const { winners } = verdictOf(pack, position, hands);
  return winners.length > 0 ? t('ending-won', { winners: { and: winners.map(names) } }) : t('ending-lost');
}

function causeText(pack: Pack, position: Position, hands: Hands, names: Names): string {
  const { players, ending } = position;
  const fled = players.filter(({ escape }) => escape);
  const { side } = verdictOf(pack, position, hands);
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
export function verdictText(pack: Pack, position: Position, hands: Hands, names: Names): string {
  const { side } = verdictOf(pack, position, hands);
  if (side === 'living') {
    const exits = new Set(
      position.players.flatMap(({ escape }) => (escape && !escape.early ? escape.exit : [])),
    );
    const { triumph, fever, infectionCards } = missionOf(pack, position);
    if (triumph) return word(triumph);
    return t(fever ? 'triumph-fever' : infectionCards > 0 ? 'triumph-doubted' : 'triumph-standard', {
      ways: { and: [...exits].map((exit) => t(`triumph-by-${exit}`)) },
    });
  }
  const own = specialOf(pack, position)?.[position.special?.status === 'safe' ? 'spoilt' : 'failed'];
  const sequel = own ? word(own) : t(`sequel-${side}`);
  return `${causeText(pack, position, hands, names)} ${sequel}`;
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

function standingText(pack: Pack, position: Position, hands: Hands, names: Names): string {
  const score = scoreOf(pack, position, hands);
  if (score !== undefined) return t('ending-score', { score });
  const ranked = placingsOf(pack, position, hands)
    .map((place, seat) => ({ place, who: names(seat) }))
    .sort((a, b) => a.place - b.place);
  return t('ending-placings', { places: { commas: ranked.map((one) => t('ending-place', one)) } });
}

export function ending(pack: Pack, view: View, names: Names): string {
  const { position, hands } = view;
  if (!hands) return t('ending-not-yet');
  const blood = position.players.length > 1 ? bloodText(view, hands, names) : '';
  return [
    `**${winnersText(pack, position, hands, names)}**`,
    verdictText(pack, position, hands, names),
    blood,
    standingText(pack, position, hands, names),
  ]
    .filter((line) => line !== '')
    .join('\n');
}
