import { withRandomMaps, type Game } from '../../../engine/index.ts';
import type { Event } from '../events.ts';
import { gameOf } from '../game.ts';
import type { Pack } from '../pack/index.ts';
import type { State } from '../state.ts';
import type { View } from '../view.ts';
import { packOn } from './built-city.ts';
import { buildMap } from './generator.ts';

type Silver = Game<State, View, Event>;

/** The game of a pack, in its drawn city or in one that is built at set-up. */
export function gameInAnyCity(drawn: Pack): Silver {
  const games = new WeakMap<Pack, Silver>();
  return withRandomMaps(gameOf(drawn), {
    build: (random) => buildMap(drawn, random),
    gameOn(map) {
      const pack = packOn(drawn, map);
      let game = games.get(pack);
      if (!game) games.set(pack, (game = gameOf(pack)));
      return game;
    },
    inState: ({ position }) => position.map,
    inView: ({ position }) => position.map,
  });
}
