import { at, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack, SurvivorId } from '../pack/index.ts';
import { LATER } from '../pack/schema.ts';
import type { State } from '../state.ts';
import { ownOf, seated, type Own, type View } from '../view.ts';
import { examplePlay, survivorSynonyms } from '../wording/cards.ts';
import { commitOffer, laterOffer } from '../wording/turn/offers.ts';
import { picksOf, withBurdens } from './hand.ts';
import { notNow, typedMove } from './refusals.ts';

type Commitment = readonly SurvivorId[] | typeof LATER;

/** Once a pair is committed it can be taken back here, or swapped for another by `change`. */
export function commitmentsOf(pack: Pack, { player, hand, chosen }: Own): Commitment[] {
  if (!player.drewAhead) return [];
  return chosen.length > 0 ? [LATER] : picksOf(pack, hand);
}

const argsOf = (choice: Commitment): readonly string[] => (choice === LATER ? [LATER] : choice);

/** Chooses a survivor's cards before their turn. Nobody else may learn of it until then, so it tells no event. */
export function commit(pack: Pack): Verb<State, View, Event, Commitment> {
  return {
    name: 'commit',
    title: message('commit'),
    summary: message('commit.summary'),
    aliases: ['play'],
    anyOrder: true,
    parameters: [
      { name: 'cards', summary: message('commit.cards', { example: examplePlay(pack) }), optional: true },
    ],
    choices: (state, seat) =>
      at(state.position.players, seat).drewAhead ? commitmentsOf(pack, ownOf(pack, state, seat)) : [],
    argsOf,
    synonyms: () => survivorSynonyms(pack),
    offer: (view, choice) => (choice === LATER ? laterOffer() : commitOffer(pack, view, choice)),
    apply(state, seat, choice, referee) {
      const { hand } = ownOf(pack, state, seat);
      at(state.secrets, seat).chosen = choice === LATER ? [] : withBurdens(pack, choice, hand);
      referee.final();
    },
    refuse(view) {
      const commas = commitmentsOf(pack, seated(view)).map((choice) => typedMove('commit', argsOf(choice)));
      return commas.length > 0 ? message('commit-to-what', { choices: { commas } }) : notNow(pack, view);
    },
  };
}
