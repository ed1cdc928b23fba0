import { at, listOf, type Names, type Wording } from '../../../engine/index.ts';
import { EXIT_CARDS, EXIT_NAMES } from '../components/exits.ts';
import type { Event } from '../events.ts';
import { verdictOf, type Verdict } from '../rules/rounds/victory.ts';
import type { Player } from '../state.ts';
import type { View } from '../view.ts';
import { board } from './board.ts';
import { caption } from './captions.ts';
import { hand, dm, prompt } from './prompt.ts';
import { primer, topics } from './rules-pages.ts';
import { fold, narrate } from './story.ts';
import { cardsText, ENDINGS } from './terms.ts';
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

export const wording: Wording<View, Event> = {
  narrate,
  fold,
  heading: ({ position }) =>
    position.players.length === 0 ? 'Choosing characters' : `Round ${position.round}`,
  task: (question) => TASKS[question] ?? 'to take a turn',
  prompt,
  board,
  hand,
  dm,
  caption,
  tips,
  ending,
  primer,
  topics,
};
