import { z } from 'zod';
import { pileOf, pileSchema } from '../../engine/index.ts';
import { savedPack } from './maps/built-city.ts';
import { EXITS, type Pack } from './pack/index.ts';
import type { Listing } from './pack/listing.ts';
import { gearOf } from './rules/gear/backpack.ts';
import { questionsOf, unpackedFinds } from './rules/rounds/chat-pace.ts';
import type { Position, State } from './state.ts';

function idsFit(pack: Pack, position: Position): boolean {
  const { mission, picks, players, sites, exits, stock, events } = position;
  const wares = questionsOf(position).flatMap((question) =>
    question.kind === 'trade' ? [...question.gives, ...question.asks] : [],
  );
  const items = [
    ...players.flatMap(gearOf),
    ...Object.keys(stock),
    ...unpackedFinds(position),
    ...wares.filter((ware) => ware !== 'special'),
  ];
  return (
    areAll(pack.missions, [mission]) &&
    areAll(pack.characters, [...picks, ...players.map(({ character }) => character)]) &&
    areAll(pack.items, items) &&
    pack.items.ids.every((item) => item in stock) &&
    areAll(pack.tokens, sites) &&
    areAll(pack.events, events) &&
    areAll(
      pack.exitCards,
      EXITS.map((exit) => exits[exit].card),
    )
  );
}

function areAll({ ids }: Pick<Listing<unknown>, 'ids'>, held: readonly (string | null)[]): boolean {
  return held.every((one) => one === null || ids.includes(one));
}

function mapFits(pack: Pack, { players, zombies, buildings, doors, sites }: Position): boolean {
  const { city } = pack;
  const cells = [
    ...players.flatMap(({ cell, trail }) => [cell, ...trail]),
    ...zombies.flatMap(({ cell, from }) => [cell, from ?? cell]),
  ];
  return (
    cells.every(city.grid.isCell) &&
    buildings.length === city.buildings.length &&
    doors.length === city.doors.length &&
    sites.length === city.sites.length
  );
}

function holdOnly(piles: readonly unknown[], cards: readonly (string | number)[]): boolean {
  const card = z.unknown().refine((held) => cards.some((known) => known === held));
  return z.array(pileSchema(card)).safeParse(piles).success;
}

function pilesFit(pack: Pack, { piles, discards, look, agenda }: State): boolean {
  const exits = EXITS.flatMap((exit) => [piles.exits[exit], piles.spareExits[exit]]);
  return (
    areAll(pack.exitCards, [look]) &&
    holdOnly(exits, pack.exitCards.ids) &&
    holdOnly([piles.events], pack.events.ids) &&
    holdOnly([...piles.sites, piles.spareTokens], pack.tokens.ids) &&
    (['indoor', 'looting'] as const).every((deck) =>
      holdOnly([piles[deck], pileOf(discards[deck])], [...pack[deck].keys()]),
    ) &&
    agenda.every((task) => task.kind !== 'place' || task.ranks.flat().every(pack.grid.isCell))
  );
}

/** Whether every id and cell in it is the pack's. */
export function fitsPack(drawn: Pack, state: State): boolean {
  const pack = savedPack(drawn, state.position.map);
  if (!pack) return false;
  return idsFit(pack, state.position) && mapFits(pack, state.position) && pilesFit(pack, state);
}
