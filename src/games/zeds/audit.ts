import { shuffled, tally, type Audit } from '../../engine/index.ts';
import type { Event } from './events.ts';
import { possibleEvents } from './forecast/unseen.ts';
import type { Pack } from './pack/index.ts';
import { RESEARCH } from './pack/tables.ts';
import { spellOf } from './rules/command.ts';
import { scoreOf } from './rules/ending.ts';
import { hasAntidote, idsOf, isZed } from './rules/pieces.ts';
import type { State } from './state.ts';
import { contentOf, usedIn } from './uses.ts';

/** A card that was left out of the deal is in the box, and counts as one like any other. */
function eventsIn(pack: Pack, { position, eventDeck }: State): string[] {
  const dealt = [...eventDeck.faceDown, ...position.events, ...position.undrawn];
  const boxed = [...pack.events.keys()].filter((id) => !dealt.includes(id));
  return [...[...dealt, ...boxed].map((id) => `event ${id}`), ...dealt.map(() => 'events dealt')];
}

export function audit(pack: Pack): Audit<State, Event> {
  return {
    census: ({ position, eventDeck, fateDeck }) =>
      tally([
        ...eventsIn(pack, { position, eventDeck, fateDeck }),
        ...[...fateDeck.faceDown, ...position.held, ...position.drawn, ...position.fateDiscards].map(
          (id) => `fate ${id}`,
        ),
        ...idsOf(position.units),
        ...position.reserve,
        ...position.fallen,
        ...idsOf(position.foes.filter(isZed)),
        ...position.cup,
        // The VIPs, like the Raiders, come from outside the game and may never appear.
        ...[...idsOf(position.folk), ...position.camp, ...position.gone].filter((id) => id !== 'vips'),
      ]),
    redeal({ position, eventDeck, fateDeck }, _, random) {
      if (position.result) return;
      eventDeck.faceDown = possibleEvents(pack, position, random).reverse();
      fateDeck.faceDown = shuffled(random, fateDeck.faceDown);
    },
    content: () => contentOf(pack),
    used: ({ position }, events) => usedIn(pack, position, events),
    facts: ({ position }) => ({
      'super weapon': position.bestResearch >= RESEARCH.superWeapon,
      antidote: hasAntidote(position),
      'changes of command': Math.floor(position.handovers / spellOf(position.pace)),
      'zeds destroyed': position.kills,
      'heroes killed': position.fallen.length,
      ...(position.result === 'lost'
        ? { 'turn of defeat': position.events.length, 'score in defeat': scoreOf(pack, position) }
        : { 'score in victory': scoreOf(pack, position) }),
    }),
  };
}
