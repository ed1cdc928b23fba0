import { message, t } from '../../locales/index.ts';
import { distance } from '../../pack/map.ts';
import type { Unit } from '../../state.ts';
import { holders, shortOf } from '../../wording/names.ts';
import { walkingWounded } from '../fighting/recovery.ts';
import { heroWith, inTown } from '../pieces.ts';
import { announce, spendAction, type Action } from './action.ts';

export const speech: Action<Unit> = {
  name: 'speech',
  options(pack, position) {
    const speaker = heroWith(pack, position, 'speech');
    return speaker && !position.speechGiven && inTown(pack, speaker.at) ? [speaker] : [];
  },
  offer: (pack, _, speaker) => ({
    label: t('offer-speech', { hero: shortOf(pack, speaker.id) }),
    detail: t('offer-speech.detail', { actions: pack.figures.speechActions }),
  }),
  carryOut(pack, play) {
    play.position.speechGiven = true;
    play.position.actions += pack.figures.speechActions;
    announce(play, { kind: 'speech' });
  },
  refuse: (pack, position) =>
    position.speechGiven
      ? message('refuse-speech-given', { hero: holders(pack, 'speech') })
      : message('refuse-speech-needs-hero', { hero: holders(pack, 'speech') }),
};

export const aid: Action<Unit> = {
  name: 'aid',
  parameters: ['unit'],
  options(pack, position) {
    const medic = heroWith(pack, position, 'first-aid');
    if (!medic || position.actions === 0 || position.supplies === 0) return [];
    return walkingWounded(position).filter(
      (unit) => unit !== medic && distance(pack, medic.at, unit.at) <= 1,
    );
  },
  argsOf: (unit) => [unit.id],
  offer: (pack, _, unit) => ({
    label: t('offer-aid', { unit: shortOf(pack, unit.id) }),
    detail: t('offer-aid.detail'),
  }),
  carryOut(pack, play, unit) {
    spendAction(pack, play.position);
    play.position.supplies -= 1;
    unit.hits -= 1;
    announce(play, { kind: 'aided', unit: unit.id, at: unit.at });
  },
  refuse(pack, position) {
    if (!heroWith(pack, position, 'first-aid'))
      return message('refuse-aid-needs-hero', { hero: holders(pack, 'first-aid') });
    if (position.actions === 0) return message('refuse-no-actions');
    if (position.supplies === 0) return message('refuse-aid-cost');
    return message('refuse-aid-out-of-reach', { hero: holders(pack, 'first-aid') });
  },
};
