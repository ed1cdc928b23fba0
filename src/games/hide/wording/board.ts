import { at, counted, listOf, seatsOf, type Names, type Scene, type Seat } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { ZOMBIE_IDS } from '../components/zombie-cards.ts';
import { cornered } from '../rules/attack.ts';
import { roundsLeft } from '../rules/horde.ts';
import { noiseAt } from '../rules/noise.ts';
import { isZombie, survivorsOf, zombiesOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt, winnersOf } from '../rules/winning.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { countedList, stanceText, survivorList, survivorName, wealthText, zombieLabel } from './cards.ts';
import { attackText, strikeText } from './story.ts';

export function heading({ position }: View): string {
  if (position.over) return `After ${counted(position.round, 'round')}`;
  if (position.cardsLeft === 0) return `Round ${position.round}, the last`;
  return `Round ${position.round} of ${position.players.length > 1 ? 'at most ' : ''}${position.round + roundsLeft(position)}`;
}

export function characterName(player: Player): string {
  return CHARACTERS[player.character][isZombie(player) ? 'zombie' : 'survivor'];
}

/** Nobody has it until the survivors start to play, or at the quick pace until their cards are shown. */
export function holdsTarget(position: Position, seat: Seat): boolean {
  const { stage, played } = at(position.players, seat);
  return seat === position.target && (played.length > 0 || (!position.quick && stage === 'choosing'));
}

/** How far a seat has got, for when it has no cards face up. */
export function progressText(position: Position, player: Player): string {
  if (position.over) return player.bittenIn === null ? 'survived' : `bitten in round ${player.bittenIn}`;
  return { waiting: 'yet to play', choosing: 'choosing', done: 'ready' }[player.stage];
}

function seatLine(position: Position, seat: Seat, names: Names): string {
  const player = at(position.players, seat);
  const who = `- **${names(seat)}** (${characterName(player)})`;
  if (isZombie(player)) return `${who}: zombie, ${progressText(position, player)}.`;
  const marks = [
    ...(seat === position.first && !position.over ? ['plays first'] : []),
    ...(holdsTarget(position, seat) ? ['**Target**'] : []),
  ];
  const cards =
    player.played.length > 0
      ? `played ${listOf(player.played.map(survivorName))}: ${stanceText(stanceOf(player.played, player.loot))}`
      : `${progressText(position, player)}${player.kept.length > 0 ? `, kept ${survivorList(player.kept)}` : ''}`;
  return `${who}: ${[wealthText(player.loot), ...marks, cards].join('; ')}.`;
}

export function board(view: View, names: Names): string {
  const { position, lootLeft } = view;
  const { attack } = position;
  const faceDown =
    position.over || cornered(position) ? '' : `${counted(position.threat, 'zombie card')} will attack. `;
  const unplayed = ZOMBIE_IDS.flatMap((id) => position.unplayed.filter((card) => card === id)).map(
    zombieLabel,
  );
  return [
    `**${heading(view)}.** ${faceDown}Left in the decks: ${counted(position.cardsLeft, 'zombie card')}, ${lootLeft} loot.`,
    ...[...survivorsOf(position), ...zombiesOf(position)].map((seat) => seatLine(position, seat, names)),
    ...(attack
      ? [
          '',
          `Round ${attack.round}: ${attackText(attack, names)}`,
          ...attack.strikes.map((strike) => strikeText(strike, names)),
        ]
      : []),
    ...(unplayed.length > 0 ? [`Zombie cards that never came out: ${countedList(unplayed)}.`] : []),
  ].join('\n');
}

function positionCaption(view: View, names: Names): string {
  const { position } = view;
  const seats = position.players.map((player, seat) => {
    if (isZombie(player)) return `${names(seat)} is a zombie.`;
    const noise = player.played.length > 0 ? `, noise ${noiseAt(position, seat)}` : '';
    return `${names(seat)}: ${counted(starsAt(position, seat), 'star')}${noise}${holdsTarget(position, seat) ? ', the Target' : ''}.`;
  });
  const attack = position.attack && [
    `Latest attack: ${listOf(position.attack.cards.map(({ card }) => zombieLabel(card)))}.`,
    ...position.attack.strikes.map(({ seat, verdict }) => `${names(seat)}: ${verdict}.`),
  ];
  return [`${heading(view)}.`, ...seats, ...(attack ?? [])].join(' ');
}

export function caption(scene: Scene, view: View, names: Names): string {
  const { own } = view;
  if (scene === 'board' || !own) return `The table. ${positionCaption(view, names)}`;
  const cards = listOf([
    ...[...own.hand, ...own.player.played].map(survivorName),
    ...[...own.laid, ...own.dealt].map(zombieLabel),
  ]);
  const hand = `Your cards: ${cards || 'none'}.`;
  return scene === 'hand'
    ? `${characterName(own.player)}. ${hand}`
    : `${hand} ${positionCaption(view, names)}`;
}

export function verdictText(position: Position, names: Names): string {
  const winners = winnersOf(position);
  const [winner] = winners;
  const who = listOf(winners.map(names));
  if (winner === undefined)
    return position.players.length === 1
      ? `The horde wins: ${names(0)} was bitten.`
      : 'The horde wins alone: everyone was bitten in the same round.';
  if (survivorsOf(position).length === 0) {
    const newest = winners.length === position.players.length ? ', even the last to join it' : '';
    return `Everyone was bitten, so the horde wins${newest}: ${who}.`;
  }
  const stars = `${starsAt(position, winner)}★`;
  return winners.length === 1
    ? `${who} wins, alive with ${stars}.`
    : `${who} share the win, alive with ${stars} each.`;
}

export function ending({ position }: View, names: Names): string {
  const lines = seatsOf(position.players.length).map((seat) => {
    const player = at(position.players, seat);
    return `- ${names(seat)}: ${progressText(position, player)}${isZombie(player) ? '' : `, ${starsAt(position, seat)}★`}`;
  });
  return [`**${verdictText(position, names)}**`, ...(lines.length > 1 ? lines : [])].join('\n');
}
