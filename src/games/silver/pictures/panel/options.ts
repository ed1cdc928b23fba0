import { at, type Names, type PictureInput } from '../../../../engine/index.ts';
import type { Cell } from '../../../../grid/index.ts';
import type { Callout } from '../../../../render/board/index.ts';
import { COLOUR, TEXT_SIZE } from '../../../../render/index.ts';
import type { Event } from '../../events.ts';
import { buttonLabel, wayLabel } from '../../layout/labels.ts';
import { isFoe, targetsOf } from '../../rules/combat/attack.ts';
import { playerTagged, zombieTag } from '../../rules/figures.ts';
import { waysOf } from '../../rules/movement/ways.ts';
import type { Player, Position } from '../../state.ts';
import type { View } from '../../view.ts';
import { objectiveName } from '../../wording/names.ts';
import type { Pack } from '../../pack/index.ts';

type Option = PictureInput<View, Event>['moves'][number];

/** More labels than this would bury the map. A longer list goes by the names written on the cells. */
const MOST_CALLOUTS = 5;

export interface Options {
  readonly reach: readonly Cell[];
  readonly targets: readonly Cell[];
  /** The cells of the figures that the question or a control on this screen names. */
  readonly named: readonly Cell[];
  /** The cells that have their names written on them. */
  readonly lettered: readonly Cell[];
  readonly callouts: readonly Callout[];
}

const isAttack = ({ verb }: Option): boolean => verb === 'attack' || verb === 'fight';

/** The place that a move is about: its last word that names a cell, a zombie or a character. */
function cellOf(pack: Pack, position: Position, player: Player, move: Option): Cell | undefined {
  if (isAttack(move)) {
    const aim = targetsOf(pack, position, player).find(({ word }) => word === move.args[0]);
    // A flag on a fellow survivor would read as advice to attack them.
    return aim?.kind === 'player' && !isFoe(position, player, aim) ? undefined : aim?.cell;
  }
  // "z3" is both a zombie and a cell.
  const { question } = position;
  const ofZombies = question?.kind === 'tie' && question.about === 'order';
  return move.args
    .map((word) => {
      const zombie = ofZombies ? position.zombies.find((other) => zombieTag(other) === word) : undefined;
      return (zombie ?? playerTagged(position, word))?.cell ?? pack.grid.parse(word);
    })
    .findLast((cell) => cell !== undefined);
}

export function optionsOf(
  pack: Pack,
  { view, moves, names, page }: PictureInput<View, Event>,
  player: Player,
): Options {
  const { position } = view;
  const nameOf: Names = (seat) => names[seat] ?? '';
  const ways = waysOf(pack, position, player);
  const placed = moves.flatMap((move) => {
    if (move.verb === 'head') {
      const way = ways.find(({ objective }) => objective.id === move.args[0]);
      if (!way?.walk) return [];
      return {
        move,
        cell: way.walk.cell,
        text: page === undefined ? wayLabel(pack, way, nameOf) : objectiveName(pack, way.objective, nameOf),
      };
    }
    const cell =
      move.verb === 'dash' || move.verb === 'barter' ? undefined : cellOf(pack, position, player, move);
    return cell === undefined
      ? []
      : {
          move,
          cell,
          text: move.shown && page === undefined ? buttonLabel(pack, view, move, nameOf) : move.label,
        };
  });
  const shown = placed.filter(({ move }) => move.shown);
  const callouts = [...new Set(shown.map(({ cell }) => cell))].map((cell) => {
    const here = shown.filter((one) => one.cell === cell);
    const { move, text } = at(here, 0);
    const heads = here.filter((one) => one.move.verb === 'head');
    const colour = isAttack(move) ? COLOUR.flare : heads.length > 0 ? COLOUR.amber : COLOUR.paper;
    return { cell, text: heads.map((one) => one.text).join(' · ') || text, colour, size: TEXT_SIZE.body };
  });
  const foes = targetsOf(pack, position, player).filter((aim) => isFoe(position, player, aim));
  const attacks = placed.filter(
    ({ move, cell }) => isAttack(move) && (move.shown || foes.some((foe) => foe.cell === cell)),
  );
  const { question } = position;
  const asking = question?.kind === 'tie' ? position.zombies.filter(({ id }) => id === question.zombie) : [];
  const chosen = shown.filter(({ move }) => isAttack(move) || move.verb === 'choose');
  const crowded = callouts.length > MOST_CALLOUTS;
  const listed = crowded || moves.filter(({ verb, shown }) => shown && verb === 'dash').length > ways.length;
  return {
    reach: placed.filter(({ move }) => move.verb === 'move').map(({ cell }) => cell),
    targets: [...new Set(attacks.map(({ cell }) => cell))],
    named: [...asking, ...chosen].map(({ cell }) => cell),
    callouts: crowded ? [] : callouts,
    lettered: listed
      ? [
          ...new Set(
            placed.filter(({ move }) => ['move', 'choose'].includes(move.verb)).map(({ cell }) => cell),
          ),
        ]
      : [],
  };
}
