import { tally, type PackFault } from '../../../engine/index.ts';
import type { Deck } from './deck.ts';
import type { Pack } from './index.ts';
import { STANDARD, type Scenario, type Start } from './schema.ts';

/** `path` is from the scenario's `start`. */
type Mention = readonly [path: PackFault['path'], id: string];

const listed = (path: PackFault['path'], ids: readonly string[]): Mention[] =>
  ids.map((id, index) => [[...path, index], id]);

/** Each mention of a card takes one of its copies. */
function supplyFaults(key: string, deck: Deck<unknown>, mentions: readonly Mention[]): PackFault[] {
  const copies = new Map(Object.entries(tally(deck.copies)));
  return mentions.flatMap(([path, id], index) => {
    const [held = 0, taken] = [
      copies.get(id),
      mentions.slice(0, index).filter(([, one]) => one === id).length,
    ];
    if (held === 0) return [{ path, message: `There is no "${id}" in ${key}.` }];
    return taken === held
      ? [{ path, message: `The start uses more of "${id}" than the ${held} in ${key}.` }]
      : [];
  });
}

function cardFaults(pack: Pack, start: Start): PackFault[] {
  const held = (field: 'hand' | 'loot'): Mention[] =>
    start.seats.flatMap((seat, index) => listed(['seats', index, field], seat[field]));
  const stacked = (field: 'survivorDeck' | 'zombieDeck' | 'lootDeck'): Mention[] =>
    listed([field], start[field]);
  const characters = start.seats.flatMap(({ character }, index): Mention[] =>
    character === undefined ? [] : [[['seats', index, 'character'], character]],
  );
  return [
    ...supplyFaults('survivorCards', pack.survivor, [...held('hand'), ...stacked('survivorDeck')]),
    ...supplyFaults('lootCards', pack.loot, [...held('loot'), ...stacked('lootDeck')]),
    ...supplyFaults('zombieCards', pack.zombie, stacked('zombieDeck')),
    ...supplyFaults('characters', pack.characters, characters),
  ];
}

function seatFaults({ seats, first }: Start, fewest: number): PackFault[] {
  const found: PackFault[] = [];
  if (seats.length > fewest)
    found.push({
      path: ['seats'],
      message: `This sets ${seats.length} seats, but only ${fewest} may be playing.`,
    });
  if (seats.filter(({ zombie }) => zombie).length >= fewest)
    found.push({ path: ['seats'], message: 'Someone must start as a survivor.' });
  if (first !== undefined && (first > fewest || seats[first - 1]?.zombie))
    found.push({ path: ['first'], message: `Seat ${first} must be a survivor in every game.` });
  seats.forEach(({ zombie, hand, loot }, index) => {
    if (zombie && hand.length + loot.length > 0)
      found.push({ path: ['seats', index], message: 'A zombie has no hand and no loot.' });
  });
  return found;
}

function startFaults(pack: Pack, start: Start, { players }: Scenario): PackFault[] {
  const found = [...cardFaults(pack, start), ...seatFaults(start, players.min)];
  const [size, whole] = [start.zombieDeckSize, pack.zombie.copies.length];
  if (size !== undefined && size > whole)
    found.push({ path: ['zombieDeckSize'], message: `There are only ${whole} zombie cards.` });
  if (size !== undefined && start.zombieDeck.length > size)
    found.push({ path: ['zombieDeck'], message: `This is longer than the deck, which has ${size} cards.` });
  return found;
}

export function scenarioFaults(pack: Pack): PackFault[] {
  return Object.entries(pack.scenarios).flatMap(([id, scenario]) => {
    const found = (scenario.start ? startFaults(pack, scenario.start, scenario) : []).map(
      ({ path, message }): PackFault => ({ path: ['start', ...path], message }),
    );
    if (id === STANDARD)
      found.push({ path: [], message: `"${id}" is the ordinary game. Choose another id.` });
    if (scenario.players.max > pack.maxPlayers)
      found.push({ path: ['players', 'max'], message: `The pack's maxPlayers is ${pack.maxPlayers}.` });
    return found.map(({ path, message }) => ({ path: ['scenarios', id, ...path], message }));
  });
}
