import { bestOf } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { nameOf, placeName } from '../names.ts';
import { figuresOf, hasMoreToDo, isConscious, isOverloaded } from '../rules/figures.ts';
import { nearestSite, shareOfSearch, stepsTo, strayKeys } from '../rules/humans/destinations.ts';
import { unsearchedSites } from '../rules/victory.ts';
import { smashable } from '../rules/zombies/breaking-in.ts';
import { dangerIn } from '../rules/zombies/danger.ts';
import { forecast } from '../rules/zombies/forecast.ts';
import { prey } from '../rules/zombies/march.ts';
import { roomsToRaiseIn } from '../rules/zombies/rooms.ts';
import type { Human } from '../state.ts';
import type { View } from '../view.ts';
import { endangered } from './danger.ts';
import { oddsOf } from './preview.ts';

/** Why the first button passes over the nearest place that is left. */
function leftToAnother(view: View, human: Human): string[] {
  const site = strayKeys(view) ? undefined : nearestSite(view, human, unsearchedSites(view));
  if (!site || shareOfSearch(view, human) === site) return [];
  const steps = ({ at }: Human): number => stepsTo(view, at, site);
  const takers = view.humans.filter(
    (other) => other.where === 'ground' && isConscious(other) && shareOfSearch(view, other) === site,
  );
  const other = bestOf(takers, (taker) => -steps(taker));
  if (!other) return [];
  const nearer = steps(other) < steps(human);
  return [t('prompt-shared', { other: nameOf(other), place: placeName(site.id), nearer })];
}

/** It tells of the attacks in reach, unless the warning of danger already does. With none, it tells of the search. */
export function humanPrompt(view: View, human: Human): string {
  const who = nameOf(human);
  if (isOverloaded(human)) return t('prompt-two-weapons', { who });
  const attacks = dangerIn(view)(human.at);
  const lead = t('prompt-actions', { who, actions: human.actions });
  if (attacks > 0) return endangered(view) === human ? lead : `${lead} ${t('prompt-reach', { attacks })}`;
  const places = unsearchedSites(view).length;
  return places > 0 ? [lead, t('prompt-places', { places }), ...leftToAnother(view, human)].join(' ') : lead;
}

export function hordePrompt(view: View): string {
  const [smash, raise] = [smashable(view).length > 0, roomsToRaiseIn(view).length > 0];
  if (smash || raise)
    return t('prompt-cards', { cards: smash && raise ? 'both' : smash ? 'smash' : 'resident' });
  const [worst] = forecast(view);
  if (!worst)
    return t(
      prey(view).some(({ at }) => dangerIn(view)(at) > 0) ? 'prompt-horde.idle' : 'prompt-horde.quiet',
    );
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
