import { word, type CardList, type ListedCard, type Text, type Topic } from '../../../engine/index.ts';
import { COLOUR } from '../../../render/index.ts';
import type { Pack } from '../pack/index.ts';
import { eventTopic, fateTopic, heroTopic } from '../wording/topics.ts';
import { MOODS } from './head.ts';

interface Card extends Pick<ListedCard, 'id' | 'icon' | 'picture'> {
  readonly name: Text;
}

/** Its text is its page of the rules. */
function listed({ id, name, icon, picture }: Card, colour: string, { text }: Topic): ListedCard {
  return { id, name: word(name), count: 1, icon, picture, colour, text: word(text) };
}

export function cardLists(pack: Pack): CardList[] {
  const [heroes, events, fates] = [
    [...pack.heroes.values()],
    [...pack.events.values()],
    [...pack.fates.values()],
  ];
  return [
    { key: 'heroes', cards: heroes.map((hero) => listed(hero, COLOUR.amber, heroTopic(pack, hero.id))) },
    { key: 'events', cards: events.map((card) => listed(card, MOODS[card.mood], eventTopic(pack, card))) },
    { key: 'fate', cards: fates.map((card) => listed(card, COLOUR.bile, fateTopic(pack, card))) },
  ];
}
