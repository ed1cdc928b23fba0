import { ENGLISH, inLanguage, translationsOf, word, type Message, type Words } from '../../language/index.ts';
import { seedFrom } from '../dice.ts';
import type { Game } from '../game.ts';
import { words } from '../pack/fields.ts';
import type { SealedPack } from '../pack/ruleset.ts';
import { gameFrom, seal, unseal } from '../pack/sealing.ts';
import { secureRandom } from '../random.ts';
import { setupFor } from '../setup.ts';
import { BEST } from '../strategies.ts';
import { CHALLENGE, type Challenge } from './challenge.ts';
import type { Deal } from './trials.ts';

export interface Draft extends Deal {
  readonly pack: SealedPack;
}

export function challengeOf(game: Game): Challenge | undefined {
  return game.pack?.ruleset.challenge;
}

export function requireChallenge(game: Game): Challenge {
  const challenge = challengeOf(game);
  if (!challenge) throw new Error(`${game.id} has no challenge`);
  return challenge;
}

/** `game` is made from a pack that has been given the scenario. */
export function dealOf(game: Game, seed: string): Deal {
  const { players, options, level, delegates } = requireChallenge(game);
  return {
    game,
    setup: setupFor(game, CHALLENGE, players, options),
    seed,
    rivals: level ?? BEST,
    standingOrders: delegates ? game.standingOrders.map(({ id }) => id) : [],
  };
}

/** A pack holds words and not messages. A translation that a pack could not hold is left out. */
function packWords(text: Message, longest: number): Words {
  return inLanguage(ENGLISH, () => {
    const fitting = Object.entries(translationsOf([text]).get(text) ?? {}).filter(
      ([, en]) => words(longest).safeParse({ en }).success,
    );
    return { ...Object.fromEntries(fitting), en: word(text) };
  });
}

/** The set-up and the deal have a seed each, so that what a player sees of the one is no clue to the other. */
export function drafter(base: Game, secret: string): (number: number, hardness: number) => Draft {
  if (!base.pack) throw new Error(`${base.id} takes no packs`);
  const challenge = requireChallenge(base);
  const { ruleset, sealed } = base.pack;
  const content = unseal(ruleset, sealed);
  const heading = {
    name: packWords(challenge.name, 40),
    summary: packWords(challenge.summary, 100),
    players: { min: challenge.players, max: challenge.players },
  };
  return (number, hardness) => {
    const random = secureRandom(seedFrom(secret, `set-up ${number}`));
    const components = ruleset.schema.parse(
      challenge.draft(content.components, { heading, hardness, random }),
    );
    const [fault] = ruleset.faults(components);
    if (fault)
      throw new Error(`A challenge of ${base.id} is faulty at ${fault.path.join('.')}: ${fault.message}`);
    const pack = seal({ ...content, components }, sealed.pictures);
    return { ...dealOf(gameFrom(ruleset, pack), seedFrom(secret, `deal ${number}`)), pack };
  };
}
