import { at, drawsFrom, sumOf, type Gamble, type GambleKind, type PastMove } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { LootId, Pack } from '../pack/index.ts';
import { powerOf, starsOf } from '../rules/loot.ts';
import { targetsOf } from '../rules/noise.ts';
import { bittenChance, loseChance } from '../rules/odds.ts';
import { zombiesOf } from '../rules/seating.ts';
import { stanceOf } from '../rules/stance.ts';
import type { Position, State } from '../state.ts';

export const KINDS = {
  attack: { icon: 'fangs', tally: (tally) => message('luck-attack', tally) },
  fight: { icon: 'fist', tally: (tally) => message('luck-fight', tally) },
  loot: { icon: 'round-star', tally: (tally) => message('luck-loot', tally) },
} satisfies Record<string, GambleKind>;

type Gambles = Gamble<keyof typeof KINDS>[];

/** The table as the zombies found it, with everyone's cards down. */
function underAttack({ before: { position }, events }: PastMove<State, Event>): Position {
  const played = events.filter((event) => event.kind === 'played');
  const players = position.players.map((player, seat) => ({
    ...player,
    played: played.find((event) => event.seat === seat)?.cards ?? player.played,
  }));
  return { ...position, players };
}

/**
 * The risk on a survivor's button, less what later and louder players took off it. A zombie player's card is a
 * choice and no luck, so once there is one, only the fights count.
 */
function attacks(pack: Pack, past: PastMove<State, Event>): Gambles {
  const { attack, over, round } = past.after.position;
  if (!attack || (!over && round === past.before.position.round)) return [];
  const position = underAttack(past);
  return targetsOf(pack, position, Infinity).flatMap((seat, hunters): Gambles => {
    const { played, loot } = at(position.players, seat);
    const stance = stanceOf(pack, played, loot);
    const { fight, verdict } = attack.strikes.find((strike) => strike.seat === seat) ?? {};
    // A rescue that an earlier move ate is no longer among their loot.
    const flips = stance.flips + Math.max(powerOf(pack, loot, 'rescue'), fight?.bar.length ?? 0);
    const won = verdict !== 'bitten';
    if (zombiesOf(position).length > 0)
      return fight
        ? [{ seat, kind: 'fight', chance: 1 - loseChance(pack, fight.zombie.length, flips), won }]
        : [];
    const risk = bittenChance(pack, { hide: stance.hide, flips, unknown: position.threat, hunters });
    return [{ seat, kind: 'attack', chance: 1 - risk, won }];
  });
}

function finds(pack: Pack, { before, events }: PastMove<State, Event>): Gambles {
  const { copies } = pack.loot;
  const usual = sumOf(copies, (card) => starsOf(pack, [card])) / copies.length;
  const draw = drawsFrom<LootId>(before.lootDeck.faceDown, (card) => starsOf(pack, [card]) > usual);
  return events
    .filter((event) => event.kind === 'looted')
    .flatMap(({ seat, cards }) => cards.map((card) => ({ seat, kind: 'loot' as const, ...draw(card) })));
}

export function gambles(pack: Pack, past: PastMove<State, Event>): Gambles {
  return [...attacks(pack, past), ...finds(pack, past)];
}
