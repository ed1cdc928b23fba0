import { z } from 'zod';
import { pileSchema, type Pile } from '../../engine/index.ts';
import type { Pack } from './pack/index.ts';

const count = z.int().nonnegative();
const seat = count.max(5);
/** `stateSchema` checks each against the pack. */
const [survivorCard, zombieCard, lootCard] = [z.string(), z.string(), z.string()];
const flips = z.array(z.int().min(1));

const player = z.object({
  character: z.string(),
  /** The round in which they joined the horde; 0 if a scenario starts them there. */
  bittenIn: count.nullable(),
  /** How far they are with this round's cards. */
  stage: z.enum(['waiting', 'choosing', 'done']),
  /** They have this round's cards, though their turn is still to come. */
  drewAhead: z.literal(true).optional(),
  /** Taken back into hand after last round, so everyone has seen them. */
  kept: z.array(survivorCard),
  played: z.array(survivorCard),
  loot: z.array(lootCard),
});

const fight = z.object({ weapon: survivorCard.nullable(), zombie: flips, survivor: flips, bar: flips });

/** What the attack did to one target. Someone `cornered` has lost the fight and may yet eat their rescue. */
const strike = z.object({
  seat,
  hiding: survivorCard.nullable(),
  fight: fight.nullable(),
  verdict: z.enum(['hidden', 'found', 'survived', 'cornered', 'bitten']),
});

const attack = z.object({
  round: count,
  /** `by` is the zombie player who laid the card, or null for the horde's own. */
  cards: z.array(z.object({ card: zombieCard, by: seat.nullable() })),
  targets: z.array(seat),
  strikes: z.array(strike),
});

/** All that lies face up. */
const position = z.object({
  /** Everyone chooses at once, as they do at both the chat pace and the quick. */
  quick: z.boolean(),
  lastBittenLose: z.boolean(),
  /** At chat pace nobody is asked whether to eat. */
  eatsUnasked: z.literal(true).optional(),
  /** Both are left out of an ordinary game. */
  scenario: z.string().optional(),
  lastRound: count.optional(),
  over: z.boolean(),
  round: count,
  /** How many zombie cards are played this round, and how many that leaves in the deck. */
  threat: count,
  cardsLeft: count,
  first: seat,
  target: seat,
  players: z.array(player),
  /** The attack under way, or else the latest. */
  attack: attack.nullable(),
  /** The zombie cards that never came out, turned up when the game ends. */
  unplayed: z.array(zombieCard),
});

/** What only one seat knows. */
const secrets = z.object({
  drawn: z.array(survivorCard),
  /** The cards chosen or committed, and not yet shown. They are still counted in the hand. */
  chosen: z.array(survivorCard),
  /** A zombie player's two cards, and then the one that is to go under the deck. */
  dealt: z.array(zombieCard),
  laid: z.array(zombieCard),
});

const state = z.object({
  position,
  secrets: z.array(secrets),
  survivorDeck: pileSchema(survivorCard),
  survivorDiscards: pileSchema(survivorCard),
  zombieDeck: pileSchema(zombieCard),
  horde: pileSchema(zombieCard),
  boxed: pileSchema(zombieCard),
  zombieDiscards: z.array(zombieCard),
  lootDeck: pileSchema(lootCard),
  lootDiscards: z.array(lootCard),
});

type Named = readonly [known: { readonly has: (id: string) => boolean }, ids: readonly string[]];

/** Every id in a state, with the list that it must come from. */
function namedIn(pack: Pack, state: State): Named[] {
  const { players, attack, unplayed, scenario } = state.position;
  const used = attack?.strikes.flatMap(({ hiding, fight }) => [hiding ?? [], fight?.weapon ?? []].flat());
  return [
    [new Set(Object.keys(pack.scenarios)), scenario === undefined ? [] : [scenario]],
    [pack.characters, players.map(({ character }) => character)],
    [pack.survivor, players.flatMap(({ kept, played }) => [...kept, ...played])],
    [pack.survivor, state.secrets.flatMap(({ drawn, chosen }) => [...drawn, ...chosen])],
    [pack.survivor, used ?? []],
    [pack.zombie, state.secrets.flatMap(({ dealt, laid }) => [...dealt, ...laid])],
    [pack.zombie, [...unplayed, ...state.zombieDiscards, ...(attack?.cards.map(({ card }) => card) ?? [])]],
    [pack.loot, [...state.lootDiscards, ...players.flatMap(({ loot }) => loot)]],
  ];
}

export function stateSchema(pack: Pack): z.ZodType<State> {
  const pile = ({ ids }: { ids: readonly string[] }): z.ZodType<Pile<string>> => pileSchema(z.enum(ids));
  return state
    .extend({
      survivorDeck: pile(pack.survivor),
      survivorDiscards: pile(pack.survivor),
      zombieDeck: pile(pack.zombie),
      horde: pile(pack.zombie),
      boxed: pile(pack.zombie),
      lootDeck: pile(pack.loot),
    })
    .superRefine((parsed, context) => {
      for (const [known, ids] of namedIn(pack, parsed))
        for (const id of ids) if (!known.has(id)) context.addIssue(`The pack has no "${id}"`);
    });
}

export type State = z.infer<typeof state>;
export type Position = z.infer<typeof position>;
export type Player = z.infer<typeof player>;
export type Secrets = z.infer<typeof secrets>;
export type Attack = z.infer<typeof attack>;
export type Strike = z.infer<typeof strike>;
export type Fight = z.infer<typeof fight>;
