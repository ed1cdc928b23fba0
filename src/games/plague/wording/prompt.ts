import { percent, sumOf } from '../../../engine/index.ts';
import { WOUNDS_ON } from '../components/editions.ts';
import { isWeapon } from '../components/finds.ts';
import { FULL_LIVES } from '../components/humans.ts';
import { t } from '../locales/index.ts';
import { nameOf, zombieName } from '../names.ts';
import {
  editionOf,
  estateOf,
  figureInHand,
  figuresOf,
  isAlive,
  isConscious,
  isOverloaded,
} from '../rules/figures.ts';
import { dangerMap } from '../rules/zombies/danger.ts';
import { goalValues, pickedZombie } from '../rules/zombies/goals.ts';
import { goalWord, planMarch, prey } from '../rules/zombies/march.ts';
import type { Goal, Human } from '../state.ts';
import type { View } from '../view.ts';
import { cardText, itemTitle } from './cards.ts';
import { belongings, condition, objective, pendingText } from './position.ts';

const LIMIT = 900;

/** The lines come most needed first, so a crowded position loses only its least useful ones. */
function fitted(lines: readonly string[]): string {
  return lines.reduce((text, line) => (text.length + line.length < LIMIT ? `${text}\n${line}` : text));
}

function question(view: View, human: Human | undefined): string {
  if (!human) {
    if (!figuresOf(view, view.viewer).some(isConscious)) return t('prompt-nobody-conscious');
    return t(view.side === 'zombies' ? 'prompt-zombies-moving' : 'prompt-done');
  }
  const attacks = dangerMap(view)(human.at);
  const lead = t('prompt-actions', { who: nameOf(human), actions: human.actions });
  return attacks > 0 ? `${lead} ${t('prompt-danger', { attacks })}` : lead;
}

function weaponChoice(view: View, human: Human): string {
  return fitted([
    t('prompt-two-weapons', { who: nameOf(human) }),
    ...human.items
      .filter(isWeapon)
      .map((id) => t('card-line', { title: itemTitle(view, id), text: cardText(id) })),
  ]);
}

function inBrief(human: Human): string {
  return t('prompt-in-brief', { who: nameOf(human), lives: human.lives });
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
    ...(inHand ? [inHand] : mine.filter(isAlive)).map((human) =>
      t('prompt-human', {
        who: nameOf(human),
        condition: condition(view, human),
        items: belongings(view, human),
      }),
    ),
    ...(hurt.length > 0 ? [t('prompt-hurt', { humans: { and: hurt.map(inBrief) } })] : []),
    ...(dead.length > 0 ? [t('prompt-dead', { humans: { and: dead } })] : []),
    objective(view),
    ...pendingText(view),
  ]);
}

export function goalsSummary(view: View): string {
  const packs = new Map<string, { goal: Goal; count: number }>();
  for (const { goal } of view.zombies) {
    const key = goalWord(view, goal);
    packs.set(key, { goal, count: (packs.get(key)?.count ?? 0) + 1 });
  }
  const counts = [...packs.values()].map(({ goal, count }) =>
    t('goal-count', { count, ...goalValues(view, goal) }),
  );
  return t('goals', { count: counts.length, goals: { commas: counts } });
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
    const zombies = { and: attackers.map(({ zombie }) => zombieName(zombie)) };
    const values = { attacks, who: nameOf(human), zombies };
    if (isConscious(human))
      return t('preview-wound', { ...values, lives: human.lives, chance: chanceOfAny(WOUNDS_ON, attacks) });
    return finishOn === 'outright'
      ? t('preview-sure-death', values)
      : t('preview-death', { ...values, chance: chanceOfAny(finishOn, attacks) });
  });
  return lines.length > 0 ? [t('preview'), ...lines] : [t('preview-no-attacks')];
}

function zombiePrompt(view: View): string {
  const picked = pickedZombie(view);
  const lead = picked
    ? t('prompt-picked', { zombie: zombieName(picked), cell: estateOf(view).grid.name(picked.at) })
    : t('prompt-horde', { zombies: view.zombies.length });
  const outlook = view.side === 'zombies' ? preview(view) : [t('prompt-humans-moving')];
  return fitted([
    lead,
    ...outlook,
    t('prompt-goals', { goals: goalsSummary(view) }),
    objective(view),
    ...pendingText(view),
  ]);
}

export function prompt(view: View): string {
  if (view.ending) return t('prompt-over');
  return view.viewer === view.zombieSeat ? zombiePrompt(view) : humanPrompt(view);
}
