import { percent, type PictureInput } from '../../../engine/index.ts';
import type { Cell } from '../../../grid/index.ts';
import type { Callout } from '../../../render/board/index.ts';
import { COLOUR } from '../../../render/index.ts';
import { grid } from '../components/city.ts';
import type { Event } from '../events.ts';
import { attackChance, isFoe, targetsOf } from '../rules/combat/attack.ts';
import { playerTagged, zombieTag } from '../rules/figures.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';

type Option = PictureInput<View, Event>['moves'][number];

/** More labels than this would bury the map. A longer list goes by the names written on the cells. */
const MOST_CALLOUTS = 10;

export interface Options {
  readonly reach: readonly Cell[];
  readonly targets: readonly Cell[];
  /** The cells of the figures that the question or a control on this screen names. */
  readonly named: readonly Cell[];
  readonly callouts: readonly Callout[];
}

const isAttack = ({ verb }: Option): boolean => verb === 'attack' || verb === 'fight';

/** The place that a move is about: its last word that names a cell, a zombie or a character. */
function cellOf(position: Position, player: Player, move: Option): Cell | undefined {
  if (isAttack(move)) {
    const aim = targetsOf(position, player).find(({ word }) => word === move.args[0]);
    // A flag on a fellow survivor would read as advice to attack them.
    return aim?.kind === 'player' && !isFoe(position, player, aim) ? undefined : aim?.cell;
  }
  // "z3" is both a zombie and a cell.
  const { question } = position;
  const ofZombies = question?.kind === 'tie' && question.about === 'order';
  return move.args
    .map((word) => {
      const zombie = ofZombies ? position.zombies.find((other) => zombieTag(other) === word) : undefined;
      return (zombie ?? playerTagged(position, word))?.cell ?? grid.parse(word);
    })
    .findLast((cell) => cell !== undefined);
}

export function optionsOf(position: Position, player: Player, moves: readonly Option[]): Options {
  const placed = moves.flatMap((move) => {
    const cell = cellOf(position, player, move);
    return cell === undefined ? [] : { move, cell };
  });
  // A move whose label only names its cell needs no more than the name that is written there.
  const shown = placed.filter(
    ({ move, cell }) => move.shown && !(move.verb === 'move' && move.label.startsWith(`${grid.name(cell)},`)),
  );
  const callouts = shown
    .filter(({ cell }, index) => shown.findIndex((other) => other.cell === cell) === index)
    .map(({ move, cell }) => {
      const text = move.label.replace(/^((?:\w+ ){1,2})the /, '$1');
      if (isAttack(move))
        return {
          cell,
          text: `${text} · ${percent(attackChance(position, player, move.verb === 'fight'))}`,
          colour: COLOUR.flare,
        };
      return { cell, text, colour: move.verb === 'move' ? COLOUR.amber : COLOUR.paper };
    });
  const foes = targetsOf(position, player).filter((aim) => isFoe(position, player, aim));
  const attacks = placed.filter(
    ({ move, cell }) => isAttack(move) && (move.shown || foes.some((foe) => foe.cell === cell)),
  );
  const { question } = position;
  const asking = question?.kind === 'tie' ? position.zombies.filter(({ id }) => id === question.zombie) : [];
  const chosen = shown.filter(({ move }) => isAttack(move) || move.verb === 'choose');
  return {
    reach: placed.filter(({ move }) => move.verb === 'move').map(({ cell }) => cell),
    targets: [...new Set(attacks.map(({ cell }) => cell))],
    named: [...asking, ...chosen].map(({ cell }) => cell),
    callouts: callouts.length > MOST_CALLOUTS ? [] : callouts,
  };
}
