import type { Message, Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import { EXITS, type Exit } from '../../pack/index.ts';
import type { Player, Position } from '../../state.ts';
import { pilotNamed, specialNamed } from '../../wording/names.ts';
import { currentPlayer, livingAt, livingPlayers } from '../figures.ts';
import { RANK } from '../ranks.ts';
import { holdsSpecial, specialOf } from '../special.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { missionOf } from '../traits.ts';
import { seatsAt, vehicleAt } from './ground.ts';
import type { Pack } from '../../pack/index.ts';

export const LAUNCH_COST = 2;

export function needsPilot(pack: Pack, position: Position): boolean {
  return !position.rules.anyoneFlies && !missionOf(pack, position).anyoneFlies;
}

/** As far as everyone knows: a face-down card is never consulted. */
export function isOpenExit(pack: Pack, position: Position, exit: Exit): boolean {
  const { card, gone } = position.exits[exit];
  if (gone || (card !== null && seatsAt(pack, position, exit) === 0)) return false;
  if (exit !== 'heliport' || !needsPilot(pack, position)) return true;
  return position.players.some(({ character, status }) => character === pack.pilot && status === 'living');
}

export function openExits(pack: Pack, position: Position): Exit[] {
  return EXITS.filter((exit) => isOpenExit(pack, position, exit));
}

/** Whether these players would be abandoning the mission by leaving now. */
export function leavesEarly(pack: Pack, position: Position, leavers: readonly Player[]): boolean {
  if (!specialOf(pack, position)?.leavesFirst || position.special?.status === 'safe') return false;
  return !leavers.some(({ seat }) => holdsSpecial(position, seat));
}

export function flee(
  pack: Pack,
  position: Position,
  leavers: readonly Player[],
  exit: Exit,
  referee: Referee<Event>,
): void {
  const early = leavesEarly(pack, position, leavers);
  for (const player of leavers) {
    player.status = 'fled';
    player.escape = { exit, early };
    if (holdsSpecial(position, player.seat)) position.special = { status: 'safe', holder: player.seat };
  }
  referee.tell({ kind: 'fled', seats: leavers.map(({ seat }) => seat), exit });
}

/** What keeps this player from starting the vehicle that they are in. */
export function launchFault(pack: Pack, position: Position, player: Player, exit: Exit): Message | undefined {
  if (exit === 'heliport' && needsPilot(pack, position) && player.character !== pack.pilot) {
    return message('launch-needs-pilot', pilotNamed(pack));
  }
  const special = specialOf(pack, position);
  if (special?.unlocks !== exit) return undefined;
  const holders = special.person ? livingAt(position, player.cell) : [player];
  if (holders.some(({ seat }) => holdsSpecial(position, seat))) return undefined;
  return message(special.person ? 'launch-needs-person' : 'launch-needs-thing', {
    special: special.name,
  });
}

export function launch(pack: Pack): Rule<Exit> {
  return {
    name: 'launch',
    title: message('verb-launch'),
    summary: message('verb-launch.summary'),
    choices({ position }, seat) {
      const player = livingActor(position, seat, LAUNCH_COST);
      const exit = player && vehicleAt(pack, player.cell);
      return player && exit && !launchFault(pack, position, player, exit) ? [exit] : [];
    },
    offer({ position }, exit, names) {
      const aboard = livingAt(position, currentPlayer(position).cell);
      const behind = livingPlayers(position).filter((player) => !aboard.includes(player));
      const early = leavesEarly(pack, position, aboard);
      return {
        label: exit === 'heliport' ? t('offer-take-off') : t('offer-cast-off'),
        detail: t('offer-launch-cost', { cost: LAUNCH_COST }),
        ...(behind.length > 0 && {
          confirm: t('offer-launch-behind', { who: { and: behind.map(({ seat }) => names(seat)) } }),
        }),
        ...(early
          ? { confirm: t('offer-launch-early', specialNamed(pack, position)) }
          : { rank: RANK.escape }),
      };
    },
    apply({ position }, _, exit, referee) {
      spend(position, LAUNCH_COST);
      position.exits[exit].gone = true;
      referee.final();
      flee(pack, position, livingAt(position, currentPlayer(position).cell), exit, referee);
    },
    refuse: (view) =>
      refusal(view, { cost: LAUNCH_COST }, (player) => {
        const exit = vehicleAt(pack, player.cell);
        if (!exit) return message('launch-not-aboard');
        return launchFault(pack, view.position, player, exit) ?? message('no-more-words', { verb: 'launch' });
      }),
  };
}
