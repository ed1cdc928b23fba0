import { at, LOTS, pileOf, removeOne, seatsOf, type Referee, type Setup } from '../../../engine/index.ts';
import { EDITIONS } from '../components/editions.ts';
import { DECK } from '../components/finds.ts';
import { FEWEST_HUMANS, FULL_LIVES, HUMAN_IDS } from '../components/humans.ts';
import type { Event } from '../events.ts';
import type { Human, Position, State } from '../state.ts';
import { addZombie } from './zombies/spawning.ts';

const EAST = 1;

export function setUp({ variant, seats, options }: Setup, referee: Referee<Event>): State {
  const { chance } = referee;
  const edition = variant === 'hex' ? 'hex' : 'square';
  const { estate, actions, needsKeys, firstZombies } = EDITIONS[edition];
  const chosen = options.zombie ?? LOTS;
  const zombieSeat = chosen === LOTS ? chance.pick('zombie-player', seatsOf(seats)) : Number(chosen);
  const players = seatsOf(seats).filter((seat) => seat !== zombieSeat);
  const humans = HUMAN_IDS.slice(0, Math.max(FEWEST_HUMANS, players.length)).map((id, index): Human => ({
    id,
    seat: at(players, index % players.length),
    where: 'ground',
    at: at(estate.starts, index),
    lives: FULL_LIVES,
    actions,
    aimed: false,
    carrying: null,
    items: [],
    searched: [],
  }));
  const position: Position = {
    edition,
    dropsStay: options.drops === 'stay',
    sealingWins: options.seal === 'on',
    zombieSeat,
    round: 1,
    side: 'humans',
    humans,
    zombies: [],
    picked: null,
    barricades: [],
    lying: [],
    misfires: [],
    pending: [],
    discards: [],
    kills: 0,
    ending: null,
  };
  const free = [...at(estate.rims, EAST)];
  while (position.zombies.length < firstZombies)
    removeOne(free, addZombie(position, chance.pick('spawn', free), 'edge').at);

  referee.tell({ kind: 'began', zombieSeat, humans: humans.map(({ id, seat }) => ({ id, seat })) });
  const tokens = estate.sites.map((_, index) => (index === 0 ? 'keys' : 'nothing'));
  return {
    position,
    deck: chance.shuffle('search', DECK),
    hiding: needsKeys ? chance.shuffle('keys', tokens) : pileOf(),
  };
}
