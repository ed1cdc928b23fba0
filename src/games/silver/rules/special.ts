import type { Referee, Seat } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Pack, Special } from '../pack/index.ts';
import type { Player, Position } from '../state.ts';
import { livingPlayers, playerOf } from './figures.ts';
import { settle, sturdiestFirst, type Answer } from './rounds/ties.ts';
import { missionOf } from './traits.ts';

const HAND_OVER_RANGE = 5;

export function specialOf(pack: Pack, position: Position): Special | undefined {
  const { special } = missionOf(pack, position);
  return special === undefined ? undefined : pack.specials.get(special);
}

export function holdsSpecial(position: Position, seat: Seat): boolean {
  return position.special?.status === 'held' && position.special.holder === seat;
}

export function isEscort(pack: Pack, position: Position, seat: Seat): boolean {
  return holdsSpecial(position, seat) && specialOf(pack, position)?.person === true;
}

export function handSpecialTo(position: Position, seat: Seat): void {
  position.special = { status: 'held', holder: seat };
}

function takeSpecial(position: Position, seat: Seat, { id, person }: Special, referee: Referee<Event>): void {
  handSpecialTo(position, seat);
  referee.tell({ kind: 'special-taken', seat, special: id, person });
}

/** The token goes to the first living player to set foot in its building. */
export function collectSpecial(
  pack: Pack,
  position: Position,
  player: Player,
  referee: Referee<Event>,
): void {
  const special = specialOf(pack, position);
  if (!special || position.special?.status !== 'waiting' || player.status !== 'living') return;
  if (pack.city.buildingAt(player.cell)?.key === special.building) {
    takeSpecial(position, player.seat, special, referee);
  }
}

/** An escort has died or turned: the nearest living player in range takes over. Says whether that is settled. */
export function findHeir(
  pack: Pack,
  position: Position,
  seat: Seat,
  answer: Answer,
  referee: Referee<Event>,
): boolean {
  const gap = ({ cell }: Player): number => pack.grid.distance(cell, playerOf(position, seat).cell);
  const near = livingPlayers(position).filter((player) => gap(player) <= HAND_OVER_RANGE);
  const nearest = near.filter((player) => near.every((other) => gap(player) <= gap(other)));
  const special = specialOf(pack, position);
  if (!special || nearest.length === 0) {
    position.special = { status: 'lost', holder: null };
    return true;
  }
  const heir = settle(
    position,
    answer,
    { seat, about: 'heir', zombie: null },
    sturdiestFirst(position, nearest),
    (p) => p.character,
  );
  if (heir) takeSpecial(position, heir.seat, special, referee);
  return heir !== undefined;
}
