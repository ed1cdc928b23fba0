import { copy, pileOf, sumOf, type Random } from '../../../engine/index.ts';
import { createReferee } from '../../../engine/play.ts';
import type { Event } from '../events.ts';
import type { Pack } from '../pack/index.ts';
import { space } from '../pack/map.ts';
import { fateDeckOf } from '../rules/cards/held-cards.ts';
import { activeUnits } from '../rules/pieces.ts';
import { playOf, type Play } from '../rules/play.ts';
import { answersTo } from '../rules/turn/agenda.ts';
import type { Position } from '../state.ts';
import { frontCost, frontOf } from './front.ts';
import type { Mind } from './mind.ts';
import { unitWorth } from './pieces.ts';
import { postsOf } from './posts.ts';
import { infectionWorth, storesWorth } from './worth.ts';

/** The whole position. */
export function worthOf(mind: Mind, position: Position): number {
  if (position.result) return position.result === 'won' ? 1000 : -1000;
  const { pack, weights } = mind;
  const pressure = sumOf(pack.roads, (road) => frontCost(frontOf(mind, position, road)));
  const posts = postsOf(mind, position);
  return (
    sumOf(activeUnits(pack, position), (unit) => unitWorth(mind, unit) + posts(unit, space(pack, unit.at))) -
    pressure +
    storesWorth(mind, position.supplies, position.ammo) +
    weights.research * position.research +
    weights.card * position.held.length +
    weights.refugees * (position.folk.length + position.camp.length) +
    weights.action * (1 + pressure / weights.doom) * position.actions -
    infectionWorth(mind, position) * position.infection
  );
}

/** Plays out the steps that a decision adds, and no further. */
function followThrough(pack: Pack, play: Play, depth: number): void {
  const { position } = play;
  while (position.agenda.length > depth) {
    const step = position.agenda.pop();
    if (step) answersTo(pack, position, step)[0]?.act(play);
  }
}

/**
 * The worth of the position after a decision, tried on copies of it with the computer's own dice and shuffles.
 * `depth` is how much of the agenda lies beyond the decision.
 */
export function imagine(
  mind: Mind,
  position: Position,
  random: Random,
  depth: number,
  decide: (play: Play) => void,
): number {
  const { pack } = mind;
  const fates = mind.drawsFate ? fateDeckOf(pack, position) : [];
  let total = 0;
  for (let sample = 1; ; sample++) {
    const { referee, effects } = createReferee<Event>(random);
    // With the deck among the discards, it is shuffled only if a card is drawn.
    const trial = { ...copy(position), fateDiscards: [...fates] };
    const play = playOf({ position: trial, eventDeck: pileOf(), fateDeck: pileOf() }, referee);
    decide(play);
    followThrough(pack, play, depth);
    total += worthOf(mind, trial);
    if (!effects.used || sample === mind.samples) return total / sample;
  }
}
