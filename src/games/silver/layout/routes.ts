import type { Control, Layout, OfferedMove } from '../../../engine/index.ts';
import { city, grid, type Door } from '../components/city.ts';
import { t } from '../locales/index.ts';
import { barricadeTag } from '../rules/combat/attack.ts';
import { armsOf, hitChance } from '../rules/combat/weapons.ts';
import { isInPlay, livingAt, zombieTag } from '../rules/figures.ts';
import { clearingCost } from '../rules/movement/barricades.ts';
import { cellWord, isBarricaded, isSealed, seatsAt, vehicleAt } from '../rules/movement/ground.ts';
import type { Way } from '../rules/movement/ways.ts';
import { staminaLost } from '../rules/shortcuts/walks.ts';
import { exitText } from '../wording/board.ts';
import { buildingName, objectiveName } from '../wording/names.ts';
import { moveOrWhy, offered, type Seating } from './controls.ts';
import { buttonLabel, wayLabel } from './labels.ts';

/** The shut or barricaded door that the next step would go through. */
function doorAhead({ view: { position } }: Seating, { links: [link] }: Way): Door | undefined {
  return link && (isSealed(position, link.edge) || isBarricaded(position, link.edge))
    ? city.doorOn(link.edge)
    : undefined;
}

function forcing(seating: Seating, door: Door): OfferedMove | undefined {
  const { player } = seating;
  const [step, tag] = [cellWord(door.outside), barricadeTag(door)];
  const quickerByHand = clearingCost(player) * hitChance(armsOf(player)) <= 1;
  return (
    offered(seating, 'open', step) ??
    (quickerByHand ? offered(seating, 'clear', step) : undefined) ??
    offered(seating, 'fight', tag) ??
    offered(seating, 'attack', tag)
  );
}

function whyNoWalk(seating: Seating, way: Way): string {
  const { view, names } = seating;
  const { position } = view;
  const { objective, open, steps, links } = way;
  const goal = objectiveName(objective, names);
  if (objective.kind === 'exit' && !open)
    return t('why-closed', { goal, state: exitText(position, objective.id) });
  if (steps === 0) return t(objective.id === 'bridge' ? 'why-on-bridge' : 'why-arrived');
  if (position.turn.stamina === 0) return t('why-no-stamina');
  const door = doorAhead(seating, way);
  if (door) return t('why-door', { building: buildingName(door.building) });
  for (const { to } of links) {
    const zombie = position.zombies.find(({ cell }) => cell === to);
    if (zombie) return t('why-zombie', { zombie: zombieTag(zombie), cell: grid.name(to) });
    const [vehicle, aboard] = [vehicleAt(to), livingAt(position, to).length];
    if (vehicle && aboard > 0 && aboard >= seatsAt(position, vehicle)) return t('why-no-seat');
    const other = position.players.find((one) => isInPlay(one) && one.cell === to);
    if (other) return t('why-player', { who: names(other.seat), cell: grid.name(to) });
  }
  return t('why-no-way');
}

function walkControl(seating: Seating, way: Way, label: string): Control {
  return moveOrWhy(label, offered(seating, 'head', way.objective.id), () => whyNoWalk(seating, way));
}

export function isAboard({ player }: Seating, { objective }: Way): boolean {
  return vehicleAt(player.cell) === objective.id;
}

/** Whatever comes next on the way: a walk, the door that bars it, or starting the vehicle at its end. */
export function onwardControl(seating: Seating, way: Way): Control {
  const { view, names } = seating;
  const door = way.walk ? undefined : doorAhead(seating, way);
  const deed = isAboard(seating, way) ? offered(seating, 'launch') : door && forcing(seating, door);
  return deed
    ? { label: buttonLabel(view, deed, names), move: deed.text }
    : walkControl(seating, way, wayLabel(way, names));
}

/** The walk with the end of the turn, if there is a walk. Among others it is `named` for its goal. */
export function dashControls(seating: Seating, { objective, walk }: Way, named = false): Control[] {
  const move = offered(seating, 'dash', 'to', objective.id);
  if (!move || !walk) return [];
  const lost = staminaLost(seating.view.position, walk);
  const label = named
    ? t('button-dash-to', { goal: objectiveName(objective, seating.names), lost })
    : t(vehicleAt(walk.cell) ? 'button-dash-aboard' : 'button-dash', { lost });
  return [{ label, move: move.text }];
}

export function routesPage(seating: Seating, ways: readonly Way[]): Layout {
  return {
    prompt: t('ask-route'),
    rows: [
      { buttons: ways.map((way) => walkControl(seating, way, objectiveName(way.objective, seating.names))) },
      { buttons: ways.flatMap((way) => dashControls(seating, way, true)) },
    ].filter(({ buttons }) => buttons.length > 0),
  };
}
