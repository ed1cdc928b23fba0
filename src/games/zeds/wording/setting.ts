import { at, type Message, type Text, type Value } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import { heroesWith } from '../pack/counters.ts';
import type { Pack } from '../pack/index.ts';
import { roadOf, space, type SpaceId } from '../pack/map.ts';
import { siegeOf } from '../pack/sieges.ts';
import type { Position } from '../state.ts';
import { holders } from './names.ts';

/** The turn or turns on which the National Guard can come: "41 to 48". */
export function guardDue(pack: Pack, position: Pick<Position, 'scenario'>): Message {
  const { from, to } = siegeOf(pack, position).due;
  return message(from === to ? 'due.exact' : 'due', { from, to });
}

/** A small count, spelt out. */
export function spelt(count: number, form: '' | '.opening' = ''): Message {
  return message(`spelt${form}`, { count });
}

export function roadCount(pack: Pack, form: '' | '.opening' = ''): Message {
  return spelt(pack.roads.length, form);
}

/** The places of one ground: "the Farm". */
export function placesOn(pack: Pack, ground: 'farm' | 'mine'): Text[] {
  const places = [...pack.spaces.values()].flatMap(({ place }) => (place?.ground === ground ? [place] : []));
  if (places.length > 1) return [message(`ground-${ground}`)];
  return places.map(({ name, the }) => (the ? message('the', { name }) : name));
}

/** Where units can forage, with `town` for the Town spaces and the Centre. */
export function foragingPlaces(pack: Pack, town: readonly Text[] = [message('ground-town')]): Value {
  const { centre, town: streets, village, farm, mine } = pack.forage;
  const or = [
    ...((centre ?? streets) ? town : []),
    ...(village ? [message('ground-village')] : []),
    ...(farm ? placesOn(pack, 'farm') : []),
    ...(mine ? placesOn(pack, 'mine') : []),
  ];
  return { or };
}

export function exampleSpace(pack: Pack, step: number): SpaceId {
  return at(roadOf(pack, at(pack.roads, 0)).spaces, step - 1);
}

const middleOf = <T>(items: readonly T[]): T => at(items, Math.floor(items.length / 2));

/** Words of this pack that a player might type. */
export function typingExamples(
  pack: Pack,
): Record<'hero' | 'civilians' | 'space' | 'refugees' | 'card', string> {
  const fates = [...pack.fates.values()];
  return {
    hero: at(pack.heroIds, 0),
    civilians: middleOf(pack.civilianIds),
    space: exampleSpace(pack, 3),
    refugees: space(pack, middleOf(pack.villages)).inward,
    card: (fates.find(({ timing }) => timing === 'actions') ?? at(fates, 0)).id,
  };
}

/** All that the verbs' summaries take from the pack. */
export function verbFigures(
  pack: Pack,
): Record<'speechActions' | 'trialInfection' | 'tester' | 'medic' | 'pronoun' | 'speaker' | 'places', Value> {
  const { speechActions, trialInfection } = pack.figures;
  return {
    speechActions,
    trialInfection,
    tester: holders(pack, 'live-trial'),
    medic: holders(pack, 'first-aid'),
    pronoun: heroesWith(pack, 'first-aid')[0]?.pronoun ?? 'they',
    speaker: holders(pack, 'speech'),
    places: foragingPlaces(pack, [message('ground-town.space'), message('ground-town.centre')]),
  };
}
