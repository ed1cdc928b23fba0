import { SPEECH_ACTIONS } from '../../components/heroes.ts';
import { distance } from '../../components/map.ts';
import type { Unit } from '../../state.ts';
import { shortOf } from '../../wording/names.ts';
import { announce, NO_ACTIONS, spendAction, UNIT, type Action } from './action.ts';
import { heroWith, inTown } from '../pieces.ts';
import { walkingWounded } from '../fighting/recovery.ts';

export const speech: Action<Unit> = {
  name: 'speech',
  title: 'Speech',
  summary: `Once a game, Mayor Hernandez rallies the town for ${SPEECH_ACTIONS} more Actions`,
  parameters: [],
  options(position) {
    const mayor = heroWith(position, 'speech');
    return mayor && !position.speechGiven && inTown(mayor.at) ? [mayor] : [];
  },
  argsOf: () => [],
  offer: () => ({ label: 'Mayor’s Speech', detail: `+${SPEECH_ACTIONS} Actions now. Once a game` }),
  carryOut(play) {
    play.position.speechGiven = true;
    play.position.actions += SPEECH_ACTIONS;
    announce(play, { kind: 'speech' });
  },
  refuse: (position) =>
    position.speechGiven
      ? 'The Mayor has given his one Speech of the game.'
      : 'Type just `speech`, with Mayor Hernandez in the Centre or on a Town space.',
};

export const aid: Action<Unit> = {
  name: 'aid',
  title: 'First Aid',
  summary: 'Doc Seaver spends 1 Supply to take a hit off a unit in or next to his space',
  parameters: [UNIT],
  options(position) {
    const doc = heroWith(position, 'first-aid');
    if (!doc || position.actions === 0 || position.supplies === 0) return [];
    return walkingWounded(position).filter((unit) => unit !== doc && distance(doc.at, unit.at) <= 1);
  },
  argsOf: (unit) => [unit.id],
  offer: (_, unit) => ({ label: `First Aid: ${shortOf(unit.id)}`, detail: '1 Supply: takes off one hit' }),
  carryOut(play, unit) {
    spendAction(play.position);
    play.position.supplies -= 1;
    unit.hits -= 1;
    announce(play, { kind: 'aided', unit: unit.id, at: unit.at });
  },
  refuse(position) {
    if (!heroWith(position, 'first-aid')) return 'First Aid takes Doc Seaver, and you do not have him.';
    if (position.actions === 0) return NO_ACTIONS;
    if (position.supplies === 0) return 'First Aid costs 1 Supply and you have none. Forage first.';
    return 'Name another wounded unit in or next to Doc Seaver’s space. He cannot reach out from indoors.';
  },
};
