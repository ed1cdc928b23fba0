import type { Message, Referee } from '../../../../engine/index.ts';
import { EXITS, type Exit } from '../../components/city.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, Position } from '../../state.ts';
import { currentPlayer, livingAt, livingPlayers } from '../figures.ts';
import { RANK } from '../ranks.ts';
import { holdsSpecial, specialOf } from '../special.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { seatsAt, vehicleAt } from './ground.ts';

export const LAUNCH_COST = 2;

/** Susan's father flies his own helicopter. */
export function needsPilot({ mission, rules }: Position): boolean {
  return !rules.anyoneFlies && mission !== 'daughter';
}

/** As far as everyone knows: a face-down card is never consulted. */
export function isOpenExit(position: Position, exit: Exit): boolean {
  const { card, gone } = position.exits[exit];
  if (gone || (card !== null && seatsAt(position, exit) === 0)) return false;
  if (exit !== 'heliport' || !needsPilot(position)) return true;
  return position.players.some(({ character, status }) => character === 'pilot' && status === 'living');
}

export function openExits(position: Position): Exit[] {
  return EXITS.filter((exit) => isOpenExit(position, exit));
}

/** Whether these players would be abandoning the mission by leaving now. */
export function leavesEarly(position: Position, leavers: readonly Player[]): boolean {
  if (position.mission !== 'vip' || position.special?.status === 'safe') return false;
  return !leavers.some(({ seat }) => holdsSpecial(position, seat));
}

export function flee(
  position: Position,
  leavers: readonly Player[],
  exit: Exit,
  referee: Referee<Event>,
): void {
  const early = leavesEarly(position, leavers);
  for (const player of leavers) {
    player.status = 'fled';
    player.escape = { exit, early };
    if (holdsSpecial(position, player.seat)) position.special = { status: 'safe', holder: player.seat };
  }
  referee.tell({ kind: 'fled', seats: leavers.map(({ seat }) => seat), exit });
}

/** What keeps this player from starting the vehicle that they are in. */
export function launchFault(position: Position, player: Player, exit: Exit): Message | undefined {
  if (exit === 'heliport' && needsPilot(position) && player.character !== 'pilot') {
    return message('launch-needs-pilot');
  }
  const special = specialOf(position);
  if (special?.unlocks !== exit) return undefined;
  const holders = special.person ? livingAt(position, player.cell) : [player];
  if (holders.some(({ seat }) => holdsSpecial(position, seat))) return undefined;
  return message(special.person ? 'launch-needs-person' : 'launch-needs-thing', {
    special: message(`special-${special.id}`),
  });
}

export const launch: Rule<Exit> = {
  name: 'launch',
  title: message('verb-launch'),
  summary: message('verb-launch.summary'),
  choices({ position }, seat) {
    const player = livingActor(position, seat, LAUNCH_COST);
    const exit = player && vehicleAt(player.cell);
    return player && exit && !launchFault(position, player, exit) ? [exit] : [];
  },
  offer({ position }, exit, names) {
    const aboard = livingAt(position, currentPlayer(position).cell);
    const behind = livingPlayers(position).filter((player) => !aboard.includes(player));
    const early = leavesEarly(position, aboard);
    return {
      label: exit === 'heliport' ? t('offer-take-off') : t('offer-cast-off'),
      detail: t('offer-launch-cost', { cost: LAUNCH_COST }),
      ...(behind.length > 0 && {
        confirm: t('offer-launch-behind', { who: { and: behind.map(({ seat }) => names(seat)) } }),
      }),
      ...(early ? { confirm: t('offer-launch-early') } : { rank: RANK.escape }),
    };
  },
  apply({ position }, _, exit, referee) {
    spend(position, LAUNCH_COST);
    position.exits[exit].gone = true;
    referee.final();
    flee(position, livingAt(position, currentPlayer(position).cell), exit, referee);
  },
  refuse: (view) =>
    refusal(view, { cost: LAUNCH_COST }, (player) => {
      const exit = vehicleAt(player.cell);
      if (!exit) return message('launch-not-aboard');
      return launchFault(view.position, player, exit) ?? message('no-more-words', { verb: 'launch' });
    }),
};
