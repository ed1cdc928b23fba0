import { known, type Estate, type Setting } from '../pack/index.ts';
import type { Position } from '../state.ts';
import { EDITIONS, type Edition } from './editions.ts';
import type { Pack } from '../pack/index.ts';

export function editionOf({ edition }: Position): Edition {
  return EDITIONS[edition];
}

export function settingOf(pack: Pack, { variant, edition }: Position): Setting {
  const id = variant ?? edition;
  return known(pack.settings.get(id), id);
}

export function estateOf(pack: Pack, position: Position): Estate {
  return pack.estateOn(settingOf(pack, position).house, position.map);
}

/** What each human has at the start of a round. */
export function fullActions(pack: Pack, { edition }: Position): number {
  return pack.actions[edition];
}

export function lastRoundOf(pack: Pack, position: Position): number {
  return settingOf(pack, position).scenario?.lastTurn ?? pack.lastRound;
}
