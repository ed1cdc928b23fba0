import { counted, listOf, removeOne } from '../../../../engine/index.ts';
import { fateCard } from '../../components/cards.ts';
import { space } from '../../components/map.ts';
import type { Folk, FolkId } from '../../state.ts';
import { effectsText, fateRule } from '../../wording/cards.ts';
import { codeOf, placeOf } from '../../wording/names.ts';
import { aid, speech } from './abilities.ts';
import { announce, NO_ACTIONS, spendAction, type Action } from './action.ts';
import { effectsOf, matters } from '../cards/effects.ts';
import { forage } from './forage.ts';
import { barricade, restore, retrieve } from './work.ts';
import { fire } from './gunfire.ts';
import { discardHeld } from '../cards/held-cards.ts';
import { attack, move } from './move.ts';
import { next } from '../play.ts';
import { canFlee, depletedCivilians, EQUIP_USES, nextStop, stepRefugees } from '../turn/refugees.ts';
import { heal, research, trial } from './science.ts';

const wordFor = ({ id, at }: Folk): string => (id === 'vips' ? id : at);

export const lead: Action<Folk> = {
  name: 'lead',
  title: 'Lead Refugees',
  summary: 'Move a group of Refugees one space towards town',
  parameters: [{ name: 'from', summary: 'Their space, such as h5, or vips' }],
  options(position) {
    const able =
      position.actions > 0 ? position.folk.filter((folk) => !folk.moved && canFlee(position, folk)) : [];
    return able.filter((folk) => able.find((other) => wordFor(other) === wordFor(folk)) === folk);
  },
  argsOf: (folk) => [wordFor(folk)],
  offer(position, folk) {
    const { id, at } = folk;
    const to = nextStop(position, folk);
    const infection = Number(to === 'centre') + Number(position.chaos.includes(space(at).inward));
    const risk = infection > 0 ? `, for +${infection} Infection` : '';
    return {
      label: `${id === 'vips' ? 'VIPs' : 'Refugees'} to ${codeOf(to)}`,
      detail: `From ${placeOf(at)}, ${to === 'centre' ? 'into' : 'one space nearer'} safety${risk}`,
    };
  },
  carryOut(play, folk) {
    spendAction(play.position);
    folk.moved = true;
    announce(play, { kind: 'led', id: folk.id, to: space(folk.at).inward });
    stepRefugees(play, folk);
  },
  refuse(position, [word]) {
    const folk = position.folk.find((each) => wordFor(each) === word);
    const spaces = [
      ...new Set(position.folk.filter(({ fleeing }) => fleeing).map((each) => `\`${wordFor(each)}\``)),
    ];
    if (position.actions === 0) return NO_ACTIONS;
    if (!folk)
      return spaces.length > 0 ? `Name their space: ${listOf(spaces)}.` : 'No Refugees are on the roads.';
    if (!folk.fleeing) return 'Villagers will not leave home until Zeds take their village.';
    if (folk.moved) return 'Each group of Refugees can be led once a turn.';
    return canFlee(position, folk)
      ? `Type just \`lead ${wordFor(folk)}\`.`
      : 'Zeds block their way. Clear the next space first.';
  },
};

export const equip: Action<FolkId> = {
  name: 'equip',
  title: 'Equip',
  summary: 'Before your first Action, arm Refugees from the camp to replenish Civilians up to twice',
  parameters: [],
  options: (position) =>
    position.acted || depletedCivilians(position).length === 0
      ? []
      : position.camp.filter((id) => id !== 'vips').slice(0, 1),
  argsOf: () => [],
  offer: () => ({
    label: 'Arm Refugees',
    detail: 'Free, before your first Action: a group leaves the camp to bring Civilians back to strength',
  }),
  carryOut(play, id) {
    const { position } = play;
    removeOne(position.camp, id);
    position.gone.push(id);
    announce(play, { kind: 'equipped' });
    next(position, { kind: 'replenish', count: EQUIP_USES });
  },
  refuse(position) {
    if (position.camp.every((id) => id === 'vips'))
      return 'The camp has no Refugees to arm. VIPs never fight.';
    if (position.acted) return 'The camp can be armed only before your first Action. Try next turn.';
    return depletedCivilians(position).length > 0
      ? 'Type just `equip`.'
      : 'No Civilians are reduced, so none need it.';
  },
};

export const card: Action<string> = {
  name: 'card',
  title: 'Play a card',
  summary: 'Play a held Fate card between Actions, for free',
  parameters: [{ name: 'card', summary: 'The card, such as coffee' }],
  options: (position) =>
    position.held.filter((id) => {
      const { timing, effects } = fateCard(id);
      return timing === 'actions' && effects.some((effect) => matters(position, effect, null));
    }),
  argsOf: (id) => [id],
  offer: (_, id) => ({ label: fateCard(id).title, detail: `Card. ${effectsText(fateCard(id).effects)}` }),
  carryOut(play, id) {
    discardHeld(play.position, id);
    announce(play, { kind: 'played', card: id });
    next(play.position, ...effectsOf(id, null));
  },
  refuse({ held }, [id]) {
    if (held.length === 0)
      return 'You hold no Fate cards. Good ones are kept when a Fate Draw turns them up.';
    if (id === undefined || !held.includes(id))
      return `You hold ${listOf(held.map((each) => `\`${each}\``))}.`;
    return `That card is of no use just now. ${fateRule(fateCard(id))}`;
  },
};

export const end: Action<null> = {
  name: 'end',
  title: 'End turn',
  summary: 'End the turn and draw the next Event',
  parameters: [],
  options: () => [null],
  argsOf: () => [],
  offer: ({ actions }) => ({
    label: 'End turn',
    ...(actions > 0 && { detail: `Gives up ${counted(actions, 'Action')}` }),
  }),
  carryOut(play) {
    play.position.agenda.pop();
    announce(play, { kind: 'ended' });
  },
  refuse: () => 'Type just `end`.',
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
