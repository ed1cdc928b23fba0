import { at, removeOne, type Message, type Seat, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { message } from '../locales/index.ts';
import type { Fight, State, Strike, Position } from '../state.ts';
import { seated, type View } from '../view.ts';
import { eatOffer, succumbOffer } from '../wording/turn/offers.ts';
import { cornered } from './attack.ts';
import { BAR_FLIPS, isLost, unflipped } from './fights.ts';
import { notNow } from './refusals.ts';
import { finishRound } from './round.ts';

interface LostFight {
  readonly strike: Strike;
  readonly fight: Fight;
}

function lostFights({ position }: { position: Position }, seat: Seat): LostFight[] {
  const strike = cornered(position);
  return strike?.seat === seat && strike.fight ? [{ strike, fight: strike.fight }] : [];
}

function refusal(view: View, verb: string): Message {
  return lostFights(view, seated(view).seat).length > 0 ? message('takes-no-words', { verb }) : notNow(view);
}

/** One bar a fight. Its cards are not turned up until it is eaten, and the zombie flips no more. */
export const eat: Verb<State, View, Event, LostFight> = {
  name: 'eat',
  title: message('eat'),
  summary: message('eat.summary'),
  choices: lostFights,
  offer: (_, { fight }) => eatOffer(fight),
  apply(state, seat, { strike, fight }, referee) {
    const { chance } = referee;
    removeOne(at(state.position.players, seat).loot, 'protein-bar');
    state.lootDiscards.push('protein-bar');
    fight.bar = chance.drawMany(chance.shuffle('fight', unflipped(fight)), BAR_FLIPS, 'all');
    const saved = !isLost(fight);
    strike.verdict = saved ? 'survived' : 'bitten';
    referee.tell({ kind: 'ate', seat, flips: [...fight.bar], weapon: fight.weapon, saved });
    finishRound(state, referee);
  },
  refuse: (view) => refusal(view, 'eat'),
};

export const succumb: Verb<State, View, Event, LostFight> = {
  name: 'succumb',
  title: message('succumb'),
  summary: message('succumb.summary'),
  choices: lostFights,
  offer: succumbOffer,
  apply(state, _, { strike }, referee) {
    strike.verdict = 'bitten';
    finishRound(state, referee);
  },
  refuse: (view) => refusal(view, 'succumb'),
};
