import { at, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack, SurvivorId, ZombieId } from '../pack/index.ts';
import type { State } from '../state.ts';
import { ownOf, seated, type Own, type View } from '../view.ts';
import { examplePlay, survivorSynonyms, zombieSynonyms } from '../wording/cards.ts';
import { keepOffer, playOffer } from '../wording/turn/offers.ts';
import { picksOf, withBurdens } from './hand.ts';
import { notNow, typedMove } from './refusals.ts';

type Alternative = { readonly pick: readonly SurvivorId[] } | { readonly card: ZombieId };

/** What a seat could choose instead, while its own choice is face down and others have yet to make theirs. */
export function alternativesOf(pack: Pack, { hand, chosen, dealt, laid }: Own): Alternative[] {
  if (laid.length > 0) return dealt.filter((card) => !laid.includes(card)).map((card) => ({ card }));
  if (chosen.length === 0) return [];
  return picksOf(pack, hand)
    .filter((pick) => withBurdens(pack, pick, hand).join() !== chosen.join())
    .map((pick) => ({ pick }));
}

const argsOf = (choice: Alternative): readonly string[] => ('pick' in choice ? choice.pick : [choice.card]);

/** Nobody else may learn of it, so it tells no event. Its maker is never awaited, so no computer plays it. */
export function change(pack: Pack): Verb<State, View, Event, Alternative> {
  return {
    name: 'change',
    title: message('change'),
    summary: message('change.summary'),
    aliases: ['play', 'keep', 'commit'],
    anyOrder: true,
    parameters: [{ name: 'cards', summary: message('change.cards', { example: examplePlay(pack) }) }],
    choices: (state, seat) => alternativesOf(pack, ownOf(pack, state, seat)),
    argsOf,
    synonyms: () => [...survivorSynonyms(pack), ...zombieSynonyms(pack)],
    offer: (view, choice) =>
      'pick' in choice ? playOffer(pack, view, choice.pick) : keepOffer(pack, choice.card),
    apply(state, seat, choice, referee) {
      const secrets = at(state.secrets, seat);
      if ('pick' in choice) secrets.chosen = withBurdens(pack, choice.pick, ownOf(pack, state, seat).hand);
      else [secrets.laid, secrets.dealt] = [secrets.dealt, secrets.laid];
      // Were it undoable, one player's change would show by taking away another's Undo.
      referee.final();
    },
    refuse(view) {
      const commas = alternativesOf(pack, seated(view)).map((choice) => typedMove('change', argsOf(choice)));
      return commas.length > 0 ? message('change-to-what', { choices: { commas } }) : notNow(pack, view);
    },
  };
}
