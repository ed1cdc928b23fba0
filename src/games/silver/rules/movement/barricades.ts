import { at, counted, type Referee } from '../../../../engine/index.ts';
import type { Door } from '../../components/city.ts';
import type { Event } from '../../events.ts';
import type { Player, State } from '../../state.ts';
import { giveUp } from '../gear/backpack.ts';
import { DOOR_PARAMETERS, doorRefusal, doorsBeside, MOST_BARRICADES, doorArgs } from './doors.ts';
import { everyoneLooks } from './exploration.ts';
import { currentPlayer, ownFigure, playerOf } from '../figures.ts';
import { barricadesOn, buildingName } from './ground.ts';
import { RANK } from '../ranks.ts';
import { livingActor, refusal, spend, type Rule } from '../stamina.ts';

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
  title: 'Barricade',
  summary: 'Block the door next to you with a barricade from your pack, for 1 stamina',
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, 1);
    if (!player?.pack.includes('barricade')) return [];
    return doorsBeside(player.cell).filter((door) => barricadesOn(position, door) < MOST_BARRICADES);
  },
  argsOf: doorArgs,
  offer: (_, door) => ({
    label: `Barricade the ${buildingName(door)}`,
    detail: '1 stamina. Blocks the way and the view, for friends too',
    group: 'Doors',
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
        ? doorRefusal(player, args, () => `A door holds at most ${MOST_BARRICADES} barricades.`)
        : 'You have no barricade in your pack. Loot boxes to find one.',
    ),
};

export const clear: Rule<Door> = {
  name: 'clear',
  title: 'Clear a barricade',
  summary: 'Pull one barricade off the door next to you, for 3 stamina (the Thug pays 1)',
  parameters: DOOR_PARAMETERS,
  choices({ position }, seat) {
    const player = livingActor(position, seat, clearingCost(position.players[seat]));
    return player ? doorsBeside(player.cell).filter((door) => barricadesOn(position, door) > 0) : [];
  },
  argsOf: doorArgs,
  offer: ({ position }, door) => ({
    label: 'Clear a barricade',
    detail: `${clearingCost(currentPlayer(position))} stamina, never fails. The ${buildingName(door)} door has ${counted(barricadesOn(position, door), 'barricade')}`,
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
      doorRefusal(player, args, () => 'That door has no barricade.'),
    ),
};
