import { removeOne } from '../../../../engine/index.ts';
import type { Opening, Room } from '../../components/estate.ts';
import { message, t } from '../../locales/index.ts';
import { findName, placeName, roomName, typed } from '../../names.ts';
import { estateOf } from '../figures.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { discardPending } from '../pending.ts';
import { isHordesTurn, notTheHorde } from './advancing.ts';
import { barricaded, smashable } from './breaking-in.ts';
import { middleOf, roomsToRaiseIn } from './rooms.ts';
import { addZombie, announce } from './spawning.ts';

export const smash: PlagueVerb<Opening> = {
  name: 'smash',
  title: message('verb-smash'),
  summary: message('verb-smash.summary'),
  parameters: [{ name: 'opening', summary: message('parameter-barricade') }],
  choices: ({ position }, seat) => (isHordesTurn(position, seat) ? smashable(position) : []),
  argsOf: ({ id }) => [id],
  offer: (view, { id, edge }) => ({
    label: t('offer-smash', { opening: placeName(id) }),
    detail: t('offer-smash.detail'),
    ...(view.barricades.indexOf(edge) === 0 && { rank: 5 }),
  }),
  apply({ position }, _, { id, edge }, referee) {
    discardPending(position, 'smash');
    removeOne(position.barricades, edge);
    referee.tell({ kind: 'broke', opening: id, by: 'smash' });
  },
  refuse(view) {
    if (!view.pending.includes('smash'))
      return notTheHorde(view) ?? message('refuse-needs-event', { card: findName('smash') });
    const choices = barricaded(view).map(({ id }) => typed(id));
    return (
      notTheHorde(view) ??
      message('refuse-no-barricade', { count: choices.length, barricades: { commas: choices } })
    );
  },
};

export const raise: PlagueVerb<Room> = {
  name: 'raise',
  title: message('verb-raise'),
  summary: message('verb-raise.summary'),
  parameters: [{ name: 'room', summary: message('parameter-room') }],
  choices: ({ position }, seat) => (isHordesTurn(position, seat) ? roomsToRaiseIn(position) : []),
  argsOf: (room) => [room],
  offer: (view, room) => ({
    label: t('offer-raise', { room: roomName(room) }),
    detail: t('offer-raise.detail', { cell: estateOf(view).grid.name(middleOf(view, room)) }),
    ...(roomsToRaiseIn(view).indexOf(room) === 0 && { rank: 6 }),
  }),
  apply({ position }, _, room, referee) {
    discardPending(position, 'resident');
    announce(position, [addZombie(position, middleOf(position, room), 'resident')], referee);
  },
  refuse(view) {
    if (!view.pending.includes('resident'))
      return notTheHorde(view) ?? message('refuse-needs-event', { card: findName('resident') });
    const rooms = roomsToRaiseIn(view);
    return notTheHorde(view) ?? message('refuse-no-room', { count: rooms.length, rooms: { commas: rooms } });
  },
};
