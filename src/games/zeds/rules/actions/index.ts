import { t } from '../../locales/index.ts';
import { aid, speech } from './abilities.ts';
import { announce, typeJust, type Action } from './action.ts';
import { forage } from './forage.ts';
import { fire } from './gunfire.ts';
import { equip, lead } from './lead-and-equip.ts';
import { attack, move } from './move.ts';
import { card } from './play-card.ts';
import { heal, research, trial } from './science.ts';
import { barricade, restore, retrieve } from './work.ts';

export const end: Action<null> = {
  name: 'end',
  options: () => [null],
  offer: (_, { actions }) => ({
    label: t('offer-end'),
    ...(actions > 0 && { detail: t('offer-end.detail', { actions }) }),
  }),
  carryOut(_, play) {
    play.position.agenda.pop();
    announce(play, { kind: 'ended' });
  },
  refuse: () => typeJust('end'),
};

export const ACTIONS: readonly Action[] = [
  fire,
  attack,
  move,
  forage,
  barricade,
  restore,
  retrieve,
  lead,
  research,
  heal,
  trial,
  aid,
  speech,
  equip,
  card,
  end,
];
