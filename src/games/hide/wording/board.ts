import { at, type Names, type Seat } from '../../../engine/index.ts';
import { ZOMBIE_IDS } from '../components/zombie-cards.ts';
import { t } from '../locales/index.ts';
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

function cardsText(position: Position, player: Player): string {
  const { played, kept, loot } = player;
  if (played.length > 0)
    return t('seat-played', {
      cards: { and: played.map(survivorName) },
      ...stanceValues(stanceOf(played, loot)),
    });
  const progress = progressText(position, player);
  return kept.length > 0 ? t('seat-kept', { progress, cards: { and: kept.map(survivorLabel) } }) : progress;
}

function seatLine(position: Position, seat: Seat, names: Names): string {
  const player = at(position.players, seat);
  const person = { who: names(seat), character: characterName(player) };
  if (isZombie(player)) return t('seat-zombie', { ...person, progress: progressText(position, player) });
  const labels = [
    t('wealth', wealthValues(player.loot)),
    ...(seat === position.first && !position.over ? [t('seat-first')] : []),
    ...(holdsTarget(position, seat) ? [t('seat-target')] : []),
    cardsText(position, player),
  ];
  return t('seat-survivor', { ...person, labels: labels.join('; ') });
}

export function board(view: View, names: Names): string {
  const { position, lootLeft } = view;
  const { attack } = position;
  const summary = [
    t('board-heading', { heading: heading(view) }),
    ...(position.over || cornered(position) ? [] : [t('threat', { threat: position.threat })]),
    t('board-decks', { zombies: position.cardsLeft, loot: lootLeft }),
  ];
  const held = view.own ? [...view.own.hand.map(survivorLabel), ...view.own.dealt.map(zombieLabel)] : [];
  const unplayed = ZOMBIE_IDS.flatMap((id) => position.unplayed.filter((card) => card === id));
  return [
    summary.join(' '),
    ...(position.over ? [] : [goalLine(view, names)]),
    ...[...survivorsOf(position), ...zombiesOf(position)].map((seat) => seatLine(position, seat, names)),
    ...(held.length > 0 ? [t('board-hand', { cards: { and: held } })] : []),
    ...(attack
      ? [
          '',
          t('board-attack', { round: attack.round, attack: attackText(attack, names) }),
          ...attack.strikes.map((strike) => strikeText(strike, names)),
        ]
      : []),
    ...(unplayed.length > 0 ? [t('board-unplayed', { cards: withCopies(unplayed, zombieLabel) })] : []),
  ].join('\n');
}
