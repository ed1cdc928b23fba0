import { removeOne } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { space } from '../../pack/map.ts';
import type { Folk, FolkId } from '../../state.ts';
import { codeOf, placeOf, typedList } from '../../wording/names.ts';
import { next } from '../play.ts';
import { canFlee, depletedCivilians, EQUIP_USES, nextStop, stepRefugees } from '../turn/refugees.ts';
import { announce, spendAction, typeJust, type Action } from './action.ts';

const wordFor = ({ id, at }: Folk): string => (id === 'vips' ? id : at);

export const lead: Action<Folk> = {
  name: 'lead',
  parameters: ['refugees'],
  options(pack, position) {
    const able =
      position.actions > 0
        ? position.folk.filter((folk) => !folk.moved && canFlee(pack, position, folk))
        : [];
    return able.filter((folk) => able.find((other) => wordFor(other) === wordFor(folk)) === folk);
  },
  argsOf: (folk) => [wordFor(folk)],
  offer(pack, position, folk) {
    const { id, at } = folk;
    const to = nextStop(pack, position, folk);
    const infection = Number(to === 'centre') + Number(position.chaos.includes(space(pack, at).inward));
    return {
      label: t('offer-lead', { vips: id === 'vips', space: codeOf(pack, to) }),
      detail: t('offer-lead.detail', {
        place: placeOf(pack, at),
        arrives: to === 'centre',
        infects: infection > 0,
        infection,
      }),
    };
  },
  carryOut(pack, play, folk) {
    spendAction(pack, play.position);
    folk.moved = true;
    announce(play, { kind: 'led', id: folk.id, to: space(pack, folk.at).inward });
    stepRefugees(pack, play, folk);
  },
  refuse(pack, position, [typed]) {
    const folk = position.folk.find((each) => wordFor(each) === typed);
    const spaces = [...new Set(position.folk.filter(({ fleeing }) => fleeing).map(wordFor))];
    if (position.actions === 0) return message('refuse-no-actions');
    if (!folk)
      return spaces.length > 0
        ? message('refuse-name-refugees', { spaces: typedList(spaces) })
        : message('refuse-no-refugees');
    if (!folk.fleeing) return message('refuse-villagers-stay');
    if (folk.moved) return message('refuse-already-led');
    return canFlee(pack, position, folk)
      ? typeJust('lead', wordFor(folk))
      : message('refuse-refugees-blocked');
  },
};

export const equip: Action<FolkId> = {
  name: 'equip',
  options: (pack, position) =>
    position.acted || position.used.includes('equip') || depletedCivilians(pack, position).length === 0
      ? []
      : position.camp.filter((id) => id !== 'vips').slice(0, 1),
  offer: () => ({
    label: t('offer-equip'),
    detail: t('offer-equip.detail'),
  }),
  carryOut(_, play, id) {
    const { position } = play;
    removeOne(position.camp, id);
    position.gone.push(id);
    position.used.push('equip');
    announce(play, { kind: 'equipped' });
    next(position, { kind: 'replenish', count: EQUIP_USES });
  },
  refuse(pack, position) {
    if (position.camp.every((id) => id === 'vips')) return message('refuse-nobody-to-arm');
    if (position.used.includes('equip')) return message('refuse-armed-already');
    if (position.acted) return message('refuse-too-late-to-arm');
    return depletedCivilians(pack, position).length > 0
      ? typeJust('equip')
      : message('refuse-nobody-reduced');
  },
};
