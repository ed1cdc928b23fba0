import { removeOne, type Message } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { findName, placeName, roomName, typed } from '../../names.ts';
import type { Opening, Room, Waiting } from '../../pack/index.ts';
import { cardWith } from '../finds.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { discardPending, isPending } from '../pending.ts';
import { estateOf } from '../setting.ts';
import { isHordesTurn, notTheHorde } from './advancing.ts';
import { barricaded, smashable } from './breaking-in.ts';
import { roomsToRaiseIn } from './rooms.ts';
import { addZombie, announce } from './spawning.ts';
import type { Pack } from '../../pack/index.ts';

function needs(pack: Pack, kind: Waiting): Message {
  const card = cardWith(pack, kind);
  return card
    ? message('refuse-needs-event', { card: findName(pack, card) })
    : message('refuse-no-such-event');
}

export function smash(pack: Pack): PlagueVerb<Opening> {
  return {
    name: 'smash',
    title: message('verb-smash'),
    summary: message('verb-smash.summary'),
    parameters: [{ name: 'opening', summary: message('parameter-barricade') }],
    choices: ({ position }, seat) => (isHordesTurn(position, seat) ? smashable(pack, position) : []),
    argsOf: ({ id }) => [id],
    offer: (view, { id, edge }) => ({
      label: t('offer-smash', { opening: placeName(pack, id) }),
      detail: t('offer-smash.detail'),
      ...(view.barricades.indexOf(edge) === 0 && { rank: 5 }),
    }),
    apply({ position }, _, { id, edge }, referee) {
      discardPending(pack, position, 'smash');
      removeOne(position.barricades, edge);
      referee.tell({ kind: 'broke', opening: id, by: 'smash' });
    },
    refuse(view) {
      if (!isPending(pack, view, 'smash')) return notTheHorde(view) ?? needs(pack, 'smash');
      const choices = barricaded(pack, view).map(({ id }) => typed(id));
      return (
        notTheHorde(view) ??
        message('refuse-no-barricade', { count: choices.length, barricades: { commas: choices } })
      );
    },
  };
}

export function raise(pack: Pack): PlagueVerb<Room> {
  return {
    name: 'raise',
    title: message('verb-raise'),
    summary: message('verb-raise.summary'),
    parameters: [{ name: 'room', summary: message('parameter-room') }],
    choices: ({ position }, seat) => (isHordesTurn(position, seat) ? roomsToRaiseIn(pack, position) : []),
    argsOf: ({ id }) => [id],
    offer: (view, room) => ({
      label: t('offer-raise', { room: roomName(pack, room.id) }),
      detail: t('offer-raise.detail', { cell: estateOf(pack, view).grid.name(room.middle) }),
      ...(roomsToRaiseIn(pack, view).indexOf(room) === 0 && { rank: 6 }),
    }),
    apply({ position }, _, room, referee) {
      discardPending(pack, position, 'raise');
      announce(pack, position, [addZombie(position, room.middle, 'resident')], referee);
    },
    refuse(view) {
      if (!isPending(pack, view, 'raise')) return notTheHorde(view) ?? needs(pack, 'raise');
      const rooms = roomsToRaiseIn(pack, view).map(({ id }) => typed(id));
      return (
        notTheHorde(view) ?? message('refuse-no-room', { count: rooms.length, rooms: { commas: rooms } })
      );
    },
  };
}
