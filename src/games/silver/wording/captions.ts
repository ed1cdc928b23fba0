import { counted, listOf, type Names, type Scene } from '../../../engine/index.ts';
import { CHARACTER_IDS, CHARACTERS } from '../components/characters.ts';
import { grid } from '../components/city.ts';
import { MISSIONS } from '../components/missions.ts';
import { isInPlay } from '../rules/figures.ts';
import { placeName } from '../rules/movement/ground.ts';
import type { Player, Position } from '../state.ts';
import { subjectOf } from '../picture-subject.ts';
import type { View } from '../view.ts';
import { zombiesNear } from './board.ts';
import { cardsText, itemsText } from './terms.ts';

function castText({ mission, picks }: Position, names: Names): string {
  const { cast = CHARACTER_IDS } = MISSIONS[mission];
  const each = cast.map((id) => {
    const seat = picks.indexOf(id);
    return `${CHARACTERS[id].name}${seat < 0 ? '' : ` (taken by ${names(seat)})`}`;
  });
  return `The characters to choose from: ${listOf(each)}.`;
}

function cityText({ players, round, zombies, ending }: Position, names: Names): string {
  const figures = players
    .filter(isInPlay)
    .map(({ seat, cell }) => ` ${names(seat)} is at ${grid.name(cell)}, ${placeName(cell)}.`);
  return `A map of Silver City${ending === 'bombed' ? ' in flames' : ''} in round ${round}, with ${counted(zombies.length, 'zombie')}.${figures.join('')}`;
}

function sheetText({ character, health, hand, pack }: Player): string {
  return `The ${CHARACTERS[character].name}'s sheet: ${health} health, holding ${hand ?? 'no weapon'}, with ${itemsText(pack)} in the pack.`;
}

export function caption(scene: Scene, view: View, names: Names): string {
  const { position, cards } = view;
  const { question } = position;
  const subject = subjectOf(scene, view);
  switch (subject.kind) {
    case 'cast':
      return castText(position, names);
    case 'city':
      return cityText(position, names);
    case 'secrets':
      return `${sheetText(subject.player)}${cards.length > 0 ? ` In secret: ${cardsText(cards)}.` : ''}`;
    case 'finds':
      return `${sheetText(subject.player)} No room for ${itemsText(question?.kind === 'pack' ? question.found : [])}.`;
    case 'streets': {
      if (question?.kind === 'tie' && question.seat === subject.player.seat)
        return 'A close view of the streets, with your choices marked.';
      const { cell } = subject.player;
      return `The streets around ${grid.name(cell)}, ${placeName(cell)}. Zombies near: ${zombiesNear(position, cell, 6)}.`;
    }
  }
}
