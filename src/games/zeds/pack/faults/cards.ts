import { sumOf, type PackFault } from '../../../../engine/index.ts';
import { PROCEDURES, SORTS, writtenChoices, writtenEffects } from '../cards.ts';
import { effectOf, FATE_WHERES, NOBODY_ELSE, placedEffects, WHERES, type Placed } from '../effects.ts';
import type { Components } from '../index.ts';
import { idsOfSort } from '../sieges.ts';
import { among, clashes, unless } from './fault.ts';

/** The hand's picture holds so many beside the Heroes. */
const MOST_HELD = 12;
/** A card's rule must fit its strip of the board. */
const MOST_EFFECTS = 8;
/** Any further, and a unit's destinations outgrow their menu. */
const MOST_PACE = 1;

function effectFaults({ roads, places }: Components, { effect, path, onRoad }: Placed): PackFault[] {
  switch (effect.kind) {
    case 'on':
      return [
        ...among([...Object.keys(roads), ...WHERES], 'a road', effect.where, [...path, 'where']),
        ...unless(effect.effects.length > 0, path, 'Give this some "effects".'),
      ];
    case 'holding':
      return among(Object.keys(places), 'a named place', effect.at, [...path, 'at']);
    case 'modify':
      return unless(
        effect.what !== 'pace' || effect.by <= MOST_PACE,
        [...path, 'by'],
        `Pace can rise by ${MOST_PACE} at most.`,
      );
    default:
      return unless(
        onRoad || effectOf(effect).kind !== 'road',
        path,
        `"${effect.kind}" happens on a road. Put it inside an effect of the kind "on".`,
      );
  }
}

function choiceFaults(components: Components): PackFault[] {
  const choices = writtenChoices(components);
  const all = choices.flatMap(({ options }) => Object.entries(options));
  return choices.flatMap(({ options, path }) => [
    ...unless(Object.keys(options).length > 0, path, 'Give one option or more.'),
    ...Object.entries(options).flatMap(([id, { name }]) => [
      ...unless(id !== NOBODY_ELSE, [...path, id], `The game itself uses "${id}". Pick another id.`),
      ...unless(
        all.find(([other]) => other === id)?.[1].name.en === name.en,
        [...path, id],
        `Another card has an option "${id}" with a different name. Pick another id.`,
      ),
    ]),
  ]);
}

function eventFaults({ events, roads }: Components): PackFault[] {
  return Object.entries(events).flatMap(([id, card]) => [
    ...(['moves', 'arrivals'] as const).flatMap((row) =>
      card[row].flatMap((road, index) =>
        among(Object.keys(roads), 'a road', road, ['events', id, row, index]),
      ),
    ),
    ...unless(
      card.moves.every((road) => card.moves.filter((other) => other === road).length <= 2),
      ['events', id, 'moves'],
      'A road moves twice at most.',
    ),
    ...unless(
      card.sort !== 'guard' || card.effects.some(({ kind }) => kind === 'relief'),
      ['events', id],
      'The game could never end: the guard needs an effect of the kind "relief".',
    ),
  ]);
}

function deckFaults(components: Components): PackFault[] {
  const { stacks } = components;
  const guards = idsOfSort(components, 'guard').length;
  return [
    ...unless(guards === 1, ['events'], `Exactly one Event has the sort "guard", and here ${guards} have.`),
    ...SORTS.flatMap((sort) => {
      const [have, need] = [idsOfSort(components, sort).length, sumOf(stacks, (stack) => stack[sort])];
      return unless(
        have >= need,
        ['stacks'],
        `The stacks take ${need} Events of the sort "${sort}", and there are ${have}.`,
      );
    }),
    ...unless(
      sumOf(stacks, (stack) => sumOf(SORTS, (sort) => stack[sort])) > 0,
      ['stacks'],
      'The stacks hold no Events.',
    ),
  ];
}

/** A Fate card that could bring on another without end is refused. Research that reaches level 7 draws one. */
function fateFaults({ fate, roads }: Components): PackFault[] {
  return Object.entries(fate).flatMap(([id, { where, timing, effects }]) => {
    const path = ['fate', id];
    const all = placedEffects(effects, [...path, 'effects'], true);
    const research = all.flatMap(({ effect }) =>
      effect.kind === 'change' && effect.stock === 'research' ? [effect.by] : [],
    );
    return [
      ...among([...Object.keys(roads), ...FATE_WHERES], 'a road', where, [...path, 'where']),
      ...all.flatMap(({ effect, path: inner }) =>
        unless(
          effect.kind !== 'on' || effect.where !== 'fate',
          inner,
          'A Fate card cannot draw another: that might never end.',
        ),
      ),
      ...unless(
        research.every((by) => by >= 0) || research.every((by) => by <= 0),
        path,
        'A Fate card cannot both raise and lower Research: that might never end.',
      ),
      ...unless(
        timing !== 'actions' || effects.length > 0,
        path,
        'This card could never be played. Give it "effects".',
      ),
      ...unless(
        timing === 'now' || timing === 'actions' || effects.length === 0,
        [...path, 'effects'],
        `A "${timing}" card only undoes its moment, so these would never happen.`,
      ),
    ];
  });
}

export function cardFaults(components: Components): PackFault[] {
  const { events, fate } = components;
  const held = Object.values(fate).filter(({ timing }) => timing !== 'now').length;
  const effects = writtenEffects(components);
  return [
    ...clashes({ events, fate }, PROCEDURES),
    ...deckFaults(components),
    ...eventFaults(components),
    ...fateFaults(components),
    ...unless(
      held < Object.keys(fate).length,
      ['fate'],
      'The deck could run out: one card or more needs the timing "now".',
    ),
    ...unless(
      held <= MOST_HELD,
      ['fate'],
      `${held} cards can be held, and a hand has room for ${MOST_HELD}.`,
    ),
    ...effects.flatMap((placed) => effectFaults(components, placed)),
    ...Object.entries({ events, fate }).flatMap(([deck, cards]) =>
      Object.keys(cards).flatMap((id) =>
        unless(
          effects.filter(({ path }) => path[0] === deck && path[1] === id).length <= MOST_EFFECTS,
          [deck, id, 'effects'],
          `A card has room for ${MOST_EFFECTS} effects, counting those inside others.`,
        ),
      ),
    ),
    ...choiceFaults(components),
  ];
}
