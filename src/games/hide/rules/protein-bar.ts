import { at, percent, removeOne, type Seat, type Verb } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import type { Fight, State, Strike, Position } from '../state.ts';
import { seated, type View } from '../view.ts';
import { notNow } from '../wording/prompt.ts';
import { cornered } from './attack.ts';
import { BAR_FLIPS, isLost, unflipped, zombieBest } from './fights.ts';
import { rescueChance } from './odds.ts';
import { finishRound } from './round.ts';
import { biteLoses } from './winning.ts';

interface LostFight {
  readonly strike: Strike;
  readonly fight: Fight;
}

function lostFights({ position }: { position: Position }, seat: Seat): LostFight[] {
  const strike = cornered(position);
  return strike?.seat === seat && strike.fight ? [{ strike, fight: strike.fight }] : [];
}

function refusal(view: View, verb: string): string {
  return lostFights(view, seated(view).seat).length > 0 ? `Type just \`${verb}\`.` : notNow(view);
}

/** One bar a fight. Its cards are not turned up until it is eaten, and the zombie flips no more. */
export const eat: Verb<State, View, Event, LostFight> = {
  name: 'eat',
  title: 'Eat',
  summary: 'After losing a fight, eat your Protein Bar and flip two more Fight cards',
  parameters: [],
  choices: lostFights,
  argsOf: () => [],
  offer: (_, { fight }) => ({
    label: 'Eat the Protein Bar',
    detail: `Flip ${BAR_FLIPS} more cards: ${percent(rescueChance(fight))} to match the zombie's ${zombieBest(fight)}. Costs its star`,
    rank: 0,
  }),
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
  title: 'Succumb',
  summary: 'After losing a fight, leave your Protein Bar uneaten and be bitten',
  parameters: [],
  choices: lostFights,
  argsOf: () => [],
  offer: ({ position }) => {
    const cost = biteLoses(position) ? 'lose the game' : 'lose all your loot and join the horde';
    return {
      label: 'Take the bite',
      detail: `You ${cost}`,
      rank: 1,
      confirm: `You will be bitten, and ${cost}.`,
    };
  },
  apply(state, _, { strike }, referee) {
    strike.verdict = 'bitten';
    finishRound(state, referee);
  },
  refuse: (view) => refusal(view, 'succumb'),
};
