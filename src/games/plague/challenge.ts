import { at, CHALLENGE, dial, shuffled, type Brief, type Challenge } from '../../engine/index.ts';
import type { Cell } from '../../grid/index.ts';
import { message } from './locales/index.ts';
import { sheetOf } from './maps/built-house.ts';
import { buildMap } from './maps/generator.ts';
import { known, makePack, type Estate, type Pack } from './pack/index.ts';
import type { Components, Start } from './pack/schema.ts';
import { isWeapon } from './rules/finds.ts';

const HOUSE = 'square';
const RAIDERS = 2;
const ROUNDS = 9;
const TO_SEARCH = 2;
/** So that ignoring the zombies does not pay. */
const LIVES = 2;
const POINTS = { escaped: 20, lives: 3, roundsLeft: 3, searched: 1, kills: 5 };

/** In steps from the raiders: no zombie can bite at once, and none is too far off to matter. */
const LURKING = { nearest: 5, furthest: 12 };

function raiders(pack: Pack, { grid }: Estate, cells: readonly Cell[], { random }: Brief): Start['humans'] {
  const ids = shuffled(random, Object.keys(pack.humans)).slice(0, RAIDERS);
  const weapons = shuffled(random, pack.deck).filter((id) => isWeapon(pack, id));
  return Object.fromEntries(
    ids.map((id, index) => [
      id,
      { at: grid.name(at(cells, index)), lives: LIVES, items: weapons.slice(index, index + 1) },
    ]),
  );
}

function startIn(pack: Pack, estate: Estate, brief: Brief): Start {
  const { grid, fixtures, sites, openings, walkTo, inHouse } = estate;
  const { random } = brief;
  const entry = walkTo(at(shuffled(random, openings), 0).inside);
  const open = grid.cells.filter((cell) => !fixtures.blocksCell(cell));
  const indoorsFirst = shuffled(random, sites).sort((a, b) => +inHouse(b.cell) - +inHouse(a.cell));
  const lairs = open.filter((cell) => entry(cell) >= LURKING.nearest && entry(cell) <= LURKING.furthest);
  return {
    house: HOUSE,
    firstPlayer: 'humans',
    humans: raiders(
      pack,
      estate,
      open.toSorted((a, b) => entry(a) - entry(b)),
      brief,
    ),
    zombies: shuffled(random, lairs)
      .slice(0, dial(brief, 3, 5))
      .map(grid.name),
    searched: indoorsFirst.slice(TO_SEARCH).map(({ id }) => id),
    barricades: [],
    top: [],
  };
}

/** Two humans break into a new house for the last of its finds, and make for the car. */
export const challenge: Challenge<Components> = {
  name: message('challenge'),
  summary: message('challenge.summary', { rounds: ROUNDS }),
  scoring: message('challenge.scoring', POINTS),
  emoji: '🏚️',
  players: 2,
  options: {},
  baselines: ['random', 'rush'],
  draft(components, brief) {
    const pack = makePack(components, CHALLENGE);
    const { house } = known(pack.settings.get(HOUSE), HOUSE);
    const map = buildMap(pack, house, brief.random);
    const sheet = { ...known(components.houses[HOUSE], HOUSE), ...(map !== undefined && sheetOf(map)) };
    const start = startIn(pack, pack.estateOn(house, map), brief);
    return {
      ...components,
      houses: { [HOUSE]: sheet },
      scenarios: { [CHALLENGE]: { ...brief.heading, start, lastTurn: ROUNDS, score: POINTS } },
    };
  },
};
