import {
  at,
  hasRandomMap,
  LOTS,
  mapRandom,
  pileOf,
  putOnTop,
  removeOne,
  seatsOf,
  type Chance,
  type Referee,
  type Seat,
  type Setup,
} from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { buildMap } from '../maps/generator.ts';
import { SIDES } from '../pack/houses.ts';
import { KEYS, known, type Estate, type Pack, type Setting } from '../pack/index.ts';
import type { Human, Position, State } from '../state.ts';
import { FEWEST_HUMANS, FULL_LIVES } from './editions.ts';
import { editionOf, estateOf, settingOf } from './setting.ts';
import { unsearchedSites } from './victory.ts';
import { addZombie } from './zombies/spawning.ts';

function zombieSeatOf({ scenario }: Setting, { seats, options }: Setup, chance: Chance): Seat {
  const side = scenario?.start?.firstPlayer;
  if (side) return side === 'zombies' ? 0 : seats - 1;
  const chosen = options.zombie ?? LOTS;
  return chosen === LOTS ? chance.pick('zombie-player', seatsOf(seats)) : Number(chosen);
}

function humansOf(
  pack: Pack,
  { scenario }: Setting,
  { grid, starts }: Estate,
  players: readonly Seat[],
): Human[] {
  const { humans: placed, searched = [] } = scenario?.start ?? {};
  const ids = placed
    ? Object.keys(placed)
    : Object.keys(pack.humans).slice(0, Math.max(FEWEST_HUMANS, players.length));
  return ids.map((id, index): Human => {
    const { at: cell, lives = FULL_LIVES, items = [] } = placed?.[id] ?? {};
    return {
      id,
      seat: at(players, index % players.length),
      where: 'ground',
      at: cell === undefined ? at(starts, index) : grid.cell(cell),
      lives,
      actions: lives > 0 ? pack.actions[grid.shape] : 0,
      aimed: false,
      carrying: null,
      items: [...items],
      searched: [...searched],
    };
  });
}

function placeZombies(pack: Pack, position: Position, chance: Chance): void {
  const { house, scenario } = settingOf(pack, position);
  const { grid, rims } = estateOf(pack, position);
  const placed = scenario?.start?.zombies;
  if (placed) {
    for (const cell of placed) addZombie(position, grid.cell(cell), 'edge');
    return;
  }
  const rim = at(rims, SIDES.indexOf(house.zombies.from));
  const free = rim.filter((cell) => position.humans.every((human) => human.at !== cell));
  while (position.zombies.length < house.zombies.first && free.length > 0)
    removeOne(free, addZombie(position, chance.pick('spawn', free), 'edge').at);
}

function deal(pack: Pack, position: Position, chance: Chance): Omit<State, 'position'> {
  const top = settingOf(pack, position).scenario?.start?.top ?? [];
  const held = position.humans.flatMap(({ items }) => items);
  const cards = [...pack.deck];
  for (const card of [...top, ...held]) if (card !== KEYS) removeOne(cards, card);
  const deck = chance.shuffle('search', cards);
  for (const card of top.toReversed()) putOnTop(deck, card);
  const tokens = unsearchedSites(pack, position).map((_, index) => (index === 0 ? 'keys' : 'nothing'));
  const isHidden = editionOf(position).needsKeys && !held.includes(KEYS);
  return { deck, hiding: isHidden ? chance.shuffle('keys', tokens) : pileOf() };
}

export function setUp(pack: Pack, setup: Setup, referee: Referee<Event>): State {
  const { variant, seats, options } = setup;
  const setting = known(pack.settings.get(variant), variant);
  const edition = setting.house.grid;
  const map = hasRandomMap(setup) ? buildMap(pack, setting.house, mapRandom(referee.chance)) : undefined;
  const estate = pack.estateOn(setting.house, map);
  const barred = setting.scenario?.start?.barricades ?? [];
  const zombieSeat = zombieSeatOf(setting, setup, referee.chance);
  const humans = humansOf(
    pack,
    setting,
    estate,
    seatsOf(seats).filter((seat) => seat !== zombieSeat),
  );
  const position: Position = {
    edition,
    ...(variant !== edition && { variant }),
    ...(map && { map }),
    dropsStay: options.drops === 'stay',
    sealingWins: options.seal === 'on',
    ...(options.pace === 'chat' && { chat: { askedIn: 0, knowsCarOpen: false, haunted: [] } }),
    zombieSeat,
    round: 1,
    side: 'humans',
    humans,
    zombies: [],
    picked: null,
    barricades: estate.openings.filter(({ id }) => barred.includes(id)).map(({ edge }) => edge),
    lying: [],
    misfires: [],
    pending: [],
    discards: [],
    kills: 0,
    ending: null,
  };
  placeZombies(pack, position, referee.chance);
  referee.tell({
    kind: 'began',
    zombieSeat,
    humans: humans.map(({ id, seat }) => ({ id, seat })),
    ...(map && { map }),
  });
  return { position, ...deal(pack, position, referee.chance) };
}
