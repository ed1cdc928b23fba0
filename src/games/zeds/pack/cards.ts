import { z } from 'zod';
import { at, byId, icon, id, picture, words, type Text, type Words } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import {
  effectOf,
  effectsSchema,
  everyEffect,
  FATE_WHERES,
  optionsSchema,
  placedEffects,
  placedOptions,
  type Effect,
  type OptionId,
  type Placed,
  type WrittenOptions,
} from './effects.ts';
import type { Pack } from './index.ts';
import { lookUp } from './lookup.ts';
import type { Road, SpaceId } from './map.ts';

export const PHASES = ['refugees', 'outbreak', 'supplies', 'zeds', 'actions'] as const;
export type Phase = (typeof PHASES)[number];

/** The moments in the middle of a turn at which a held card can step in. Each card undoes its own moment. */
const RESCUES = ['lost-fight', 'outbreak', 'breach', 'fatal-hit'] as const;
export type Rescue = (typeof RESCUES)[number];

/** The piles from which the stacks of the Event deck are dealt. */
export const SORTS = ['ordinary', 'brains', 'special'] as const;

/** Printed procedures that are played as cards are. */
export const PROCEDURES = ['outbreak', 'component', 'vips'] as const;

const face = {
  name: words(36).describe('Its title'),
  story: words(120).describe('A line of flavour'),
  icon: icon.describe('Its art'),
  picture: picture.optional().describe('A picture in place of the icon'),
};

const event = z.strictObject({
  ...face,
  sort: z
    .enum([...SORTS, 'guard'])
    .default('ordinary')
    .describe('The pile that it is dealt from. One card is the `guard`'),
  mood: z.enum(['kind', 'mixed', 'cruel']).default('mixed').describe('Its colour'),
  refugees: z.int().min(0).max(4).default(0).describe('How many groups of Refugees move'),
  outbreak: z
    .union([z.int().min(1).max(20), z.enum(['never'])])
    .default('never')
    .describe('The Infection that sets off an Outbreak'),
  eat: z
    .union([z.int().min(1).max(8), z.enum(['always', 'never'])])
    .default('never')
    .describe('How many full-strength Civilians it takes to eat a Supply'),
  moves: z
    .array(id)
    .max(8)
    .default([])
    .describe('The roads whose Zeds advance. Name one twice for two steps'),
  arrivals: z.array(id).max(4).default([]).describe('The roads that then get new Zeds at their Start'),
  actions: z.int().min(0).max(6).describe('How many Actions the players get'),
  when: z.enum(PHASES).default('actions').describe('The phase just before which its effects happen'),
  effects: effectsSchema.describe('Its own rule'),
});

const fate = z.strictObject({
  ...face,
  where: id.describe(`The road that it names, or one of: ${FATE_WHERES.join(', ')}`),
  timing: z
    .enum(['now', 'actions', ...RESCUES])
    .default('now')
    .describe('`now` is played as it is drawn. Any other is held for its moment'),
  effects: effectsSchema.describe('Its own rule'),
});

const dealt = z.int().min(0).max(40).default(0);

export const cardShape = {
  stacks: z
    .array(
      z.strictObject({
        ordinary: dealt.describe('Ordinary Events'),
        brains: dealt.describe('Brains! cards'),
        special: dealt.describe('Special Events'),
      }),
    )
    .min(1)
    .max(6)
    .describe('The Event deck, top stack first. The National Guard is shuffled into the last'),
  events: byId(event, 80).describe('The Event cards'),
  fate: byId(fate, 40).describe('The Fate cards'),
  vips: optionsSchema.describe('What the VIP Survivors offer on reaching the camp'),
};

export type WrittenCards = z.infer<z.ZodObject<typeof cardShape>>;

interface Playable {
  readonly id: string;
  readonly name: Text;
  readonly effects: readonly Effect[];
}

export interface EventCard extends Playable, Omit<z.infer<typeof event>, keyof Playable | 'moves'> {
  readonly number: number;
  readonly moves: readonly Road[];
  readonly movesTwice: readonly Road[];
}

export interface FateCard extends Playable, Omit<z.infer<typeof fate>, keyof Playable> {}

