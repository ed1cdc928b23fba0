import { at, type Referee } from '../../../../engine/index.ts';
import type { Door } from '../../components/city.ts';
import type { Event } from '../../events.ts';
import { message, t } from '../../locales/index.ts';
import type { Player, State } from '../../state.ts';
import { buildingName } from '../../wording/names.ts';
import { currentPlayer, ownFigure, playerOf } from '../figures.ts';
import { giveUp } from '../gear/backpack.ts';
import { RANK } from '../ranks.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';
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

export function clearingCost(player: Player | undefined): number {
  return player?.character === 'thug' ? 1 : 3;
}

export function breakBarricade(state: State, door: number, referee: Referee<Event>): void {
  at(state.position.doors, door).barricades -= 1;
  state.position.stock.barricade += 1;
  everyoneLooks(state, referee);
}

export const barricade: Rule<Door> = {
  name: 'barricade',
  title: message('verb-barricade'),
  summary: message('verb-barricade.summary'),
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, 1);
    if (!player?.pack.includes('barricade')) return [];
    return doorsBeside(player.cell).filter((door) => barricadesOn(position, door) < MOST_BARRICADES);
  },
  argsOf: doorArgs,
  synonyms: doorSynonyms,
  offer: (_, door) => ({
    label: t('offer-barricade', { building: buildingName(door.building) }),
    detail: t('offer-barricade-cost'),
    group: t('group-doors'),
  }),
  apply({ position }, seat, door, referee) {
    spend(position, 1);
    giveUp(playerOf(position, seat), 'barricade');
    at(position.doors, door.id).barricades += 1;
    referee.tell({ kind: 'barricaded', seat, door: door.id, left: barricadesOn(position, door) });
  },
  refuse: (view, args) =>
    refusal(view, { cost: 1 }, (player) =>
      player.pack.includes('barricade')
        ? doorRefusal(player, args, () => message('barricade-full', { most: MOST_BARRICADES }))
        : message('barricade-none'),
    ),
};

export const clear: Rule<Door> = {
  name: 'clear',
  title: message('verb-clear'),
  summary: message('verb-clear.summary'),
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, clearingCost(position.players[seat]));
    return player ? doorsBeside(player.cell).filter((door) => barricadesOn(position, door) > 0) : [];
  },
  argsOf: doorArgs,
  synonyms: doorSynonyms,
  offer: ({ position }, door) => ({
    label: t('offer-clear'),
    detail: t('offer-clear-cost', {
      cost: clearingCost(currentPlayer(position)),
      building: buildingName(door.building),
      count: barricadesOn(position, door),
    }),
    rank: RANK.door,
  }),
  apply(state, seat, door, referee) {
    const { position } = state;
    spend(position, clearingCost(playerOf(position, seat)));
    referee.tell({ kind: 'unbarred', seat, door: door.id, left: barricadesOn(position, door) - 1 });
    breakBarricade(state, door.id, referee);
  },
  refuse: (view, args) =>
    refusal(view, { cost: clearingCost(ownFigure(view)) }, (player) =>
      doorRefusal(player, args, () => message('clear-nothing')),
    ),
};
