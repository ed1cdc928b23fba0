import { t } from '../locales/index.ts';
import { nameOf } from '../names.ts';
import { figuresOf, hasMoreToDo, isConscious, isOverloaded } from '../rules/figures.ts';
import { smashable } from '../rules/zombies/breaking-in.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import { forecast } from '../rules/zombies/forecast.ts';
import { roomsToRaiseIn } from '../rules/zombies/rooms.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { endangered } from './danger.ts';
import { oddsOf } from './preview.ts';

/** It tells of the attacks in reach, unless the warning of danger already does. */
export function humanPrompt(view: View, human: Human): string {
  const who = nameOf(human);
  if (isOverloaded(human)) return t('prompt-two-weapons', { who });
  const attacks = dangerIn(view)(human.at);
  const lead = t('prompt-actions', { who, actions: human.actions });
  return attacks > 0 && endangered(view) !== human ? `${lead} ${t('prompt-reach', { attacks })}` : lead;
}

export function hordePrompt(view: View): string {
  const [smash, raise] = [smashable(view).length > 0, roomsToRaiseIn(view).length > 0];
  if (smash || raise)
    return t('prompt-cards', { cards: smash && raise ? 'both' : smash ? 'smash' : 'resident' });
  const [worst] = forecast(view);
  if (!worst) return t('prompt-horde.quiet');
  return t('prompt-horde', { who: nameOf(worst.human), odds: { commas: oddsOf(worst).slice(0, 2) } });
}

/** It stands above lists that may hold any human's moves, so it names one only when no other can act. */
export function prompt(view: View): string {
  if (view.ending) return t('prompt-over');
  if (view.viewer === view.zombieSeat)
    return view.side === 'zombies' ? hordePrompt(view) : t('prompt-humans-moving');
  const mine = figuresOf(view, view.viewer);
  if (!mine.some(isConscious)) return t('prompt-nobody-conscious');
  if (view.side === 'zombies') return t('prompt-zombies-moving');
  const [first, second] = mine.filter(hasMoreToDo);
  if (!first) return t('prompt-done');
  return second ? t('prompt-any-human') : humanPrompt(view, first);
}
