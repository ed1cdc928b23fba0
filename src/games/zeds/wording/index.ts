import { listOf, type Wording } from '../../../engine/index.ts';
import { fateCard } from '../components/cards.ts';
import type { Event } from '../events.ts';
import { isHero } from '../rules/pieces.ts';
import type { View } from '../view.ts';
import { board, ending, hand, heading, mapCaption, prompt } from './board.ts';
import { nameOf } from './names.ts';
import { task } from './questions.ts';
import { narrate } from './story.ts';
import { tips } from './tips.ts';
import { primer, topics } from './topics.ts';

function cardsCaption({ position }: View): string {
  const heroes =
    position.events.length === 0 ? position.reserve : position.units.filter(isHero).map(({ id }) => id);
  return `Cards: ${listOf([...heroes.map(nameOf), ...position.held.map((id) => fateCard(id).title)]) || 'none'}.`;
}

export const wording: Omit<Wording<View, Event>, 'dm'> = {
  narrate,
  heading,
  task,
  prompt,
  board,
  hand,
  caption: (scene, view) =>
    scene === 'hand' || (scene === 'panel' && view.position.events.length === 0)
      ? cardsCaption(view)
      : mapCaption(view),
  tips,
  ending,
  primer,
  topics,
};
