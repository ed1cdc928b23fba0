import { at, sumOf, type Text } from '../../../engine/index.ts';
import type { Grid } from '../../../grid/index.ts';
import { readCity, type City } from './city.ts';
import { byExit, type Exit } from './exits.ts';
import { deckOf, listing, type Listed, type Listing } from './listing.ts';
import type { Components } from './schema/index.ts';

// Positions, events and moves hold components by id.
export type CharacterId = string;
export type MissionId = string;
export type SpecialId = string;
export type EventId = string;
export type ExitCard = string;
export type Token = string;
export type Item = string;
export type Weapon = string;

type Entry<Key extends keyof Components> = Components[Key] extends Record<string, infer One> ? One : never;

export type Character = Listed<Entry<'characters'>>;
export type Skill = NonNullable<Character['skill']>;
export type Special = Listed<Entry<'specials'>>;
export type IndoorCard = Entry<'indoor'>;
export type LootingCard = Entry<'looting'>;
export type EventEffect = Entry<'events'>['effect'];
export type Track = Components['tracks']['full'];
export type Scenario = Entry<'scenarios'>;
export type Use = Entry<'items'>['use'];
/** A scenario is played as the mission that it builds on. */
export type Mission = Entry<'missions'> & { readonly scenario?: Scenario };

export interface Profile {
  /** The least roll of a d8 that hits. */
  readonly hit: number;
  readonly range: number;
  /** A roll this low or lower spends an ammo token. 0 for a weapon that needs none. */
  readonly dry: number;
}

/** The components, with all that is worked out from them once. */
export interface Pack extends Pick<Components, 'infection' | 'noTime' | 'zombieFigures' | 'tracks'> {
  readonly hash: string;
  /** Only where `city` was built for one game: the text that its positions hold. */
  readonly map?: string;
  readonly city: City;
  readonly grid: Grid;
  readonly characters: Listing<Entry<'characters'>>;
  readonly items: Listing<Entry<'items'>>;
  /** The weapons, and last of all fists. */
  readonly profiles: Listing<Profile>;
  readonly missions: Listing<Mission>;
  readonly specials: Listing<Entry<'specials'>>;
  readonly events: Listing<Entry<'events'>>;
  readonly tokens: Listing<Entry<'tokens'>>;
  readonly tokenDeck: readonly Token[];
  /** `seats` is 0 for a card that offers no way out, and unlimited for the bridge. */
  readonly exitCards: Listing<{ name: Text; seats: number }>;
  readonly exitDecks: Readonly<Record<Exit, { readonly cards: readonly ExitCard[]; readonly dealt: number }>>;
  /** By how many players are alive, from one. */
  readonly guards: Readonly<Record<Exit, readonly number[]>>;
  /** A position holds a card of these two decks as its place in the list. */
  readonly indoor: readonly Listed<IndoorCard>[];
  readonly looting: readonly Listed<LootingCard>[];
  /** The one character who flies, and the one item of each use but weapons. */
  readonly pilot: CharacterId;
  readonly medkit: Item;
  readonly barricade: Item;
  readonly ammo: Item;
  /** The health that a medkit restores. */
  readonly healing: number;
}

function missionsOf({ missions, scenarios }: Components): Listing<Mission> {
  const printed = listing(missions);
  const staged = Object.entries(scenarios).map(([id, scenario]): [string, Mission] => {
    const { name, summary, players, start } = scenario;
    const base = printed.get(start?.mission ?? at(printed.ids, 0));
    return [id, { ...base, name, summary, players, faceUp: { ...base.faceUp, ...start?.faceUp }, scenario }];
  });
  return listing<Mission>({ ...missions, ...Object.fromEntries(staged) });
}

function exitCardsOf({ heliport, pier, bridge }: Components['exits']): Pack['exitCards'] {
  const spans = Object.entries(bridge.cards).map(
    ([id, { name, standing }]) => [id, { name, seats: standing ? Infinity : 0 }] as const,
  );
  return listing({ ...heliport.cards, ...pier.cards, ...Object.fromEntries(spans) });
}

/** The components must have no faults. */
export function packOf(components: Components, hash: string): Pack {
  const { infection, noTime, zombieFigures, tracks, exits, tokens, fists } = components;
  const [characters, items] = [listing(components.characters), listing(components.items)];
  const itemFor = (kind: Use['kind']): Item =>
    at(
      items.all.filter(({ use }) => use.kind === kind),
      0,
    ).id;
  const weapons = items.all.flatMap(({ id, use }) =>
    use.kind === 'weapon' ? [[id, { hit: use.hit, range: use.range, dry: use.dry }] as const] : [],
  );
  const city = readCity(components);
  return {
    hash,
    infection,
    noTime,
    zombieFigures,
    tracks,
    city,
    grid: city.grid,
    characters,
    items,
    profiles: listing({ ...Object.fromEntries(weapons), fists: { ...fists, range: 1, dry: 0 } }),
    missions: missionsOf(components),
    specials: listing(components.specials),
    events: listing(components.events),
    tokens: listing(tokens),
    tokenDeck: deckOf(tokens),
    exitCards: exitCardsOf(exits),
    exitDecks: byExit((exit) => ({ cards: deckOf(exits[exit].cards), dealt: exits[exit].dealt })),
    guards: byExit((exit) => exits[exit].guards),
    indoor: listing(components.indoor).all,
    looting: listing(components.looting).all,
    pilot: at(
      characters.all.filter(({ skill }) => skill?.kind === 'fly'),
      0,
    ).id,
    medkit: itemFor('heal'),
    barricade: itemFor('block'),
    ammo: itemFor('reload'),
    healing: sumOf(items.all, ({ use }) => (use.kind === 'heal' ? use.health : 0)),
  };
}
