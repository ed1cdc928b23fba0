import { removeOne } from '../../../../engine/index.ts';
import type { Opening, Room } from '../../components/estate.ts';
import type { PlagueVerb } from '../humans/action.ts';
import { barricaded, smashable } from './breaking-in.ts';
import { estateOf } from '../figures.ts';
import { isHordesTurn, notTheHorde } from './advancing.ts';
import { discardPending } from '../pending.ts';
import { middleOf, roomsToRaiseIn } from './rooms.ts';
import { addZombie, announce } from './spawning.ts';

export const smash: PlagueVerb<Opening> = {
  name: 'smash',
  title: 'Smash',
  summary: 'Play the Smash event: tear down one barricade',
  parameters: [{ name: 'opening', summary: 'A barricaded door or window' }],
  choices: ({ position }, seat) => (isHordesTurn(position, seat) ? smashable(position) : []),
  argsOf: ({ id }) => [id],
  offer: (view, { name, edge }) => ({
    label: `Smash the ${name}`,
    detail: 'Free, this turn only',
    ...(view.barricades.indexOf(edge) === 0 && { rank: 5 }),
  }),
  apply({ position }, _, { edge, name }, referee) {
    discardPending(position, 'smash');
    removeOne(position.barricades, edge);
    referee.tell({ kind: 'broke', opening: name, by: 'smash' });
  },
  refuse(view) {
    if (!view.pending.includes('smash'))
      return notTheHorde(view) ?? 'That needs the Smash event, which a search may turn up.';
    const choices = barricaded(view).map(({ id }) => `\`${id}\``);
    return notTheHorde(view) ?? `Name a barricade: ${choices.join(', ') || 'there is none yet'}.`;
  },
};

export const raise: PlagueVerb<Room> = {
  name: 'raise',
  title: 'Raise the resident',
  summary: 'Play the Dead Resident event: a zombie rises in an empty room of the house',
  parameters: [{ name: 'room', summary: 'A room with no figure in it' }],
  choices: ({ position }, seat) => (isHordesTurn(position, seat) ? roomsToRaiseIn(position) : []),
  argsOf: (room) => [room],
  offer: (view, room) => ({
    label: `Raise one in the ${room}`,
    detail: `Free. It rises at ${estateOf(view).grid.name(middleOf(view, room))} and acts this turn`,
    ...(roomsToRaiseIn(view).indexOf(room) === 0 && { rank: 6 }),
  }),
  apply({ position }, _, room, referee) {
    discardPending(position, 'resident');
    announce(position, [addZombie(position, middleOf(position, room), 'resident')], referee);
  },
  refuse: (view) =>
    notTheHorde(view) ??
    (view.pending.includes('resident')
      ? `Name a room of the house with no figure in it: ${roomsToRaiseIn(view).join(', ') || 'there is none now'}.`
      : 'That needs the Dead Resident event, which a search may turn up.'),
};
