import { capitalised, counted, listOf, percent, sumOf, tally } from '../../../engine/index.ts';
import { FULL_LIVES } from '../components/humans.ts';
import { WOUNDS_ON } from '../components/editions.ts';
import { isWeapon } from '../components/finds.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import {
  editionOf,
  estateOf,
  figureInHand,
  figuresOf,
  isAlive,
  isConscious,
  isOverloaded,
  nameOf,
  zombieName,
} from '../rules/figures.ts';
import { planMarch, prey } from '../rules/zombies/march.ts';
import { goalText, pickedZombie } from '../rules/zombies/goals.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText, itemLabel } from './cards.ts';
import { belongings, objective, pendingText, condition } from './position.ts';

const LIMIT = 900;

/** The lines come most needed first, so a crowded position loses only its least useful ones. */
function fitted(lines: readonly string[]): string {
  return lines.reduce((text, line) => (text.length + line.length < LIMIT ? `${text}\n${line}` : text));
}

function question(view: View, human: Human | undefined): string {
  if (!human) {
    if (!figuresOf(view, view.viewer).some(isConscious)) return 'You have no human on their feet.';
    return view.side === 'zombies' ? 'The zombies are moving.' : 'You have done all you can this round.';
  }
  const attacks = dangerMap(view)(human.at);
  const warning = attacks > 0 ? ` Up to ${counted(attacks, 'attack')} can reach this spot.` : '';
  return `**${nameOf(human)} has ${counted(human.actions, 'action')}.**${warning}`;
}

function weaponChoice(view: View, human: Human): string {
  return fitted([
    `**${nameOf(human)} can keep only one weapon.** Which goes?`,
    ...human.items.filter(isWeapon).map((id) => `- **${capitalised(itemLabel(view, id))}:** ${cardText(id)}`),
  ]);
}

function inBrief(human: Human): string {
  return `${nameOf(human)} (${isConscious(human) ? counted(human.lives, 'life', 'lives') : 'unconscious'})`;
}

function humanPrompt(view: View): string {
  const inHand = figureInHand(view, view.viewer);
  if (inHand && isOverloaded(inHand)) return weaponChoice(view, inHand);
  const mine = figuresOf(view, view.viewer);
  const dead = mine.filter((human) => !isAlive(human)).map(nameOf);
  const hurt = inHand
    ? mine.filter((human) => isAlive(human) && human.id !== inHand.id && human.lives < FULL_LIVES)
    : [];
  return fitted([
    question(view, inHand),
    ...(inHand ? [inHand] : mine.filter(isAlive)).map(
      (human) => `- **${nameOf(human)}:** ${condition(view, human)}; ${belongings(view, human)}`,
    ),
    ...(hurt.length > 0 ? [`- Hurt: ${listOf(hurt.map(inBrief))}`] : []),
    ...(dead.length > 0 ? [`- **${listOf(dead)}:** dead`] : []),
    objective(view),
    ...pendingText(view),
  ]);
}

export function goalsSummary(view: View): string {
  const counts = Object.entries(tally(view.zombies.map(({ order }) => goalText(view, order))));
  return counts.map(([text, count]) => `${count} ${text}`).join(', ') || 'none';
}

function chanceOfAny(needs: number, dice: number): string {
  return percent(1 - ((needs - 1) / 6) ** dice);
}

function preview(view: View): string[] {
  const marches = planMarch(view);
  const lines = prey(view).flatMap((human) => {
    const attackers = marches.filter(({ victim }) => victim?.id === human.id);
    const attacks = sumOf(attackers, (march) => march.attacks);
    if (attacks === 0) return [];
    const { finishOn } = editionOf(view);
    const odds = isConscious(human)
      ? `${counted(human.lives, 'life', 'lives')}, ${chanceOfAny(WOUNDS_ON, attacks)} to wound`
      : `unconscious, ${finishOn === 'outright' ? 'sure' : chanceOfAny(finishOn, attacks)} to die`;
    return `- ${counted(attacks, 'attack')} on ${nameOf(human)} (${odds}) by ${listOf(attackers.map(({ zombie }) => zombieName(zombie)))}`;
  });
  return lines.length > 0
    ? ['If you advance now:', ...lines]
    : ['If you advance now, no zombie gets to attack.'];
}

function zombiePrompt(view: View): string {
  const picked = pickedZombie(view);
  const lead = picked
    ? `**Where does ${zombieName(picked)} go?** It is at ${estateOf(view).grid.name(picked.at)}.`
    : `**You command ${counted(view.zombies.length, 'zombie')}.**`;
  const outlook = view.side === 'zombies' ? preview(view) : ['The humans are moving.'];
  return fitted([lead, ...outlook, `Orders: ${goalsSummary(view)}.`, objective(view), ...pendingText(view)]);
}

export function prompt(view: View): string {
  if (view.ending) return 'The game is over.';
  return view.viewer === view.zombieSeat ? zombiePrompt(view) : humanPrompt(view);
}
