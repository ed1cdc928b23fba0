import type { Message, Seat, Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Position, State } from '../state.ts';
import { seated, type View } from '../view.ts';
import { rescueName } from '../wording/cards.ts';
import { eatOffer, succumbOffer } from '../wording/turn/offers.ts';
import { cornered, eatRescue, type LostFight } from './attack.ts';
import { notNow } from './refusals.ts';
import { finishRound } from './round.ts';

function lostFights({ position }: { position: Position }, seat: Seat): LostFight[] {
  const strike = cornered(position);
  return strike?.seat === seat && strike.fight ? [{ strike, fight: strike.fight }] : [];
}

function refusal(pack: Pack, view: View, verb: string): Message {
  return lostFights(view, seated(view).seat).length > 0
    ? message('takes-no-words', { verb })
    : notNow(pack, view);
}

export function eat(pack: Pack): Verb<State, View, Event, LostFight> {
  return {
    name: 'eat',
    title: message('eat'),
    summary: message('eat.summary', { rescue: rescueName(pack), flips: pack.rescue?.amount ?? 0 }),
    choices: lostFights,
    offer: (_, { fight }) => eatOffer(pack, fight),
    apply(state, _, lost, referee) {
      eatRescue(pack, state, lost, referee);
      finishRound(pack, state, referee);
    },
    refuse: (view) => refusal(pack, view, 'eat'),
  };
}

export function succumb(pack: Pack): Verb<State, View, Event, LostFight> {
  return {
    name: 'succumb',
    title: message('succumb'),
    summary: message('succumb.summary', { rescue: rescueName(pack) }),
    choices: lostFights,
    offer: succumbOffer,
    apply(state, _, { strike }, referee) {
      strike.verdict = 'bitten';
      finishRound(pack, state, referee);
    },
    refuse: (view) => refusal(pack, view, 'succumb'),
  };
}
