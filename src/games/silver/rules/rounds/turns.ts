import type { Referee } from '../../../../engine/index.ts';
import { CHARACTERS, CHEER_RANGE, type CharacterId } from '../../components/characters.ts';
import { grid } from '../../components/city.ts';
import { trackOf } from '../../components/track.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position, State } from '../../state.ts';
import { currentPlayer, isInPlay, livingPlayers, playerOf } from '../figures.ts';
import { flee, leavesEarly } from '../movement/exits.ts';
import { exitAt, isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { isEscort } from '../special.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { hotSpots, spawnCount, spawnRanks } from '../zombies/danger-zones.ts';
import { turnLastSurvivor } from './last-survivor.ts';

const IDLE_ROUNDS = 3;

/** Before anything that a companion adds or takes away. */
export function baseStamina({ rules }: Position, character: CharacterId): number {
  return CHARACTERS[character].stamina + trackOf(rules).stamina;
}

export function staminaOf(position: Position, player: Player): number {
  const base = baseStamina(position, player.character);
  if (player.status !== 'living') return base;
  const cheered = livingPlayers(position).some(
    (other) =>
      other !== player &&
      other.character === 'cheerleader' &&
      grid.distance(other.cell, player.cell) <= CHEER_RANGE,
  );
  return base + Number(cheered) - Number(isEscort(position, player.seat));
}

function turnOrder({ players, first }: Position): Player[] {
  return [...players.slice(first), ...players.slice(0, first)];
}

function beginTurn(position: Position, player: Player): void {
  position.turn = { seat: player.seat, stamina: staminaOf(position, player), dealing: null };
  player.trail = [player.cell];
}

export function beginRound(position: Position): void {
  const opener = turnOrder(position).find(isInPlay);
  if (!opener) return;
  position.first = opener.seat;
  beginTurn(position, opener);
}

function removeIdleZombies(position: Position, referee: Referee<Event>): void {
  const idle = position.zombies.filter(
    ({ stays, active }) => !stays && position.round - active >= IDLE_ROUNDS,
  );
  if (idle.length === 0) return;
  position.zombies = position.zombies.filter((zombie) => !idle.includes(zombie));
  referee.tell({ kind: 'drifted', zombies: idle.map(({ id }) => id) });
}

function bombsFall(state: State, referee: Referee<Event>): boolean {
  const card = referee.chance.draw(state.piles.noTime, 'all');
  if (card === undefined) return true;
  state.discards.noTime.push(card);
  referee.tell({ kind: 'no-time', card });
  return card === 'bombs';
}

function endRound(state: State, referee: Referee<Event>): void {
  const { position } = state;
  const { last, marks } = trackOf(position.rules);
  removeIdleZombies(position, referee);
  if (position.round >= last && bombsFall(state, referee)) {
    turnLastSurvivor(state, referee);
    for (const player of livingPlayers(position)) Object.assign(player, { status: 'dead', health: 0 });
    position.ending = 'bombed';
    return;
  }
  position.round += 1;
  const mark = marks.find(({ round }) => round === position.round);
  referee.tell({ kind: 'round', round: position.round, level: mark?.level ?? null });
  // The first player settles any tie that the Event raises.
  beginRound(position);
  if (!mark) return;
  position.level = mark.level;
  state.agenda.push({ kind: 'event' }, { kind: 'call-cards' }, { kind: 'first-turn' });
}

export function nextTurn(state: State, referee: Referee<Event>): void {
  const { position } = state;
  const order = turnOrder(position);
  const next = order.slice(order.indexOf(currentPlayer(position)) + 1).find(isInPlay);
  referee.endTurn();
  if (next) beginTurn(position, next);
  else endRound(state, referee);
}

/** Queues the zombie phase, which a zombie player's turn goes without, and then the next turn. */
export function closeTurn(state: State): void {
  const { position, agenda } = state;
  const player = currentPlayer(position);
  if (player.status === 'living') {
    agenda.push({
      kind: 'place',
      cause: 'street',
      left: spawnCount(position),
      ranks: spawnRanks(position, player),
    });
  }
  if (player.status !== 'zombie') agenda.push({ kind: 'zombies-act', waiting: null, picked: false });
  agenda.push({ kind: 'next-turn' });
}

function isCrossing(player: Player): boolean {
  return player.status === 'living' && exitAt(player.cell) === 'bridge';
}

function outlookText(position: Position, player: Player): string {
  if (player.status === 'zombie') return t('offer-end-zombie');
  const biters = position.zombies.filter(({ cell }) => isAdjacent(position, cell, player.cell)).length;
  const spots = hotSpots(position, player).length;
  if (biters > 0)
    return spots > 0 ? t('offer-end-both', { biters, spots }) : t('offer-end-bites', { biters });
  return spots > 0 ? t('offer-end-arrivals', { spots }) : t('offer-end-safe');
}

export const end: Rule<null> = {
  name: 'end',
  title: message('verb-end'),
  summary: message('verb-end.summary'),
  choices: ({ position }, seat) => (actor(position, seat, 0) ? [null] : []),
  offer({ position }) {
    const player = currentPlayer(position);
    if (!isCrossing(player))
      return { label: t('offer-end'), detail: outlookText(position, player), rank: RANK.end };
    return leavesEarly(position, [player])
      ? {
          label: t('offer-cross-early'),
          detail: t('offer-cross-early-cost'),
          rank: RANK.end,
        }
      : { label: t('offer-cross'), detail: t('offer-cross-cost'), rank: RANK.escape };
  },
  apply(state, seat, _, referee) {
    const { position } = state;
    const player = playerOf(position, seat);
    if (isCrossing(player)) flee(position, [player], 'bridge', referee);
    else if (position.turn.stamina >= staminaOf(position, player) && player.trail.length === 1) {
      referee.tell({ kind: 'waited', seat });
    }
    referee.final();
    closeTurn(state);
  },
  refuse: (view) =>
    refusal(view, { cost: 0, undeadToo: true }, () => message('no-more-words', { verb: 'end' })),
};
