import { controlsIn } from '../../../src/engine/index.ts';
import { silver as ruleset } from '../../../src/games/silver/index.ts';
import { packOf, type Item } from '../../../src/games/silver/pack/index.ts';
import { addZombie } from '../../../src/games/silver/rules/combat/wounds.ts';
import { stow } from '../../../src/games/silver/rules/gear/backpack.ts';
import { staminaOf } from '../../../src/games/silver/rules/rounds/turns.ts';
import type { Infection } from '../../../src/games/silver/state.ts';
import { builtIn, builtInComponents } from '../../../src/packs/index.ts';
import { position } from '../../support/position.ts';

/** The rules are tested on the first edition, which never changes. */
export const components = builtInComponents(ruleset, 'silver-1');
export const pack = packOf(components, 'first');
export const silver = builtIn(ruleset, 'silver-1');
export const { city, grid } = pack;

type Settings = { variant?: string; options?: Record<string, string>; seed?: number };

/** A game just begun, with these characters in seat order and the first of them to play. */
export function begun(cast: readonly string[], settings: Settings = {}) {
  const match = position(silver, { ...settings, players: cast.length });
  match.state.position.first = 0;
  cast.forEach((character, seat) => {
    if (!match.state.position.picks[seat]) match.play(seat, `pick ${character}`);
  });
  const now = () => match.state.position;
  const building = (key: string) => city.buildings.find((other) => other.key === key)!;
  const doorId = (step: string) => city.doors.findIndex(({ outside }) => outside === grid.cell(step));

  return Object.assign(match, {
    now,
    player: (seat: number) => now().players[seat]!,
    cellOf: (seat: number) => grid.name(now().players[seat]!.cell),
    stamina: () => now().turn.stamina,
    zombies: () => now().zombies.map(({ cell }) => grid.name(cell)),
    door: (step: string) => now().doors[doorId(step)]!,
    building: (key: string) => now().buildings[building(key).id]!,
    put(seat: number, name: string) {
      Object.assign(now().players[seat]!, { cell: grid.cell(name), trail: [grid.cell(name)] });
    },
    /** Numbered from z1 in this order. */
    addZombies: (...names: string[]) => names.map((name) => addZombie(now(), grid.cell(name), false)),
    /** Replaces all of a player's gear. The first weapon goes in hand. */
    equip(seat: number, ...items: Item[]) {
      const player = Object.assign(now().players[seat]!, { hand: null, pack: [] });
      for (const item of items) if (!stow(pack, player, item)) throw new Error(`No room for the ${item}`);
    },
    deal(seat: number, ...cards: Infection[]) {
      match.state.hands[seat] = cards;
      now().players[seat]!.cards = cards.length;
    },
    /** Explored, with every door open. */
    openUp(key: string) {
      Object.assign(now().buildings[building(key).id]!, { checked: true, explored: true });
      for (const { id } of building(key).doors) now().doors[id]!.open = true;
    },
    nextIndoor: (id: string) =>
      match.state.piles.indoor.faceDown.push(pack.indoor.findIndex((card) => card.id === id)),
    nextLoot: (id: string) =>
      match.state.piles.looting.faceDown.push(pack.looting.findIndex((card) => card.id === id)),
    /** Ends turns, with nothing else done, until the round changes or the game asks something else. */
    finishRound() {
      const { round } = now();
      while (now().round === round && match.waiting()[0]?.question === 'turn')
        match.play(now().turn.seat, 'end');
    },
  });
}

/** Each character on a cell, with every Exploration token cleared away and no Events to come. */
export function scene(cells: Record<string, string>, settings: Settings = {}) {
  const match = begun(Object.keys(cells), settings);
  match.now().sites.fill('clear');
  match.now().zombies = [];
  match.now().looked = true;
  match.state.piles.events.faceDown = [];
  Object.values(cells).forEach((cell, seat) => match.put(seat, cell));
  match.now().turn.stamina = staminaOf(pack, match.now(), match.player(0));
  return match;
}

/** The same indoors, in the School, where no zombies arrive. */
export function sheltered(cast: readonly string[], settings: Settings = {}) {
  const seats = ['AC8', 'AD8', 'AC9', 'AD9'];
  return scene(Object.fromEntries(cast.map((character, seat) => [character, seats[seat]!])), settings);
}

/** What a panel's picture is made from, with the moves of that page of the layout marked as shown. */
export function panelInput(match, seat: number, page?: string) {
  const awaited = match.waiting().some((wait) => wait.seat === seat);
  const shown = awaited
    ? controlsIn(match.layout(seat, page)).map((control) => 'move' in control && control.move)
    : [];
  return {
    view: match.view(seat),
    events: match.events(seat),
    names: ['Marta', 'Bo', 'Cy', 'Di'],
    moves: match.offers(seat).map((move) => ({ ...move, shown: shown.includes(move.text) })),
    page,
  };
}
