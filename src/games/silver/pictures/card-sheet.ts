import { word, type CardList, type ListedCard, type Text } from '../../../engine/index.ts';
import { COLOUR } from '../../../render/index.ts';
import { EXITS, type Exit, type Pack } from '../pack/index.ts';
import { itemName } from '../wording/names.ts';
import { characterTopic, eventTopic, indoorRow, itemTopic, lootingRow } from '../wording/rules-pages.ts';
import { EXIT_ICONS } from './emblems.ts';

type Look = Pick<ListedCard, 'icon' | 'picture' | 'colour'>;

/** These decks are never drawn as cards in play, so they have no art of their own. */
const INDOOR: Look = { icon: 'shambling-zombie', colour: COLOUR.moss };
const LOOTING: Look = { icon: 'cardboard-box', colour: COLOUR.amber };
const MISSION: Look = { icon: 'run', colour: COLOUR.steel };
const EVENT: Look = { icon: 'siren', colour: COLOUR.blood };

function listed(
  { id, name }: { id: string; name: Text },
  { icon, picture, colour }: Look,
  text: Text,
): ListedCard {
  return { id, name: word(name), count: 1, icon, picture, colour, text: word(text) };
}

/** A row of the rules, without its bullet and the card's name. */
const unlisted = (row: Text, name: Text): string => word(row).replace(`- ${word(name)}: `, '');

function lootingCard(pack: Pack, card: Pack['looting'][number]): ListedCard {
  const bonuses = Object.entries(card.bonus).map(
    ([building, item]) => `${word(pack.city.building(building).name)}: +${word(itemName(pack, item))}`,
  );
  return listed(card, LOOTING, [unlisted(lootingRow(pack, card), card.name), ...bonuses].join('\n'));
}

function exitList(pack: Pack, exit: Exit): CardList {
  const deck = pack.exitDecks[exit].cards;
  const cards = [...new Set(deck)].map((id) => ({
    ...listed(pack.exitCards.get(id), { icon: EXIT_ICONS[exit], colour: COLOUR.steel }, ''),
    count: deck.filter((card) => card === id).length,
  }));
  return { key: `exits.${exit}`, cards };
}

export function cardLists(pack: Pack): CardList[] {
  const lines = (...texts: (Text | undefined)[]): string =>
    texts.flatMap((text) => (text ? word(text) : [])).join('\n');
  return [
    {
      key: 'missions',
      cards: pack.missions.all.map((one) => listed(one, MISSION, lines(one.goal, one.triumph))),
    },
    {
      key: 'specials',
      cards: pack.specials.all.map((one) =>
        listed(
          one,
          { icon: one.icon, colour: COLOUR.amber },
          lines(one.fetch, one.bring, one.spoilt, one.failed),
        ),
      ),
    },
    {
      key: 'characters',
      cards: pack.characters.all.map((one) =>
        listed(one, { ...one, colour: COLOUR.steel }, characterTopic(pack, one.id).text),
      ),
    },
    {
      key: 'items',
      cards: pack.items.all.map((item) => ({
        ...listed(item, { icon: item.icon, colour: COLOUR.rust }, itemTopic(pack, item.id).text),
        count: item.stock,
      })),
    },
    {
      key: 'indoor',
      cards: pack.indoor.map((card) => listed(card, INDOOR, unlisted(indoorRow(card), card.name))),
    },
    { key: 'looting', cards: pack.looting.map((card) => lootingCard(pack, card)) },
    {
      key: 'events',
      cards: pack.events.all.map((card) => listed(card, EVENT, eventTopic(pack, card.id).text)),
    },
    ...EXITS.map((exit) => exitList(pack, exit)),
  ];
}
