import { word } from '../../../../engine/index.ts';
import { message, t } from '../../locales/index.ts';
import { fateCard } from '../../pack/cards.ts';
import { effectsText, fateRule } from '../../wording/cards.ts';
import { cardTitle, typedList } from '../../wording/names.ts';
import { effectsOf, matters } from '../cards/effects.ts';
import { discardHeld } from '../cards/held-cards.ts';
import { next } from '../play.ts';
import { announce, type Action } from './action.ts';

export const card: Action<string> = {
  name: 'card',
  parameters: ['card'],
  options: (pack, position) =>
    position.held.filter((id) => {
      const { timing, effects } = fateCard(pack, id);
      return timing === 'actions' && effects.some((effect) => matters(pack, position, effect, null));
    }),
  argsOf: (id) => [id],
  offer: (pack, _, id) => ({
    label: word(cardTitle(pack, id)),
    detail: t('offer-card', { effects: effectsText(pack, fateCard(pack, id).effects) }),
  }),
  carryOut(pack, play, id) {
    discardHeld(play.position, id);
    announce(play, { kind: 'played', card: id });
    next(play.position, ...effectsOf(pack, id, null));
  },
  refuse(pack, { held }, [id]) {
    if (held.length === 0) return message('refuse-no-cards');
    if (id === undefined || !held.includes(id))
      return message('refuse-card-not-held', { cards: typedList(held) });
    return message('refuse-card-useless', { rule: fateRule(pack, fateCard(pack, id)) });
  },
};
