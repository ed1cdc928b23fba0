import { pileOf } from '../../../src/engine/index.ts';
import { plague as ruleset } from '../../../src/games/plague/index.ts';
import { makePack, type FindId, type HumanId } from '../../../src/games/plague/pack/index.ts';
import { findsOf } from '../../../src/games/plague/rules/finds.ts';
import { addZombie } from '../../../src/games/plague/rules/zombies/spawning.ts';
import type { Human } from '../../../src/games/plague/state.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';
import { position } from '../../support/position.ts';

export const components = builtInComponents(ruleset, 'plague-1');
export const pack = makePack(components, 'plague-1');
export const plague = builtIn(ruleset, 'plague-1');

export const house = (id: string) => pack.settings.get(id).house.estate;
export const SITE_IDS = Object.keys(pack.sites);
export const OPENING_IDS = Object.keys(pack.openings);
export const HUMAN_IDS = Object.keys(pack.humans);
export const WEAPON_IDS = findsOf(pack, 'weapon');

export const HORDE = 0;
export const HUMANS = 1;

type Placed = Partial<Omit<Human, 'at'>> & { at?: string };

interface Scene extends Partial<Record<'ada' | 'bram' | 'cleo' | 'dev' | 'edie', Placed>> {
  /** Numbered from Z1 in this order. */
  zombies?: string[];
  barricades?: string[];
  deck?: FindId[];
  /** Devlin has searched every place. */
  carOpen?: boolean;
  players?: number;
  options?: Record<string, string>;
}

/** The humans' first turn. Those not placed wait in the street, and one zombie idles in the far corner. */
export function scene(edition: string, setting: Scene = {}) {
  const { zombies = ['R16'], barricades = [], deck, carOpen, players = 2, options } = setting;
  const match = position(plague, { variant: edition, players, options: { zombie: '0', ...options } });
  const { grid, openings, car } = house(edition);
  const start = match.state.position;
  for (const human of start.humans) {
    const { at, ...rest } = setting[human.id] ?? {};
    Object.assign(human, rest, at && { at: grid.cell(at) });
    if (human.where === 'car') human.at = car.cells[1];
    if (human.lives === 0) human.actions = 0;
    if (carOpen && human.id === 'dev') human.searched = [...SITE_IDS];
  }
  start.zombies = [];
  for (const at of zombies) addZombie(start, grid.cell(at), 'edge');
  start.barricades = openings.filter(({ id }) => barricades.includes(id)).map(({ edge }) => edge);
  if (deck) match.state.deck = pileOf(deck);

  return Object.assign(match, {
    act: (text: string, dice?: number[]) => match.play(HUMANS, text, dice),
    why: (text: string) => match.refused(HUMANS, text),
    /** Ends the humans' turn if need be, gives these commands and advances. */
    horde(dice: number[] = [], ...commands: string[]) {
      if (match.state.position.side === 'humans') match.play(HUMANS, 'end');
      for (const command of commands) match.play(HORDE, command);
      match.play(HORDE, 'advance', dice);
    },
    human(id: HumanId) {
      const human = match.state.position.humans.find((each) => each.id === id);
      return { ...human, at: grid.name(human.at) };
    },
    zombieAt(number: number) {
      const zombie = match.state.position.zombies.find((each) => each.number === number);
      return zombie && grid.name(zombie.at);
    },
  });
}

export type Match = ReturnType<typeof scene>;

/** A cell at one of the car's doors. */
export const CAR_DOOR = 'G5';
