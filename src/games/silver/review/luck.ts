import { at, drawsFrom, type Gamble, type GambleKind, type PastMove } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Exit, ExitCard, Pack } from '../pack/index.ts';
import { attackChance } from '../rules/combat/attack.ts';
import { BITE_HITS } from '../rules/combat/wounds.ts';
import { livingPlayers, playerOf } from '../rules/figures.ts';
import { seenBy } from '../rules/rounds/chat-pace.ts';
import { isWeapon } from '../rules/traits.ts';
import type { State } from '../state.ts';

export const KINDS = {
  attack: { icon: 'fist', tally: (tally) => message('luck-attack', tally) },
  bite: { icon: 'fangs', tally: (tally) => message('luck-bite', tally) },
  loot: { icon: 'swap-bag', tally: (tally) => message('luck-loot', tally) },
  infection: { icon: 'biohazard', tally: (tally) => message('luck-infection', tally) },
  exit: { icon: 'exit-door', tally: (tally) => message('luck-exit', tally) },
} satisfies Record<string, GambleKind>;

type Gambles = Gamble<keyof typeof KINDS>[];
type Past = PastMove<State, Event>;

const DODGE = (BITE_HITS - 1) / 6;

/** A fight is one gamble however many dice it took, as it was one figure on its button. */
function rolls(pack: Pack, { before, move }: Past, event: Event): Gambles {
  if (event.kind === 'mauled')
    return event.rolls.map((roll) => ({
      seat: event.seat,
      kind: 'bite',
      chance: DODGE,
      won: roll < BITE_HITS,
    }));
  if (event.kind !== 'attacked') return [];
  const { seat, hit, weapon, target } = event;
  const position = seenBy(before.position, seat);
  const chance =
    move.verb === 'turn'
      ? 1 - DODGE
      : attackChance(pack, position, playerOf(position, seat), move.verb === 'fight');
  const bitten: Gambles =
    weapon === 'teeth' && target.kind === 'player'
      ? [{ seat: target.id, kind: 'bite', chance: 1 - chance, won: !hit }]
      : [];
  return [{ seat, kind: 'attack', chance, won: hit }, ...bitten];
}

function boxes(pack: Pack, { before: { piles, discards }, events }: Past): Gambles {
  const deck = piles.looting.faceDown.length > 0 ? piles.looting.faceDown : discards.looting;
  const draw = drawsFrom(deck, (card) => at(pack.looting, card).items.some((item) => isWeapon(pack, item)));
  return events
    .filter((event) => event.kind === 'looted')
    .slice(0, deck.length)
    .map(({ seat, card }) => ({ seat, kind: 'loot', ...draw(card) }));
}

/** Cards that a biter passes on are no draw. */
function infections({ before, events }: Past): Gambles {
  const draw = drawsFrom(before.piles.infection.faceDown, (card) => card === 'clean');
  return events.flatMap((event, index): Gambles => {
    const taken = events[index - 1];
    if (event.kind !== 'card-seen' || taken?.kind !== 'cards-taken' || taken.from !== null) return [];
    return event.cards.map((card) => ({ seat: taken.seat, kind: 'infection', ...draw(card) }));
  });
}

/** An exit's card is the luck of all the living, from the first time that anyone sees it. */
function exits(pack: Pack, { before, after }: Past, event: Event): Gambles {
  const turnedUp = (exit: Exit, card: ExitCard): Gambles => {
    const deck = pack.exitDecks[exit].cards;
    const odds = drawsFrom(deck, (other) => pack.exitCards.get(other).seats > 0)(card);
    return livingPlayers(before.position).map(({ seat }) => ({ seat, kind: 'exit', ...odds }));
  };
  if (event.kind === 'heliport-seen') return turnedUp('heliport', event.card);
  if (event.kind !== 'exit-revealed' || (event.exit === 'heliport' && after.position.looked)) return [];
  return turnedUp(event.exit, event.card);
}

export function gambles(pack: Pack, past: Past): Gambles {
  return [
    ...past.events.flatMap((event) => [...rolls(pack, past, event), ...exits(pack, past, event)]),
    ...boxes(pack, past),
    ...infections(past),
  ];
}
