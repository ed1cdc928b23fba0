import { bestOf, type Text } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import { findName, nameOf, placeName } from '../names.ts';
import { figuresOf, hasMoreToDo, isConscious, isOverloaded } from '../rules/figures.ts';
import { nearestSite, shareOfSearch, stepsTo, strayKeys } from '../rules/humans/destinations.ts';
import { pendingCard } from '../rules/pending.ts';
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
import type { Pack } from '../pack/index.ts';

/** Why the first button passes over the nearest place that is left. */
function leftToAnother(pack: Pack, view: View, human: Human): string[] {
  const site = strayKeys(pack, view)
    ? undefined
    : nearestSite(pack, view, human, unsearchedSites(pack, view));
  if (!site || shareOfSearch(pack, view, human) === site) return [];
  const steps = ({ at }: Human): number => stepsTo(pack, view, at, site);
  const takers = view.humans.filter(
    (other) => other.where === 'ground' && isConscious(other) && shareOfSearch(pack, view, other) === site,
  );
  const other = bestOf(takers, (taker) => -steps(taker));
  if (!other) return [];
  const nearer = steps(other) < steps(human);
  return [t('prompt-shared', { other: nameOf(pack, other), place: placeName(pack, site.id), nearer })];
}

/** It tells of the attacks in reach, unless the warning of danger already does. With none, it tells of the search. */
export function humanPrompt(pack: Pack, view: View, human: Human): string {
  const who = nameOf(pack, human);
  if (isOverloaded(pack, human)) return t('prompt-two-weapons', { who });
  const attacks = dangerIn(pack, view)(human.at);
  const lead = t('prompt-actions', { who, actions: human.actions });
  if (attacks > 0)
    return endangered(pack, view) === human ? lead : `${lead} ${t('prompt-reach', { attacks })}`;
  const places = unsearchedSites(pack, view).length;
  return places > 0
    ? [lead, t('prompt-places', { places }), ...leftToAnother(pack, view, human)].join(' ')
    : lead;
}

/** The name of the waiting event that raises a zombie. */
export function raiserName(pack: Pack, view: View): Text {
  const card = pendingCard(pack, view, 'raise');
  return card ? findName(pack, card) : '';
}

export function hordePrompt(pack: Pack, view: View): string {
  const [smash, raise] = [smashable(pack, view).length > 0, roomsToRaiseIn(pack, view).length > 0];
  if (smash || raise)
    return t('prompt-cards', {
      cards: smash && raise ? 'both' : smash ? 'smash' : 'raise',
      card: raiserName(pack, view),
    });
  const [worst] = forecast(pack, view);
  if (!worst)
    return t(
      prey(view).some(({ at }) => dangerIn(pack, view)(at) > 0) ? 'prompt-horde.idle' : 'prompt-horde.quiet',
    );
  return t('prompt-horde', { who: nameOf(pack, worst.human), odds: { commas: oddsOf(worst).slice(0, 2) } });
}

/** It stands above lists that may hold any human's moves, so it names one only when no other can act. */
export function prompt(pack: Pack, view: View): string {
  if (view.ending) return t('prompt-over');
  if (view.viewer === view.zombieSeat)
    return view.side === 'zombies' ? hordePrompt(pack, view) : t('prompt-humans-moving');
  const mine = figuresOf(view, view.viewer);
  if (!mine.some(isConscious)) return t('prompt-nobody-conscious');
  if (view.side === 'zombies') return t('prompt-zombies-moving');
  const [first, second] = mine.filter((human) => hasMoreToDo(pack, human));
  if (!first) return t('prompt-done');
  return second ? t('prompt-any-human') : humanPrompt(pack, view, first);
}
