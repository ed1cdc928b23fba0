import { word } from '../../../../engine/index.ts';
import { fateCard } from '../../components/cards.ts';
import { message, t } from '../../locales/index.ts';
import { effectsText, fateRule } from '../../wording/cards.ts';
import { cardTitle, typedList } from '../../wording/names.ts';
import { effectsOf, matters } from '../cards/effects.ts';
import { discardHeld } from '../cards/held-cards.ts';
import { next } from '../play.ts';
import { announce, type Action } from './action.ts';

export const card: Action<string> = {
  name: 'card',
  parameters: [{ name: 'card', summary: message('parameter-card') }],
  options: (position) =>
    position.held.filter((id) => {
      const { timing, effects } = fateCard(id);
      return timing === 'actions' && effects.some((effect) => matters(position, effect, null));
    }),
  argsOf: (id) => [id],
  offer: (_, id) => ({
    label: word(cardTitle(id)),
    detail: t('offer-card', { effects: effectsText(fateCard(id).effects) }),
  }),
  carryOut(play, id) {
    discardHeld(play.position, id);
    announce(play, { kind: 'played', card: id });
    next(play.position, ...effectsOf(id, null));
  },
  refuse({ held }, [id]) {
    if (held.length === 0) return message('refuse-no-cards');
    if (id === undefined || !held.includes(id))
      return message('refuse-card-not-held', { cards: typedList(held) });
    return message('refuse-card-useless', { rule: fateRule(fateCard(id)) });
  },
};
