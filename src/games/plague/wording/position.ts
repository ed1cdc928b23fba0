import { counted, listOf, tally, type Names } from '../../../engine/index.ts';
import { LAST_ROUND } from '../components/editions.ts';
import { EVENT_CARDS } from '../components/finds.ts';
import { editionOf, estateOf, isAlive, isConscious, nameOf } from '../rules/figures.ts';
import { whereabouts } from '../rules/humans/moving.ts';
import { survivors, unsearchedSites } from '../rules/victory.ts';
import type { Ending, Human } from '../state.ts';
import type { View } from '../view.ts';
import { itemLabel } from './cards.ts';

const ENDINGS: Record<Ending, string> = {
  escaped: 'The car roars off down the street.',
  sealed: 'Every door and window is barred, and no zombie is inside.',
  fallen: 'No human is left standing.',
  overrun: `Round ${LAST_ROUND} is over, and the whole town's dead pour into the yard.`,
};

/** More places than this are left to the picture and the text board. */
const MOST_NAMED = 3;

export function heading({ round, ending }: View): string {
  return ending ? `Round ${round}` : `Round ${round} of ${LAST_ROUND}`;
}

export function belongings(view: View, { items }: Human): string {
  const counts = Object.entries(tally(items.map((item) => itemLabel(view, item))));
  return counts.map(([label, count]) => (count > 1 ? `${label} ×${count}` : label)).join(', ') || 'unarmed';
}

export function condition(view: View, human: Human): string {
  if (!isAlive(human)) return 'dead';
  const cell = estateOf(view).grid.name(human.at);
  const place = human.where === 'car' ? 'in the car' : `${cell}, ${whereabouts(view, human.at)}`;
  return [
    place,
    isConscious(human) ? counted(human.lives, 'life', 'lives') : 'unconscious',
    ...(human.where === 'carried' ? ['being carried'] : []),
    ...(human.carrying ? [`carrying ${nameOf(human.carrying)}`] : []),
    ...(human.aimed ? ['aiming'] : []),
  ].join(', ');
}

/** What the humans must do next. */
export function objective(view: View): string {
  const { estate, needsKeys } = editionOf(view);
  const { grid, car } = estate;
  const left = unsearchedSites(view).map(({ name, cell }) => `${name} (${grid.name(cell)})`);
  if (left.length > MOST_NAMED) return `${left.length} more places to search, then the car.`;
  if (left.length > 0) return `Left to search: ${listOf(left)}.`;
  const lying = view.lying.find(({ item }) => item === 'keys');
  const holder = view.humans.find(({ items }) => items.includes('keys'));
  const keys = lying
    ? ` The Keys lie at ${grid.name(lying.at)}.`
    : holder
      ? ` ${nameOf(holder)} has the Keys.`
      : '';
  return `The car is open: board at ${car.posts.map(grid.name).join(' or ')}, then roll a 6.${needsKeys ? keys : ''}`;
}

export function pendingText({ pending }: View): string[] {
  return pending.map((card) => `**${EVENT_CARDS[card].name}:** ${EVENT_CARDS[card].text}`);
}

export function ending(view: View, names: Names): string {
  const saved = survivors(view);
  const players = [...new Set(saved.map(({ seat }) => seat))].map(names);
  const left = view.humans.filter((human) => isAlive(human) && !saved.includes(human)).map(nameOf);
  const dead = view.humans.filter((human) => !isAlive(human)).map(nameOf);
  const winners =
    saved.length > 0
      ? `**The humans win:** ${listOf(players)}, with ${listOf(saved.map(nameOf))}.`
      : `**The zombies win:** ${names(view.zombieSeat)}.`;
  return [
    `${view.ending ? ENDINGS[view.ending] : ''} ${winners}`,
    ...(saved.length > 0 && left.length > 0 ? [`Left behind: ${listOf(left)}.`] : []),
    ...(dead.length > 0 ? [`Dead: ${listOf(dead)}.`] : []),
    `${counted(view.kills, 'zombie')} destroyed in ${counted(view.round, 'round')}.`,
  ].join('\n');
}
