import { SPEECH_ACTIONS } from '../../components/heroes.ts';
import { distance } from '../../components/map.ts';
import { message, t } from '../../locales/index.ts';
import type { Unit } from '../../state.ts';
import { shortOf } from '../../wording/names.ts';
import { walkingWounded } from '../fighting/recovery.ts';
import { heroWith, inTown } from '../pieces.ts';
import { announce, spendAction, UNIT, type Action } from './action.ts';

export const speech: Action<Unit> = {
  name: 'speech',
  options(position) {
    const mayor = heroWith(position, 'speech');
    return mayor && !position.speechGiven && inTown(mayor.at) ? [mayor] : [];
  },
  offer: () => ({ label: t('offer-speech'), detail: t('offer-speech.detail', { actions: SPEECH_ACTIONS }) }),
  carryOut(play) {
    play.position.speechGiven = true;
    play.position.actions += SPEECH_ACTIONS;
    announce(play, { kind: 'speech' });
  },
  refuse: (position) =>
    position.speechGiven ? message('refuse-speech-given') : message('refuse-speech-needs-mayor'),
};

export const aid: Action<Unit> = {
  name: 'aid',
  parameters: [UNIT],
  options(position) {
    const doc = heroWith(position, 'first-aid');
    if (!doc || position.actions === 0 || position.supplies === 0) return [];
    return walkingWounded(position).filter((unit) => unit !== doc && distance(doc.at, unit.at) <= 1);
  },
  argsOf: (unit) => [unit.id],
  offer: (_, unit) => ({ label: t('offer-aid', { unit: shortOf(unit.id) }), detail: t('offer-aid.detail') }),
  carryOut(play, unit) {
    spendAction(play.position);
    play.position.supplies -= 1;
    unit.hits -= 1;
    announce(play, { kind: 'aided', unit: unit.id, at: unit.at });
  },
  refuse(position) {
    if (!heroWith(position, 'first-aid')) return message('refuse-aid-needs-doc');
    if (position.actions === 0) return message('refuse-no-actions');
    if (position.supplies === 0) return message('refuse-aid-cost');
    return message('refuse-aid-out-of-reach');
  },
};
