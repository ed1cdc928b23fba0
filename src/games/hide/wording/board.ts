import { at, counted, listOf, seatsOf, type Names, type Scene, type Seat } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { ZOMBIE_IDS } from '../components/zombie-cards.ts';
import { cornered } from '../rules/attack.ts';
import { roundsLeft } from '../rules/horde.ts';
import { noiseAt } from '../rules/noise.ts';
import { isZombie, survivorsOf, zombiesOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import { starsAt, winnersOf } from '../rules/winning.ts';
import type { Player, Table } from '../state.ts';
import type { View } from '../view.ts';
import { countedList, stanceText, survivorList, survivorName, wealthText, zombieLabel } from './cards.ts';
import { attackText, strikeText } from './story.ts';

export function heading({ table }: View): string {
  if (table.over) return `After ${counted(table.round, 'round')}`;
  if (table.cardsLeft === 0) return `Round ${table.round}, the last`;
  return `Round ${table.round} of ${table.players.length > 1 ? 'at most ' : ''}${table.round + roundsLeft(table)}`;
}

export function characterName(player: Player): string {
  return CHARACTERS[player.character][isZombie(player) ? 'zombie' : 'survivor'];
}

/** Nobody has it until the survivors start to play, or at the quick pace until their cards are shown. */
export function holdsTarget(table: Table, seat: Seat): boolean {
  const { stage, played } = at(table.players, seat);
  return seat === table.target && (played.length > 0 || (!table.quick && stage === 'choosing'));
}

/** How far a seat has got, for when it has no cards face up. */
export function progressText(table: Table, player: Player): string {
  if (table.over) return player.bittenIn === null ? 'survived' : `bitten in round ${player.bittenIn}`;
  return { waiting: 'yet to play', choosing: 'choosing', done: 'ready' }[player.stage];
}

function seatLine(table: Table, seat: Seat, names: Names): string {
  const player = at(table.players, seat);
  const who = `- **${names(seat)}** (${characterName(player)})`;
  if (isZombie(player)) return `${who}: zombie, ${progressText(table, player)}.`;
  const marks = [
    ...(seat === table.first && !table.over ? ['plays first'] : []),
    ...(holdsTarget(table, seat) ? ['**Target**'] : []),
  ];
  const cards =
    player.played.length > 0
      ? `played ${listOf(player.played.map(survivorName))}: ${stanceText(stanceOf(player.played, player.loot))}`
      : `${progressText(table, player)}${player.kept.length > 0 ? `, kept ${survivorList(player.kept)}` : ''}`;
  return `${who}: ${[wealthText(player.loot), ...marks, cards].join('; ')}.`;
}

export function board(view: View, names: Names): string {
  const { table, lootLeft } = view;
  const { attack } = table;
  const faceDown =
    table.over || cornered(table) ? '' : `${counted(table.threat, 'zombie card')} will attack. `;
  const unplayed = ZOMBIE_IDS.flatMap((id) => table.unplayed.filter((card) => card === id)).map(zombieLabel);
  return [
    `**${heading(view)}.** ${faceDown}Left in the decks: ${counted(table.cardsLeft, 'zombie card')}, ${lootLeft} loot.`,
    ...[...survivorsOf(table), ...zombiesOf(table)].map((seat) => seatLine(table, seat, names)),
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

function tableCaption(view: View, names: Names): string {
  const { table } = view;
  const seats = table.players.map((player, seat) => {
    if (isZombie(player)) return `${names(seat)} is a zombie.`;
    const noise = player.played.length > 0 ? `, noise ${noiseAt(table, seat)}` : '';
    return `${names(seat)}: ${counted(starsAt(table, seat), 'star')}${noise}${holdsTarget(table, seat) ? ', the Target' : ''}.`;
  });
  const attack = table.attack && [
    `Latest attack: ${listOf(table.attack.cards.map(({ card }) => zombieLabel(card)))}.`,
    ...table.attack.strikes.map(({ seat, verdict }) => `${names(seat)}: ${verdict}.`),
  ];
  return [`${heading(view)}.`, ...seats, ...(attack ?? [])].join(' ');
}

export function caption(scene: Scene, view: View, names: Names): string {
  const { own } = view;
  if (scene === 'board' || !own) return `The table. ${tableCaption(view, names)}`;
  const cards = listOf([
    ...[...own.hand, ...own.player.played].map(survivorName),
    ...[...own.laid, ...own.dealt].map(zombieLabel),
  ]);
  const hand = `Your cards: ${cards || 'none'}.`;
  return scene === 'hand' ? `${characterName(own.player)}. ${hand}` : `${hand} ${tableCaption(view, names)}`;
}

export function verdictText(table: Table, names: Names): string {
  const winners = winnersOf(table);
  const [winner] = winners;
  const who = listOf(winners.map(names));
  if (winner === undefined)
    return table.players.length === 1
      ? `The horde wins: ${names(0)} was bitten.`
      : 'The horde wins alone: everyone was bitten in the same round.';
  if (survivorsOf(table).length === 0) {
    const newest = winners.length === table.players.length ? ', even the last to join it' : '';
    return `Everyone was bitten, so the horde wins${newest}: ${who}.`;
  }
  const stars = `${starsAt(table, winner)}★`;
  return winners.length === 1
    ? `${who} wins, alive with ${stars}.`
    : `${who} share the win, alive with ${stars} each.`;
}

export function ending({ table }: View, names: Names): string {
  const lines = seatsOf(table.players.length).map((seat) => {
    const player = at(table.players, seat);
    return `- ${names(seat)}: ${progressText(table, player)}${isZombie(player) ? '' : `, ${starsAt(table, seat)}★`}`;
  });
  return [`**${verdictText(table, names)}**`, ...(lines.length > 1 ? lines : [])].join('\n');
}
