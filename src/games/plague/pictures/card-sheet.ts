import { word, type CardList } from '../../../engine/index.ts';
import { findTitle } from '../names.ts';
import { KEYS, type Pack } from '../pack/index.ts';
import { cardText } from '../wording/cards.ts';
import { faceOf } from './cards.ts';

export function cardLists(pack: Pack): CardList[] {
  const cards = [...pack.finds]
    .filter(([id]) => id !== KEYS)
    .map(([id, { copies }]) => ({
      ...faceOf(pack, id),
      id,
      name: word(findTitle(pack, id)),
      count: copies,
      text: word(cardText(pack, id)),
    }));
  return [{ key: 'finds', cards }];
}
