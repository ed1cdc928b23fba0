import { excerpt, message, Refusal } from '../../language/index.ts';
import type { PackLibrary } from '../../packs/index.ts';
import { variantAt, type Match } from '../model/match.ts';
import { hasOwnersPack, packIdOf, pin } from '../model/pinning.ts';
import { choose } from './choices.ts';
import type { Settable } from './settable.ts';

/** Choosing a pack pins it as its files are at that moment. */
export function packOption(match: Match, library: PackLibrary): Settable | undefined {
  const { game } = match;
  if (!game.pack) return undefined;
  const packs = library.packsFor(game);
  const value = { id: packIdOf(match), name: game.pack.name };
  const name = message('option-pack');
  return {
    option: {
      id: 'pack',
      name,
      summary: game.pack.summary,
      houseRule: false,
      lasting: false,
      unlisted: packs.every(({ builtIn }) => builtIn) && value.id === packs[0]?.id,
      choices: packs.map(({ id, name, summary }) => ({ id, name, summary })),
      value,
    },
    set(typed) {
      const named = library.owned().find(({ id }) => id === typed.trim().normalize().toLowerCase());
      if (named && !named.pack && !packs.some(({ id }) => id === named.id))
        throw new Refusal(message('pack-faulty', { typed: excerpt(typed) }));
      const { id, sealed } = choose(packs, typed, (values) =>
        message('unknown-value', { ...values, option: name }),
      );
      pin(match, id, sealed);
      match.variant = variantAt(match).id;
    },
  };
}

/** An owner's pack goes on into a rematch, with any changes since. A built-in one gives way to the newest edition. */
export function carryPack(match: Match, last: Match, library: PackLibrary): void {
  const id = packIdOf(last);
  const sealed =
    library.packsFor(match.game).find((pack) => pack.id === id)?.sealed ?? last.game.pack?.sealed;
  if (sealed && hasOwnersPack(last)) pin(match, id, sealed);
  match.variant = variantAt(match).id;
}
