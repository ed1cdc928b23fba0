import type { Control, Layout, OfferedMove } from '../../../engine/index.ts';
import { t } from '../locales/index.ts';
import type { Door } from '../pack/index.ts';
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
import type { Pack } from '../pack/index.ts';

/** The shut or barricaded door that the next step would go through. */
function doorAhead(pack: Pack, { view: { position } }: Seating, { links: [link] }: Way): Door | undefined {
  return link && (isSealed(pack, position, link.edge) || isBarricaded(pack, position, link.edge))
    ? pack.city.doorOn(link.edge)
    : undefined;
}

function forcing(pack: Pack, seating: Seating, door: Door): OfferedMove | undefined {
  const { player } = seating;
  const [step, tag] = [cellWord(pack, door.outside), barricadeTag(pack, door)];
  const quickerByHand = clearingCost(pack, player) * hitChance(armsOf(pack, player)) <= 1;
  return (
    offered(seating, 'open', step) ??
    (quickerByHand ? offered(seating, 'clear', step) : undefined) ??
    offered(seating, 'fight', tag) ??
    offered(seating, 'attack', tag)
  );
}

function whyNoWalk(pack: Pack, seating: Seating, way: Way): string {
  const { view, names } = seating;
  const { position } = view;
  const { objective, open, steps, links } = way;
  const goal = objectiveName(pack, objective, names);
  if (objective.kind === 'exit' && !open)
    return t('why-closed', { goal, state: exitText(pack, position, objective.id) });
  if (steps === 0) return t(objective.id === 'bridge' ? 'why-on-bridge' : 'why-arrived');
  if (position.turn.stamina === 0) return t('why-no-stamina');
  const door = doorAhead(pack, seating, way);
  if (door) return t('why-door', { building: buildingName(pack, door.building) });
  for (const { to } of links) {
    const zombie = position.zombies.find(({ cell }) => cell === to);
    if (zombie) return t('why-zombie', { zombie: zombieTag(zombie), cell: pack.grid.name(to) });
    const [vehicle, aboard] = [vehicleAt(pack, to), livingAt(position, to).length];
    if (vehicle && aboard > 0 && aboard >= seatsAt(pack, position, vehicle)) return t('why-no-seat');
    const other = position.players.find((one) => isInPlay(one) && one.cell === to);
    if (other) return t('why-player', { who: names(other.seat), cell: pack.grid.name(to) });
  }
  return t('why-no-way');
}

function walkControl(pack: Pack, seating: Seating, way: Way, label: string): Control {
  return moveOrWhy(label, offered(seating, 'head', way.objective.id), () => whyNoWalk(pack, seating, way));
}

export function isAboard(pack: Pack, { player }: Seating, { objective }: Way): boolean {
  return vehicleAt(pack, player.cell) === objective.id;
}

/** Whatever comes next on the way: a walk, the door that bars it, or starting the vehicle at its end. */
export function onwardControl(pack: Pack, seating: Seating, way: Way): Control {
  const { view, names } = seating;
  const door = way.walk ? undefined : doorAhead(pack, seating, way);
  const deed = isAboard(pack, seating, way)
    ? offered(seating, 'launch')
    : door && forcing(pack, seating, door);
  return deed
    ? { label: buttonLabel(pack, view, deed, names), move: deed.text }
    : walkControl(pack, seating, way, wayLabel(pack, way, names));
}

/** The walk with the end of the turn, if there is a walk. Among others it is `named` for its goal. */
export function dashControls(
  pack: Pack,
  seating: Seating,
  { objective, walk }: Way,
  named = false,
): Control[] {
  const move = offered(seating, 'dash', 'to', objective.id);
  if (!move || !walk) return [];
  const lost = staminaLost(pack, seating.view.position, walk);
  const label = named
    ? t('button-dash-to', { goal: objectiveName(pack, objective, seating.names), lost })
    : t(vehicleAt(pack, walk.cell) ? 'button-dash-aboard' : 'button-dash', { lost });
  return [{ label, move: move.text }];
}

export function routesPage(pack: Pack, seating: Seating, ways: readonly Way[]): Layout {
  return {
    prompt: t('ask-route'),
    rows: [
      {
        buttons: ways.map((way) =>
          walkControl(pack, seating, way, objectiveName(pack, way.objective, seating.names)),
        ),
      },
      { buttons: ways.flatMap((way) => dashControls(pack, seating, way, true)) },
    ].filter(({ buttons }) => buttons.length > 0),
  };
}