export interface Cards {
  readonly events: ReadonlyMap<string, EventCard>;
  readonly fates: ReadonlyMap<string, FateCard>;
  /** Both decks, and the procedures. */
  readonly cards: ReadonlyMap<string, Playable>;
  /** The Events that ask whether a space is held. */
  readonly askingAbout: ReadonlyMap<SpaceId, readonly string[]>;
  readonly optionNames: ReadonlyMap<OptionId, Words>;
}

/** Every effect that the pack writes down, however deep. */
export function writtenEffects({ events, fate: fates, vips }: WrittenCards): Placed[] {
  return [
    ...Object.entries(events).flatMap(([key, card]) =>
      placedEffects(card.effects, ['events', key, 'effects'], false),
    ),
    ...Object.entries(fates).flatMap(([key, card]) =>
      placedEffects(card.effects, ['fate', key, 'effects'], card.timing === 'now'),
    ),
    ...placedOptions(vips, ['vips'], false),
  ];
}

/** Every set of options that the pack writes down. */
export function writtenChoices(written: WrittenCards): { options: WrittenOptions; path: Placed['path'] }[] {
  return [
    ...writtenEffects(written).flatMap(({ effect, path }) =>
      effect.kind === 'choose' ? [{ options: effect.options, path: [...path, 'options'] }] : [],
    ),
    { options: written.vips, path: ['vips'] },
  ];
}

function procedures(vips: WrittenOptions): Playable[] {
  const byFate = (effect: Effect): Effect => ({
    kind: 'on',
    where: 'fate',
    branches: [{ effects: [effect] }],
  });
  const effects = {
    outbreak: byFate({ kind: 'road', act: { kind: 'rise', at: 'outbreak' } }),
    component: byFate({ kind: 'road', act: { kind: 'component' } }),
    vips: effectOf({ kind: 'choose', options: vips }),
  };
  return PROCEDURES.map((key) => ({ id: key, name: message(`card-${key}`), effects: [effects[key]] }));
}

function indexed<Card extends Playable>(cards: readonly Card[]): Map<string, Card> {
  return new Map(cards.map((card) => [card.id, card]));
}

function askingAbout(events: readonly Playable[]): Map<SpaceId, string[]> {
  const asking = new Map<SpaceId, string[]>();
  for (const card of events)
    for (const effect of everyEffect(card.effects))
      if (effect.kind === 'holding') asking.set(effect.at, [...(asking.get(effect.at) ?? []), card.id]);
  return asking;
}

export function printCards(written: WrittenCards): Cards {
  const events = Object.entries(written.events).map(([key, card], index) => ({
    ...card,
    id: key,
    number: index + 1,
    moves: [...new Set(card.moves)],
    movesTwice: card.moves.filter((road, place) => card.moves.indexOf(road) !== place),
    effects: card.effects.map(effectOf),
  }));
  const fates = Object.entries(written.fate).map(([key, card]) => ({
    ...card,
    id: key,
    effects: card.effects.map(effectOf),
  }));
  const options = writtenChoices(written).flatMap((choice) => Object.entries(choice.options));
  return {
    events: indexed(events),
    fates: indexed(fates),
    cards: indexed([...events, ...fates, ...procedures(written.vips)]),
    askingAbout: askingAbout(events),
    optionNames: new Map(options.map(([key, { name }]) => [key, name])),
  };
}

export function eventCard(pack: Pack, card: string): EventCard {
  return lookUp(pack.events, card);
}

export function fateCard(pack: Pack, card: string): FateCard {
  return lookUp(pack.fates, card);
}

export function anyCard(pack: Pack, card: string): Playable {
  return lookUp(pack.cards, card);
}

/** One effect of a card. `path` is its index, then a branch and an index for each level of nesting. */
export interface EffectPlace {
  readonly card: string;
  readonly path: readonly number[];
}

export function branchOf(effect: Effect, branch: number): readonly Effect[] {
  return 'branches' in effect ? at(effect.branches, branch).effects : [];
}

export function effectAt(pack: Pack, { card, path }: EffectPlace): Effect {
  let effect = at(anyCard(pack, card).effects, at(path, 0));
  for (let depth = 1; depth < path.length; depth += 2) {
    effect = at(branchOf(effect, at(path, depth)), at(path, depth + 1));
  }
  return effect;
}
