import { z } from 'zod';
import { byId, icon, picture, words } from '../../../engine/index.ts';

export type SurvivorId = string;
export type ZombieId = string;
export type LootId = string;
export type CharacterId = string;

/** The highest figure that fits a token. */
const MAX_FIGURE = 12;

const figure = (min: number, max: number, meaning: string): z.ZodInt =>
  z.int().min(min).max(max).describe(meaning);

const copies = figure(0, 60, 'How many are in the deck. 0 leaves the card out.');

const face = {
  name: words(14).describe('What the card is called.'),
  copies: copies.default(1),
  icon: icon.describe('Its art: the name of an icon from game-icons.net.'),
  picture: picture.optional().describe('A picture to show in place of the icon.'),
};

const kind = <Kind extends string>(name: Kind, meaning: string): z.ZodLiteral<Kind> =>
  z.literal(name).describe(meaning);

const noise = figure(0, 9, 'The noise that playing it makes.').default(0);

const survivorCard = z.discriminatedUnion('kind', [
  z.strictObject({
    ...face,
    kind: kind('hiding', 'A hiding place.'),
    hide: figure(1, MAX_FIGURE, 'The lowest Seek that finds you.'),
    noise,
  }),
  z.strictObject({
    ...face,
    kind: kind('weapon', 'A weapon.'),
    flips: figure(1, 8, 'How many Fight cards you flip.'),
    noise,
  }),
  z.strictObject({
    ...face,
    kind: kind('scavenge', 'Draws loot.'),
    noise: figure(1, 9, 'The noise that it makes, which is also how many loot cards it draws.'),
  }),
  z.strictObject({ ...face, kind: kind('burden', 'Must be played, and only makes noise.'), noise }),
]);

const zombieCard = z.discriminatedUnion('kind', [
  z.strictObject({
    ...face,
    kind: kind('seek', 'Finds a hidden target.'),
    seek: figure(1, MAX_FIGURE, 'The best hiding place that it finds.'),
  }),
  z.strictObject({
    ...face,
    kind: kind('bite', 'Fights a target who is found.'),
    flips: figure(1, 8, 'How many Fight cards it flips.'),
  }),
  z.strictObject({ ...face, kind: kind('hunter', 'Adds the next loudest survivor to the targets.') }),
]);

const power = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: kind('quiet', 'Makes its holder quieter.'),
    noise: figure(1, 9, 'How much noise it takes off.'),
  }),
  z.strictObject({
    kind: kind('rescue', 'May be eaten after a lost fight. Only one card of a pack may have it.'),
    flips: figure(1, 4, 'How many more Fight cards it flips.'),
  }),
  z.strictObject({
    kind: kind('extraLoot', 'Finds more in a round when its holder scavenges.'),
    cards: figure(1, 4, 'How many more loot cards it draws.'),
  }),
  z.strictObject({
    kind: kind('bareHands', 'Helps in a fight with no weapon.'),
    flips: figure(2, 8, 'How many Fight cards its holder flips, in place of 1.'),
  }),
]);

const lootCard = z.strictObject({
  ...face,
  stars: figure(0, 9, 'What it scores. A card worth nothing is junk.'),
  power: power.optional().describe('What it does for its holder, which makes it gear.'),
});

const fightCard = z.strictObject({
  name: face.name,
  number: figure(1, MAX_FIGURE, 'The highest number wins a fight.'),
  copies: copies.default(1),
});

const LOOKS = ['peakedCap', 'whiteCap', 'beard', 'headphones', 'tallHat', 'spectacles'] as const;

const character = z.strictObject({
  name: words(24).describe('What they are called while alive.'),
  zombieName: words(24).describe('What they are called once bitten.'),
  look: z.enum(LOOKS).describe('Which of the drawn portraits is theirs.'),
});

export const cardLists = {
  survivorCards: byId(survivorCard, 80).describe('The survivor deck, in the order in which cards are shown.'),
  zombieCards: byId(zombieCard, 21).describe('The zombie deck.'),
  lootCards: byId(lootCard, 36).describe('The loot deck.'),
  fightCards: byId(fightCard, MAX_FIGURE).describe('The Fight deck.'),
  characters: byId(character, 12).describe('Whom players are dealt. Characters have no powers.'),
};

export type WrittenSurvivorCard = z.infer<typeof survivorCard>;
export type WrittenZombieCard = z.infer<typeof zombieCard>;
export type WrittenLootCard = z.infer<typeof lootCard>;
export type Power = z.infer<typeof power>;
export type FightCard = z.infer<typeof fightCard>;
export type Character = z.infer<typeof character>;
export type Look = Character['look'];
