import { tally, type PackFault } from '../../../engine/index.ts';
import { EXITS, type Components } from '../pack/index.ts';
import { deckOf } from '../pack/listing.ts';
import { eachOf, faultIf, landmarkIds, unknown, unknownItems, unsigned } from './fault.ts';

/** Words that moves and plans use for something else. */
const RESERVED = [
  ...EXITS,
  ...['fists', 'teeth', 'special', 'nothing', 'none', 'loot', 'without', 'to', 'hold', 'hunt', 'here'],
  ...['give', 'ask', 'send', 'reset', 'cancel', 'accept', 'decline', 'counter'],
];
/** A move such as `barter` holds three ids in 50 characters. */
const LONGEST_WORD = 14;

/** Moves name these by id alone, so no two may share one. */
function wordFaults(components: Components): PackFault[] {
  const kinds = ['characters', 'items', 'specials'] as const;
  const all = kinds.flatMap((kind) => Object.keys(components[kind]));
  return [
    ...kinds.flatMap((kind) =>
      Object.keys(components[kind]).flatMap((id) => [
        ...faultIf(
          RESERVED.includes(id) || /^([a-z]{1,2}\d+$|door-)/.test(id),
          [kind, id],
          `Moves use "${id}" for something else. Choose another id.`,
        ),
        ...faultIf(
          all.indexOf(id) !== all.lastIndexOf(id),
          [kind, id],
          'Characters, items and specials may not share an id.',
        ),
        ...faultIf(
          id.length > LONGEST_WORD,
          [kind, id],
          `Moves hold this id, so it may have ${LONGEST_WORD} characters at most.`,
        ),
      ]),
    ),
    ...landmarkIds(components).flatMap((id) =>
      faultIf(
        RESERVED.includes(id) || id.startsWith('fight-'),
        ['buildings', id],
        `Plans use "${id}" for something else. Choose another id.`,
      ),
    ),
  ];
}

function itemFaults({ items }: Components): PackFault[] {
  const uses = tally(Object.values(items).map(({ use }) => use.kind));
  return [
    ...['heal', 'block', 'reload'].flatMap((kind) =>
      faultIf(uses[kind] !== 1, ['items'], `Exactly one item must have the use "${kind}".`),
    ),
    ...eachOf(items, ({ use }, id) =>
      faultIf(
        use.kind === 'weapon' && use.dry >= use.hit,
        ['items', id, 'use', 'dry'],
        '"dry" must be less than "hit".',
      ),
    ),
  ];
}

function characterFaults(components: Components): PackFault[] {
  const { characters } = components;
  const fliers = Object.values(characters).filter(({ skill }) => skill?.kind === 'fly');
  return [
    ...faultIf(fliers.length !== 1, ['characters'], 'Exactly one character must have the skill "fly".'),
    ...eachOf(characters, ({ gear }, id) => unknownItems(components, ['characters', id, 'gear'], gear)),
  ];
}

function cardFaults(components: Components): PackFault[] {
  const { looting, exits, tracks } = components;
  const exitCards = EXITS.flatMap((exit) => Object.keys(exits[exit].cards));
  return [
    ...(['indoor', 'looting'] as const).flatMap((deck) =>
      faultIf(Object.keys(components[deck]).length === 0, [deck], 'This deck needs a card.'),
    ),
    ...eachOf(looting, ({ items, bonus }, id) => [
      ...unknownItems(components, ['looting', id, 'items'], items),
      ...eachOf(bonus, (item, where) => [
        ...unsigned(components, ['looting', id, 'bonus', where], where),
        ...unknown(['looting', id, 'bonus', where], item, Object.keys(components.items), 'item'),
      ]),
    ]),
    ...EXITS.flatMap((exit) => [
      ...faultIf(
        exits[exit].dealt > deckOf(exits[exit].cards).length,
        ['exits', exit, 'dealt'],
        'This is more than there are cards.',
      ),
      ...Object.keys(exits[exit].cards).flatMap((id) =>
        faultIf(
          exitCards.indexOf(id) !== exitCards.lastIndexOf(id),
          ['exits', exit, 'cards', id],
          'Another exit has a card with this id.',
        ),
      ),
    ]),
    ...eachOf(tracks, ({ last, marks }, id) =>
      marks.flatMap(({ round }, index) =>
        faultIf(
          round <= (marks[index - 1]?.round ?? 0) || round > last,
          ['tracks', id, 'marks', index],
          'Marks must rise from round 1, and none may come after the last round.',
        ),
      ),
    ),
  ];
}

export function pieceFaults(components: Components): PackFault[] {
  return [wordFaults, itemFaults, characterFaults, cardFaults].flatMap((check) => check(components));
}
