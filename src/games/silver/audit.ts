import { shuffled, tally, type Audit, type Random } from '../../engine/index.ts';
import { contentOf, usedIn } from './content.ts';
import type { Event } from './events.ts';
import { EXITS, type Pack } from './pack/index.ts';
import { gearOf } from './rules/gear/backpack.ts';
import { unpackedFinds } from './rules/rounds/chat-pace.ts';
import { verdictOf } from './rules/rounds/victory.ts';
import { hasFever } from './rules/traits.ts';
import { figuresLeft } from './rules/zombies/placement.ts';
import type { State } from './state.ts';

/** Deals the cards of one deck afresh among these places. */
function mix(random: Random, places: readonly unknown[][]): void {
  const cards = shuffled(random, places.flat());
  for (const place of places) place.splice(0, place.length, ...cards.splice(0, place.length));
}

function itemCensus(pack: Pack, { position }: State): Record<string, number> {
  const { players, doors, stock } = position;
  const about = tally([
    ...players.flatMap(gearOf),
    ...unpackedFinds(position),
    ...doors.flatMap(({ barricades }) => Array<string>(barricades).fill(pack.barricade)),
  ]);
  return Object.fromEntries(pack.items.ids.map((item) => [item, (stock[item] ?? 0) + (about[item] ?? 0)]));
}

export function audit(pack: Pack): Audit<State, Event> {
  return {
    census(state) {
      const { position, piles, discards } = state;
      return {
        ...itemCensus(pack, state),
        'zombies beyond the supply': Math.max(0, -figuresLeft(pack, position)),
        ...tally([
          ...piles.infection.faceDown,
          ...state.hands.flat(),
          ...state.picked.flat(),
          ...discards.infection,
          ...[...piles.indoor.faceDown, ...discards.indoor].map((card) => `indoor ${card}`),
          ...[...piles.looting.faceDown, ...discards.looting].map((card) => `looting ${card}`),
          ...piles.events.faceDown,
          ...position.events,
          ...piles.noTime.faceDown,
          ...discards.noTime,
          ...[...piles.sites, piles.spareTokens].flatMap(({ faceDown }) => faceDown),
          ...position.sites.flatMap((token) => token ?? []),
          ...EXITS.flatMap((exit) => [...piles.exits[exit].faceDown, ...piles.spareExits[exit].faceDown]),
          ...EXITS.flatMap((exit) => position.exits[exit].card ?? []),
        ]),
      };
    },

    redeal(state, viewer, random) {
      const { position, piles } = state;
      if (position.ending) return;
      mix(random, [piles.indoor.faceDown]);
      mix(random, [piles.looting.faceDown]);
      mix(random, [piles.events.faceDown]);
      mix(random, [piles.noTime.faceDown]);
      mix(
        random,
        [...piles.sites, piles.spareTokens].map(({ faceDown }) => faceDown),
      );
      const knowsHeliport =
        viewer !== 'spectator' && position.picks[viewer] === pack.pilot && position.looked;
      for (const exit of EXITS) {
        const known = exit === 'heliport' && knowsHeliport;
        mix(random, [known ? [] : piles.exits[exit].faceDown, piles.spareExits[exit].faceDown]);
      }
      if (position.looked) state.look = piles.exits.heliport.faceDown.at(-1) ?? state.look;
      // With a fever the rules say what every card is.
      if (hasFever(pack, position)) return;
      const others = [state.hands, state.picked].flatMap((bySeat) =>
        bySeat.filter((_, seat) => seat !== viewer),
      );
      mix(random, [piles.infection.faceDown, ...others]);
    },

    content: (setup) => contentOf(pack, setup),
    used: (_, events) => usedIn(pack, events),

    facts({ position, hands, turned }) {
      const verdict = verdictOf(pack, position, hands);
      const side = verdict.winners.length > 0 ? verdict.side : 'nobody';
      const escapes = position.players.flatMap(({ escape }) => escape ?? []);
      const share = (exit: string): number => escapes.filter((escape) => escape.exit === exit).length;
      return {
        'someone escapes': escapes.length > 0,
        'a player turns zombie': turned.length > 0,
        'the living win': side === 'living',
        'the infected win': side === 'infected',
        'the zombie players win': side === 'zombies',
        'nobody wins': side === 'nobody',
        'the bombs fall': position.ending === 'bombed',
        'no exit is left': position.ending === 'no-exit',
        rounds: position.round + 1,
        escapees: escapes.length,
        ...Object.fromEntries(EXITS.map((exit) => [`escapees by the ${exit}`, share(exit)])),
      };
    },
  };
}
