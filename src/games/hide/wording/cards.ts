import { bestOf, word, type Message, type Synonym, type Text, type Value } from '../../../engine/index.ts';
import { message } from '../locales/index.ts';
import type { Gear, LootId, Pack, SurvivorId, ZombieId } from '../pack/index.ts';
import { ofKind } from '../rules/hand.ts';
import { gearOf, starsOf } from '../rules/loot.ts';
import { isZombie } from '../rules/seating.ts';
import type { Stance } from '../rules/stance.ts';
import type { Player } from '../state.ts';

export function characterName(pack: Pack, player: Player): Text {
  const { name, zombieName } = pack.characters.card(player.character);
  return isZombie(player) ? zombieName : name;
}

export function survivorName(pack: Pack, id: SurvivorId): Text {
  return pack.survivor.card(id).name;
}

/** "Cellar + Shop". */
export function cardsPlayed(pack: Pack, cards: readonly SurvivorId[], plus = ' + '): string {
  return cards.map((id) => word(survivorName(pack, id))).join(plus);
}

/** "Cellar (hide 6)". */
export function survivorLabel(pack: Pack, id: SurvivorId): Message {
  const { kind, value } = pack.survivor.card(id);
  return message('survivor-label', { card: survivorName(pack, id), kind, value });
}

export function survivorEffect(pack: Pack, id: SurvivorId): Message {
  const { kind, value } = pack.survivor.card(id);
  return message('survivor-effect', { kind, value });
}

/** The values of any message that includes `stance`. */
export function stanceValues({ hide, flips, loot, noise }: Stance): Omit<Stance, 'hiding' | 'weapon'> {
  return { hide, flips, loot, noise };
}

/** "Seek 5", "Bite 2" or "Hunter". */
export function zombieLabel(pack: Pack, id: ZombieId): Message {
  const { kind, value } = pack.zombie.card(id);
  return message('zombie-label', { kind, value });
}

export function zombieEffect(pack: Pack, id: ZombieId): Message {
  const { kind, value } = pack.zombie.card(id);
  return message('zombie-effect', { kind, value });
}

export function survivorSynonyms(pack: Pack): Synonym[] {
  return pack.survivor.ids.flatMap((arg) =>
    [survivorName(pack, arg), survivorLabel(pack, arg)].map((name) => ({ arg, name })),
  );
}

export function zombieSynonyms(pack: Pack): Synonym[] {
  return pack.zombie.ids.map((arg) => ({ arg, name: zombieLabel(pack, arg) }));
}

export function lootName(pack: Pack, id: LootId): Text {
  return pack.loot.card(id).name;
}

/** "Soap (2★)". */
export function lootLabel(pack: Pack, id: LootId): Message {
  return message('loot-label', { card: lootName(pack, id), stars: pack.loot.card(id).stars });
}

export function gearPower({ power, amount }: Gear): Message {
  return message('gear-power', { power, amount });
}

/** Commands mention it even where a pack has none. */
export function rescueName(pack: Pack): Text {
  return pack.rescue?.name ?? message('rescue-unnamed');
}

/** A likely pair to type: the hiding place and the scavenging that do most in the deck. */
export function examplePlay(pack: Pack): string {
  const worth = (id: SurvivorId): number => pack.survivor.card(id).value * pack.survivor.card(id).copies;
  return (['hiding', 'scavenge'] as const)
    .flatMap((kind) => bestOf(ofKind(pack, pack.survivor.ids, kind), worth) ?? [])
    .join(' ');
}

/** The commonest zombie card. */
export function exampleKeep(pack: Pack): string {
  return bestOf(pack.zombie.ids, (id) => pack.zombie.card(id).copies) ?? '';
}

/** The values of any message that includes `wealth`. */
export function wealthValues(
  pack: Pack,
  loot: readonly LootId[],
): { stars: number; pieces: number; gear: Value } {
  const gear = gearOf(pack, loot);
  return { stars: starsOf(pack, loot), pieces: gear.length, gear: { and: gear.map(({ name }) => name) } };
}

/** "Soap (2★) ×2, Rocks (junk)". */
export function withCopies<Id>(cards: readonly Id[], label: (id: Id) => Message): Value {
  return {
    commas: [...new Set(cards)].map((id) =>
      message('copies', { card: label(id), copies: cards.filter((card) => card === id).length }),
    ),
  };
}

/** "**5**, 2, 1": highest first, since only that one counts. */
export function flipList(flips: readonly number[]): Value {
  return {
    commas: flips
      .toSorted((a, b) => b - a)
      .map((number, index) => (index === 0 ? message('best-flip', { number }) : number)),
  };
}
