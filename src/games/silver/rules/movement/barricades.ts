import { at, type Message, type Referee } from '../../../../engine/index.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Door } from '../../pack/index.ts';
import type { Player, State } from '../../state.ts';
import { buildingName } from '../../wording/names.ts';
import { currentPlayer, ownFigure, playerOf } from '../figures.ts';
import { giveUp } from '../gear/backpack.ts';
import { restock } from '../gear/stock.ts';
import { RANK } from '../ranks.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
import { skillOf } from '../traits.ts';
import {
  DOOR_PARAMETERS,
  doorArgs,
  doorRefusal,
  doorsBeside,
  doorSynonyms,
  MOST_BARRICADES,
} from './doors.ts';
import { everyoneLooks } from './exploration.ts';
import { barricadesOn } from './ground.ts';
import type { Pack } from '../../pack/index.ts';

export const CLEARING_COST = 3;

export function clearingCost(pack: Pack, player: Player | undefined): number {
  return (player && skillOf(pack, player.character, 'wreck')?.cost) ?? CLEARING_COST;
}

function clearingSummary(pack: Pack): Message {
  const expert = pack.characters.all.find(({ skill }) => skill?.kind === 'wreck');
  const cost = expert && skillOf(pack, expert.id, 'wreck')?.cost;
  return cost ? message('verb-clear.expert', { expert: expert.name, cost }) : message('verb-clear.summary');
}

export function breakBarricade(pack: Pack, state: State, door: number, referee: Referee<Event>): void {
  at(state.position.doors, door).barricades -= 1;
  restock(state.position, pack.barricade);
  everyoneLooks(pack, state, referee);
}

export function barricade(pack: Pack): Rule<Door> {
  return {
    name: 'barricade',
    title: message('verb-barricade'),
    summary: message('verb-barricade.summary'),
    parameters: DOOR_PARAMETERS,
    choices({ position }, seat) {
      const player = livingActor(position, seat, 1);
      if (!player?.pack.includes(pack.barricade)) return [];
      return doorsBeside(pack, player.cell).filter((door) => barricadesOn(position, door) < MOST_BARRICADES);
    },
    argsOf: (door) => doorArgs(pack, door),
    synonyms: (view) => doorSynonyms(pack, view),
    offer: (_, door) => ({
      label: t('offer-barricade', { building: buildingName(pack, door.building) }),
      detail: t('offer-barricade-cost'),
      group: t('group-doors'),
    }),
    apply({ position }, seat, door, referee) {
      spend(position, 1);
      giveUp(playerOf(position, seat), pack.barricade);
      at(position.doors, door.id).barricades += 1;
      referee.tell({ kind: 'barricaded', seat, door: door.id, left: barricadesOn(position, door) });
    },
    refuse: (view, args) =>
      refusal(view, { cost: 1 }, (player) =>
        player.pack.includes(pack.barricade)
          ? doorRefusal(pack, player, args, () => message('barricade-full', { most: MOST_BARRICADES }))
          : message('barricade-none'),
      ),
  };
}

export function clear(pack: Pack): Rule<Door> {
  return {
    name: 'clear',
    title: message('verb-clear'),
    summary: clearingSummary(pack),
    parameters: DOOR_PARAMETERS,
    choices({ position }, seat) {
      const player = livingActor(position, seat, clearingCost(pack, position.players[seat]));
      return player ? doorsBeside(pack, player.cell).filter((door) => barricadesOn(position, door) > 0) : [];
    },
    argsOf: (door) => doorArgs(pack, door),
    synonyms: (view) => doorSynonyms(pack, view),
    offer: ({ position }, door) => ({
      label: t('offer-clear'),
      detail: t('offer-clear-cost', {
        cost: clearingCost(pack, currentPlayer(position)),
        building: buildingName(pack, door.building),
        count: barricadesOn(position, door),
      }),
      rank: RANK.door,
    }),
    apply(state, seat, door, referee) {
      const { position } = state;
      spend(position, clearingCost(pack, playerOf(position, seat)));
      referee.tell({ kind: 'unbarred', seat, door: door.id, left: barricadesOn(position, door) - 1 });
      breakBarricade(pack, state, door.id, referee);
    },
    refuse: (view, args) =>
      refusal(view, { cost: clearingCost(pack, ownFigure(view)) }, (player) =>
        doorRefusal(pack, player, args, () => message('clear-nothing')),
      ),
  };
}
