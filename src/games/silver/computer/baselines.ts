import { at, bestOf, type Baseline, type Strategy } from '../../../engine/index.ts';
import type { Character, Exit, Pack } from '../pack/index.ts';
import { isOpenExit } from '../rules/movement/exits.ts';
import { exitAt } from '../rules/movement/ground.ts';
import { furthestAlong, travelField } from '../rules/movement/routes.ts';
import type { View } from '../view.ts';
import { missionGoal } from './goals.ts';
import { computer, strategyWith } from './index.ts';
import { BEST, EASY, NORMAL } from './style.ts';
import { departure, firstAid, forceDoor, strike } from './survivor.ts';

/** Straight for the errand, or else the first of these exits that is open. It fights only what is in the way. */
function running(pack: Pack, exits: readonly Exit[], fights: boolean): Strategy<View> {
  return strategyWith(pack, ({ position }, player, menu) => {
    const exit = exits.find((one) => isOpenExit(pack, position, one));
    const cells = missionGoal(pack, position)?.cells ?? (exit ? pack.city.exits[exit] : [player.cell]);
    const field = travelField(pack, position, cells);
    const onward = furthestAlong(field, player.cell, menu.stops);
    const leaves = onward !== undefined && exitAt(pack, onward) !== undefined;
    return (
      departure(pack, position, player, menu) ??
      firstAid(pack, position, player, menu) ??
      (fights && !leaves ? strike(pack, position, player, menu, 3) : undefined) ??
      menu.moveTo(onward) ??
      strike(pack, position, player, menu, 6) ??
      forceDoor(pack, position, player, field, menu)
    );
  });
}

/** The strategy, with whichever free character has most of something. */
function cast(pack: Pack, merit: (character: Character) => number, play: Strategy<View>): Strategy<View> {
  return (view, moves, random) =>
    bestOf(
      moves.filter(({ verb }) => verb === 'pick'),
      ({ args }) => merit(pack.characters.get(at(args, 0))),
    ) ?? play(view, moves, random);
}

export function baselines(pack: Pack): Record<string, Baseline<View>> {
  const speed = ({ stamina }: Character): number => stamina;
  const might = ({ gear, health }: Character): number =>
    health / 10 - Math.min(...['fists', ...gear].map((item) => pack.profiles.find(item)?.hit ?? Infinity));
  const overland = ['bridge', 'pier', 'heliport'] as const;
  return {
    runner: {
      summary: 'the fastest character runs for the bridge and never loots',
      play: cast(pack, speed, running(pack, overland, false)),
    },
    sailor: {
      summary: 'the fastest character runs for the pier and never loots',
      play: cast(pack, speed, running(pack, ['pier', 'bridge', 'heliport'], false)),
    },
    flier: {
      summary: 'the pilot runs for the helicopter and never loots',
      play: cast(
        pack,
        ({ id }) => Number(id === pack.pilot),
        running(pack, ['heliport', 'bridge', 'pier'], false),
      ),
    },
    brawler: {
      summary: 'the best-armed character fights through to the bridge and never loots',
      play: cast(pack, might, running(pack, overland, true)),
    },
    dodger: {
      summary: 'the fastest character, played by the computer but never looting',
      play: cast(pack, speed, computer(pack, { ...BEST, loots: false })),
    },
  };
}

export function levels(pack: Pack): Record<'easy' | 'normal', Baseline<View>> {
  return {
    easy: { summary: 'careless of bites, and loots only what is on its way', play: computer(pack, EASY) },
    normal: { summary: 'careful, but seldom goes out of its way for gear', play: computer(pack, NORMAL) },
  };
}
