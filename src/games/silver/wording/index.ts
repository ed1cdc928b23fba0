import { at, counted, listOf, type Names, type Scene, type Wording } from '../../../engine/index.ts';
import { CHARACTERS } from '../components/characters.ts';
import { grid } from '../components/city.ts';
import { EXIT_CARDS, EXIT_NAMES } from '../components/exits.ts';
import type { Event } from '../events.ts';
import { isStanding, ownFigure } from '../rules/figures.ts';
import { placeName } from '../rules/ground.ts';
import { verdictOf, type Verdict } from '../rules/victory.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { board, zombiesNear } from './board.ts';
import { hand, letter, prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { narrate } from './story.ts';
import { cardsText, ENDINGS, itemsText } from './terms.ts';
import { tips } from './tips.ts';

const TASKS: Readonly<Record<string, string>> = {
  character: 'to pick a character',
  show: 'to show an Infection card',
  tie: 'to settle a tie',
  pack: 'to make room in their pack',
  terms: 'to make an offer',
  offer: 'to answer an offer',
};

const REASONS: Readonly<Record<Verdict['side'], string>> = {
  living: 'They got out, and the plague stays behind.',
  infected: 'The infection has left the city.',
  zombies: 'The city belongs to the dead.',
  nobody: 'Silver City has beaten you all.',
};

function fateOf({ status, escape }: Player, wasZombie: boolean): string {
  if (escape) return `fled by the ${EXIT_NAMES[escape.exit]}${escape.early ? ' without the civilian' : ''}`;
  if (wasZombie) return status === 'zombie' ? 'became a zombie' : 'became a zombie, and was put down';
  return status === 'living' ? 'was left behind' : 'died';
}

function ending({ position, hands, look, turned }: View, names: Names): string {
  if (!position.ending || !hands) return 'The game is still on.';
  const { side, winners } = verdictOf(position, hands);
  const reason =
    position.mission === 'keep-running' && side === 'living'
      ? 'Somewhere out there, there may be a cure.'
      : REASONS[side];
  return [
    `**${winners.length > 0 ? listOf(winners.map(names)) : 'Nobody'} won.** ${ENDINGS[position.ending]} ${reason}`,
    ...position.players.map((player) => {
      const wasZombie = turned.includes(player.seat);
      // A zombie's leftover clean cards would make them sound uninfected.
      const cards = wasZombie ? [] : at(hands, player.seat);
      return `- ${names(player.seat)} ${fateOf(player, wasZombie)}${cards.length > 0 ? `, holding ${cardsText(cards)}` : ''}.`;
    }),
    ...(look ? [`The Pilot saw ${EXIT_CARDS[look].name}.`] : []),
  ].join('\n');
}

function caption(scene: Scene, view: View, names: Names): string {
  const { position } = view;
  const player = ownFigure(view);
  if (scene === 'hand' && player) {
    return `The ${CHARACTERS[player.character].name}'s sheet: ${player.health} health, holding ${player.hand ?? 'no weapon'}, with ${itemsText(player.pack)} in the pack and ${cardsText(view.cards)}.`;
  }
  if (scene === 'panel' && player && isStanding(player)) {
    return `The streets around ${grid.name(player.cell)}, ${placeName(player.cell)}. Zombies near: ${zombiesNear(position, player.cell, 6)}.`;
  }
  const figures = position.players
    .filter(isStanding)
    .map(({ seat, cell }) => ` ${names(seat)} is at ${grid.name(cell)}, ${placeName(cell)}.`);
  return `A map of Silver City in round ${position.round}, with ${counted(position.zombies.length, 'zombie')}.${figures.join('')}`;
}

export const wording: Wording<View, Event> = {
  narrate,
  heading: ({ position }) =>
    position.players.length === 0 ? 'Choosing characters' : `Round ${position.round}`,
  task: (question) => TASKS[question] ?? 'to take a turn',
  prompt,
  board,
  hand,
  letter,
  caption,
  tips,
  ending,
  primer,
  topics,
};
