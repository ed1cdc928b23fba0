import { at, type Names, type Seat } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { cornered } from '../rules/attack.ts';
import { holdsTarget } from '../rules/noise.ts';
import { isZombie, survivorsOf, zombiesOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import {
  characterName,
  stanceValues,
  survivorLabel,
  survivorName,
  wealthValues,
  withCopies,
  zombieLabel,
} from './cards.ts';
import { goalLine } from './goal.ts';
import { attackText, strikeText } from './story/narrate.ts';

export function heading({ position }: View): string {
  const { round } = position;
  if (position.over) return t('heading-over', { round });
  if (position.cardsLeft === 0) return t('heading-last', { round });
  return t('heading', { round });
}

/** How far a seat has got, for when it has no cards face up. */
function progressText(position: Position, { stage, bittenIn }: Player): string {
  if (!position.over) return t(`progress-${stage}`);
  return bittenIn === null ? t('progress-survived') : t('progress-bitten', { round: bittenIn });
}

function cardsText(pack: Pack, position: Position, player: Player): string {
  const { played, kept, loot } = player;
  if (played.length > 0)
    return t('seat-played', {
      cards: { and: played.map((id) => survivorName(pack, id)) },
      ...stanceValues(stanceOf(pack, played, loot)),
    });
  const progress = progressText(position, player);
  return kept.length > 0
    ? t('seat-kept', { progress, cards: { and: kept.map((id) => survivorLabel(pack, id)) } })
    : progress;
}

function seatLine(pack: Pack, position: Position, seat: Seat, names: Names): string {
  const player = at(position.players, seat);
  const person = { who: names(seat), character: characterName(pack, player) };
  if (isZombie(player)) return t('seat-zombie', { ...person, progress: progressText(position, player) });
  const labels = [
    t('wealth', wealthValues(pack, player.loot)),
    ...(seat === position.first && !position.over ? [t('seat-first')] : []),
    ...(holdsTarget(position, seat) ? [t('seat-target')] : []),
    cardsText(pack, position, player),
  ];
  return t('seat-survivor', { ...person, labels: labels.join('; ') });
}

export function board(pack: Pack, view: View, names: Names): string {
  const { position, lootLeft } = view;
  const { attack } = position;
  const summary = [
    t('board-heading', { heading: heading(view) }),
    ...(position.over || cornered(position) ? [] : [t('threat', { threat: position.threat })]),
    t('board-decks', { zombies: position.cardsLeft, loot: lootLeft }),
  ];
  const held = view.own
    ? [
        ...view.own.hand.map((id) => survivorLabel(pack, id)),
        ...view.own.dealt.map((id) => zombieLabel(pack, id)),
      ]
    : [];
  const unplayed = pack.zombie.ids.flatMap((id) => position.unplayed.filter((card) => card === id));
  return [
    summary.join(' '),
    ...(position.over ? [] : [goalLine(pack, view, names)]),
    ...[...survivorsOf(position), ...zombiesOf(position)].map((seat) =>
      seatLine(pack, position, seat, names),
    ),
    ...(held.length > 0 ? [t('board-hand', { cards: { and: held } })] : []),
    ...(attack
      ? [
          '',
          t('board-attack', { round: attack.round, attack: attackText(pack, attack, names) }),
          ...attack.strikes.map((strike) => strikeText(pack, strike, names)),
        ]
      : []),
    ...(unplayed.length > 0
      ? [t('board-unplayed', { cards: withCopies(unplayed, (id) => zombieLabel(pack, id)) })]
      : []),
  ].join('\n');
}
