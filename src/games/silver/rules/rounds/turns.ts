import { sumOf, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { CharacterId, Pack } from '../../pack/index.ts';
import type { Player, Position, State, Task } from '../../state.ts';
import { specialNamed } from '../../wording/names.ts';
import { currentPlayer, isInPlay, livingPlayers, playerOf } from '../figures.ts';
import { flee, leavesEarly } from '../movement/exits.ts';
import { exitAt, isAdjacent } from '../movement/ground.ts';
import { RANK } from '../ranks.ts';
import { isEscort } from '../special.ts';
import { actor, refusal, type Rule } from '../stamina.ts';
import { skillOf } from '../traits.ts';
import { hotSpots, spawnCount, spawnRanks } from '../zombies/danger-zones.ts';
import { hauntedZombies } from '../zombies/haunting.ts';
import { turnLastSurvivor } from './last-survivor.ts';
import { trackOf } from './track.ts';

const IDLE_ROUNDS = 3;

/** Before anything that a companion adds or takes away. */
export function baseStamina(pack: Pack, position: Position, character: CharacterId): number {
  return pack.characters.get(character).stamina + trackOf(pack, position).stamina;
}

export function staminaOf(pack: Pack, position: Position, player: Player): number {
  const base = baseStamina(pack, position, player.character);
  if (player.status !== 'living') return base;
  const cheer = sumOf(livingPlayers(position), (other) => {
    const skill = other === player ? undefined : skillOf(pack, other.character, 'cheer');
    return skill && pack.grid.distance(other.cell, player.cell) <= skill.range ? skill.stamina : 0;
  });
  return base + cheer - Number(isEscort(pack, position, player.seat));
}

function turnOrder({ players, first }: Position): Player[] {
  return [...players.slice(first), ...players.slice(0, first)];
}

function beginTurn(pack: Pack, position: Position, player: Player): void {
  position.turn = { seat: player.seat, stamina: staminaOf(pack, position, player), dealing: null };
  player.trail = [player.cell];
}

export function beginRound(pack: Pack, position: Position): void {
  const opener = turnOrder(position).find(isInPlay);
  if (!opener) return;
  position.first = opener.seat;
  if (position.chat)
    position.chat.turns = turnOrder(position)
      .filter(isInPlay)
      .map((player) => {
        beginTurn(pack, position, player);
        return { turn: { ...position.turn }, question: null };
      });
  beginTurn(pack, position, opener);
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

function endRound(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  const { last, marks } = trackOf(pack, position);
  removeIdleZombies(position, referee);
  if (position.round >= last && bombsFall(state, referee)) {
    turnLastSurvivor(pack, state, referee);
    for (const player of livingPlayers(position)) Object.assign(player, { status: 'dead', health: 0 });
    position.ending = 'bombed';
    return;
  }
  position.round += 1;
  const mark = marks.find(({ round }) => round === position.round);
  referee.tell({ kind: 'round', round: position.round, level: mark?.level ?? null });
  // The first player settles any tie that the Event raises.
  beginRound(pack, position);
  if (!mark) return;
  position.level = mark.level;
  state.agenda.push({ kind: 'event' }, { kind: 'call-cards' }, { kind: 'first-turn' });
}

export function nextTurn(pack: Pack, state: State, referee: Referee<Event>): void {
  const { position } = state;
  const order = turnOrder(position);
  const next = position.chat
    ? undefined
    : order.slice(order.indexOf(currentPlayer(position)) + 1).find(isInPlay);
  referee.endTurn();
  if (next) beginTurn(pack, position, next);
  else endRound(pack, state, referee);
}

function arrivalsFor(pack: Pack, position: Position, player: Player): Task {
  return {
    kind: 'place',
    cause: 'street',
    left: spawnCount(position),
    ranks: spawnRanks(pack, position, player),
  };
}

/** At chat pace, queues as one phase all that the zombies would have done after each living player's turn. */
export function closeRound(pack: Pack, { position, agenda }: State): void {
  const living = turnOrder(position).filter(({ status }) => status === 'living');
  living.forEach((player, index) => {
    const held = index === 0 ? hauntedZombies(pack, position, true) : [];
    agenda.push(arrivalsFor(pack, position, player), {
      kind: 'zombies-act',
      waiting: null,
      picked: false,
      held,
    });
  });
  for (const id of hauntedZombies(pack, position, false))
    agenda.push({ kind: 'zombies-act', waiting: [id], picked: false });
  agenda.push({ kind: 'next-turn' });
}

/** Queues the zombie phase, which a zombie player's turn goes without, and then the next turn. */
export function closeTurn(pack: Pack, state: State): void {
  const { position, agenda } = state;
  const player = currentPlayer(position);
  if (player.status === 'living') agenda.push(arrivalsFor(pack, position, player));
  if (player.status !== 'zombie') agenda.push({ kind: 'zombies-act', waiting: null, picked: false });
  agenda.push({ kind: 'next-turn' });
}

function isCrossing(pack: Pack, player: Player): boolean {
  return player.status === 'living' && exitAt(pack, player.cell) === 'bridge';
}

function outlookText(pack: Pack, position: Position, player: Player): string {
  if (position.chat && position.chat.turns.length > 1) return t('offer-end-early');
  if (player.status === 'zombie') return t('offer-end-zombie');
  const biters = position.zombies.filter(({ cell }) => isAdjacent(pack, position, cell, player.cell)).length;
  const spots = hotSpots(pack, position, player).length;
  if (biters > 0)
    return spots > 0 ? t('offer-end-both', { biters, spots }) : t('offer-end-bites', { biters });
  return spots > 0 ? t('offer-end-arrivals', { spots }) : t('offer-end-safe');
}

export function end(pack: Pack): Rule<null> {
  return {
    name: 'end',
    title: message('verb-end'),
    summary: message('verb-end.summary'),
    choices: ({ position }, seat) => (actor(position, seat, 0) ? [null] : []),
    offer({ position }) {
      const player = currentPlayer(position);
      if (!isCrossing(pack, player))
        return { label: t('offer-end'), detail: outlookText(pack, position, player), rank: RANK.end };
      return leavesEarly(pack, position, [player])
        ? {
            label: t('offer-cross-early'),
            detail: t('offer-cross-early-cost', specialNamed(pack, position)),
            rank: RANK.end,
          }
        : { label: t('offer-cross'), detail: t('offer-cross-cost'), rank: RANK.escape };
    },
    apply(state, seat, _, referee) {
      const { position } = state;
      const player = playerOf(position, seat);
      if (isCrossing(pack, player)) flee(pack, position, [player], 'bridge', referee);
      else if (position.turn.stamina >= staminaOf(pack, position, player) && player.trail.length === 1) {
        referee.tell({ kind: 'waited', seat });
      }
      referee.final();
      if (!position.chat) {
        closeTurn(pack, state);
        return;
      }
      position.chat.turns = position.chat.turns.filter(({ turn }) => turn.seat !== seat);
      referee.endTurn();
    },
    refuse: (view) =>
      refusal(view, { cost: 0, undeadToo: true }, () => message('no-more-words', { verb: 'end' })),
  };
}
