import { word, type PackFault } from '../../../engine/index.ts';
import { HAND_SIZE } from '../rules/hand.ts';
import { HORDE_CARDS, zombieDeckSize } from '../rules/horde.ts';
import { zombieLabel } from '../wording/cards.ts';
import { topics } from '../wording/rules-pages.ts';
import type { Deck } from './deck.ts';
import { packOf, type Pack } from './index.ts';
import { scenarioFaults } from './scenario-faults.ts';
import { LATER, type Components } from './schema.ts';

/** The odds count deals in whole numbers, which stay exact up to this size. */
const LARGEST_DECK = 180;
const MOST_GEAR = 8;
const PAGE_LENGTH = 1800;
/** Two of these must fit in a move. */
const LONGEST_ID = 21;

const fault = (applies: boolean, path: PackFault['path'], message: string): PackFault[] =>
  applies ? [{ path, message }] : [];

function sizeFaults(key: string, size: number, least: number, reason: string): PackFault[] {
  return [
    ...fault(size < least, [key], `There are ${size} cards here, and ${least} are needed ${reason}.`),
    ...fault(size > LARGEST_DECK, [key], `There are ${size} cards here. The most is ${LARGEST_DECK}.`),
  ];
}

function longestFight(pack: Pack): number {
  const weapons = pack.survivor.cards.map(({ kind, value }) => (kind === 'weapon' ? value : 0));
  const bareHands = pack.gear.map(({ power, amount }) => (power === 'bareHands' ? amount : 0));
  return Math.max(0, ...pack.bites) + Math.max(1, ...weapons, ...bareHands) + (pack.rescue?.amount ?? 0);
}

function deckFaults(pack: Pack): PackFault[] {
  const players = pack.maxPlayers;
  const table = `when maxPlayers is ${players}`;
  const zombies = Math.max(
    zombieDeckSize(pack, players, 'printed'),
    zombieDeckSize(pack, players, 'quick'),
    HORDE_CARDS + players - 1,
  );
  return [
    ...sizeFaults('survivorCards', pack.survivor.copies.length, HAND_SIZE * players, table),
    ...sizeFaults('zombieCards', pack.zombie.copies.length, zombies, `for zombieDeck ${table}`),
    ...sizeFaults('lootCards', pack.loot.copies.length, 0, table),
    ...sizeFaults('fightCards', pack.fightDeck.length, longestFight(pack), 'for the longest fight'),
    ...sizeFaults('characters', pack.characters.ids.length, players, table),
    ...fault(
      pack.starsPerCard === 0,
      ['lootCards'],
      'No card has a star, so nobody can win the opening flip.',
    ),
    ...fault(pack.bites.length === 0, ['zombieCards'], 'There is no Bite card, so nobody can be bitten.'),
    ...fault(
      pack.fightCards.length < 2,
      ['fightCards'],
      'With fewer than two numbers, every fight is a tie.',
    ),
  ];
}

/** Each card whose mark an earlier one has, with that card. */
function repeats(ids: readonly string[], markOf: (id: string) => string | number): [string, string][] {
  return ids.flatMap((id): [string, string][] => {
    const first = ids.find((other) => markOf(other) === markOf(id)) ?? id;
    return first === id ? [] : [[id, first]];
  });
}

/** Players must be able to tell cards apart on a button, and when they type one. */
function twinFaults(pack: Pack, { fightCards }: Components): PackFault[] {
  const nameIn = (deck: Deck<{ name: { en: string } }>) => (id: string) =>
    deck.card(id).name.en.toLowerCase();
  const numbered = Object.keys(fightCards).filter((id) => fightCards[id]?.copies !== 0);
  const lists = [
    ['survivorCards', 'name', repeats(pack.survivor.ids, nameIn(pack.survivor))],
    ['lootCards', 'name', repeats(pack.loot.ids, nameIn(pack.loot))],
    ['zombieCards', 'kind and figure', repeats(pack.zombie.ids, (id) => word(zombieLabel(pack, id)))],
    ['fightCards', 'number', repeats(numbered, (id) => fightCards[id]?.number ?? 0)],
  ] as const;
  return lists.flatMap(([key, mark, twins]) =>
    twins.map(([id, first]) => ({
      path: [key, id],
      message: `This has the same ${mark} as "${first}". Change it, or add to that card's copies.`,
    })),
  );
}

function gearFaults(pack: Pack): PackFault[] {
  return [
    ...fault(
      pack.gear.length > MOST_GEAR,
      ['lootCards'],
      `At most ${MOST_GEAR} kinds of card may have a power.`,
    ),
    ...pack.gear.flatMap(({ id, power }) => [
      ...fault(pack.loot.card(id).stars === 0, ['lootCards', id, 'stars'], 'Gear is worth at least 1 star.'),
      ...fault(
        power === 'rescue' && id !== pack.rescue?.id,
        ['lootCards', id, 'power'],
        `Only one kind of card may be a rescue, and "${pack.rescue?.id ?? id}" is.`,
      ),
    ]),
  ];
}

/** Every card has a rules page under its id. */
function idFaults(pack: Pack): PackFault[] {
  const pages = [LATER, ...topics(pack).map(({ id }) => id)];
  const decks = { survivorCards: pack.survivor, zombieCards: pack.zombie, lootCards: pack.loot };
  return Object.entries(decks).flatMap(([key, { ids }]) =>
    ids.flatMap((id) => [
      ...fault(
        pages.indexOf(id) !== pages.lastIndexOf(id),
        [key, id],
        `Another card, a move or a page of the rules is called "${id}". Choose another id.`,
      ),
      ...fault(id.length > LONGEST_ID, [key, id], `A card's id has ${LONGEST_ID} characters at most.`),
    ]),
  );
}

const LISTED_ON: Partial<Record<string, string>> = {
  attack: 'zombieCards',
  fights: 'fightCards',
  loot: 'lootCards',
};

function pageFaults(pack: Pack): PackFault[] {
  return topics(pack).flatMap(({ id, title, text }) => {
    const { length } = word(text);
    return fault(
      length > PAGE_LENGTH,
      [LISTED_ON[id] ?? 'survivorCards'],
      `The rules page "${word(title)}" would have ${length} characters, and holds ${PAGE_LENGTH}. Use fewer kinds of card, or shorter names.`,
    );
  });
}

export function faults(components: Components): PackFault[] {
  const pack = packOf(components);
  return [
    ...deckFaults(pack),
    ...twinFaults(pack, components),
    ...gearFaults(pack),
    ...idFaults(pack),
    ...pageFaults(pack),
    ...scenarioFaults(pack),
  ];
}
