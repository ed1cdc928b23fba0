import type { Cell } from '../../../grid/index.ts';
import { goalOf, isArmed } from '../computer/goals.ts';
import { BEST, styleOf } from '../computer/style.ts';
import { bestTactic } from '../computer/tactics.ts';
import { t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import { targetsOf } from '../rules/combat/attack.ts';
import { armsOf } from '../rules/combat/weapons.ts';
import { ownFigure } from '../rules/figures.ts';
import { outlookOf } from '../rules/movement/destinations.ts';
import { exitAt, inRange, isAdjacent } from '../rules/movement/ground.ts';
import { travelField } from '../rules/movement/routes.ts';
import { reachOf } from '../rules/movement/walking.ts';
import { specialOf } from '../rules/special.ts';
import type { Player, Position } from '../state.ts';
import type { View } from '../view.ts';
import { exitName } from './names.ts';

/** The building that a hinted walk is labelled with. One that spends all stamina is labelled with its cell. */
function buildingOnLabel(pack: Pack, view: View, cell: Cell): number | undefined {
  // An outlook is kept for each view with the players' names in it, and there are none here.
  const { reach, destinations } = outlookOf(pack, { ...view }, String);
  if (reach.steps(cell) === view.position.turn.stamina) return undefined;
  return destinations.find((destination) => destination.cell === cell)?.building;
}

function walkReason(pack: Pack, view: View, player: Player, cell: Cell): string {
  const { position } = view;
  if (player.status === 'zombie') return t('hint-hunt');
  const exit = exitAt(pack, cell);
  if (exit) return t(exit === 'bridge' ? 'hint-bridge' : 'hint-board');
  const goal = goalOf(pack, styleOf(BEST, position), view, player);
  const field = travelField(pack, position, goal.cells);
  if (field(cell) >= field(player.cell)) {
    const { range } = armsOf(pack, player);
    const aims = position.zombies.some((zombie) => inRange(pack, position, cell, zombie.cell, range));
    return t(aims ? 'hint-engage' : 'hint-retreat');
  }
  const labelled = buildingOnLabel(pack, view, cell);
  const also = labelled === undefined || labelled === goal.building?.id ? '' : '-also';
  if (goal.exit) return t(`hint-exit${also}`, { exit: exitName(goal.exit) });
  const special = specialOf(pack, position);
  if (special && (!goal.building || goal.building.key === special.building))
    return t('hint-errand', { special: special.name });
  if (!goal.building) return t('hint-retreat');
  return t(`hint-${isArmed(pack, player) ? 'supplies' : 'unarmed'}${also}`, { building: goal.building.name });
}

/** Whether the computer would attack from where the player stands, and then end the turn elsewhere. */
function stepsAway(pack: Pack, view: View): boolean {
  const player = ownFigure(view);
  if (player?.status !== 'living') return false;
  const style = styleOf(BEST, view.position);
  const { stand, end } = bestTactic(
    pack,
    style.weights,
    view.position,
    player,
    goalOf(pack, style, view, player),
  );
  return stand === player.cell && end !== stand;
}

function attackReason(pack: Pack, view: View, player: Player, word: string | undefined): string {
  const { position } = view;
  const aim = targetsOf(pack, position, player).find((one) => one.word === word);
  if (aim?.kind !== 'zombie') return t(aim?.kind === 'door' ? 'hint-door' : 'hint-foe');
  if (stepsAway(pack, view)) return t('hint-strike-and-step', { zombie: aim.word });
  return t(isAdjacent(pack, position, aim.cell, player.cell) ? 'hint-biter' : 'hint-approacher', {
    zombie: aim.word,
  });
}

/** Verbs that the computer uses for one reason only. */
const PLAIN = [
  'pick',
  'open',
  'check',
  'barricade',
  'loot',
  'search',
  'heal',
  'equip',
  'drop',
  'give',
  'trade',
  'push',
  'launch',
  'turn',
  'feed',
  'choose',
] as const;

function endReason(pack: Pack, position: Position, player: Player): string {
  const exit = player.status === 'living' && exitAt(pack, player.cell);
  if (exit) return t(exit === 'bridge' ? 'hint-bridge' : 'hint-aboard');
  return t(position.turn.stamina === 0 ? 'hint-spent' : 'hint-stay');
}

function reasonFor(pack: Pack, view: View, verb: string | undefined, word: string | undefined): string {
  const plain = PLAIN.find((one) => one === verb);
  const player = ownFigure(view);
  if (plain || !player) return t(`hint-${plain ?? 'pick'}`);
  switch (verb) {
    case 'move':
      return walkReason(pack, view, player, pack.grid.cell(word ?? ''));
    case 'attack':
    case 'fight':
      return attackReason(pack, view, player, word);
    case 'clear':
      return t('hint-door');
    case 'show':
      return t(word === 'clean' ? 'hint-show-clean' : 'hint-show-infected');
    default:
      return endReason(pack, view.position, player);
  }
}

/** An attack is hinted as the whole fight, unless stamina must be kept for a step, and a walk that spends all stamina with the end of the turn. */
function wholeOrder(pack: Pack, view: View, chosen: string): string {
  const [verb, word = ''] = chosen.split(' ');
  const { stamina } = view.position.turn;
  const player = ownFigure(view);
  if (verb === 'attack' && stamina > 1) return stepsAway(pack, view) ? chosen : `fight ${word}`;
  if (verb !== 'move' || !player) return chosen;
  return reachOf(pack, view.position, player, stamina).steps(pack.grid.cell(word)) === stamina
    ? `dash to ${word}`
    : chosen;
}

export function hint(pack: Pack, view: View, chosen: string): { move: string; reason: string } {
  const [verb, word] = chosen.split(' ');
  return { move: wholeOrder(pack, view, chosen), reason: reasonFor(pack, view, verb, word) };
}
