import { at, type Referee } from '../../../../engine/index.ts';
import type { Link } from '../../../../grid/index.ts';
import type { Event } from '../../events.ts';
import type { Door, Pack } from '../../pack/index.ts';
import type { Player, Position, State, Task, Zombie } from '../../state.ts';
import { afterBite, BITE_HITS } from '../combat/wounds.ts';
import { isOccupied, zombieTag } from '../figures.ts';
import { breakBarricade } from '../movement/barricades.ts';
import { everyoneLooks } from '../movement/exploration.ts';
import { barricadesOn, cellWord, isBarricaded, swingDoor } from '../movement/ground.ts';
import { settle, sturdiestFirst, type Answer } from '../rounds/ties.ts';
import { gapToLiving, pursuitsOf, SCENT_RANGE, victimsOf, type Scents } from './hunting.ts';

type Acting = Extract<Task, { kind: 'zombies-act' }>;
type Of<Kind> = Extract<Event, { kind: Kind }>;

/** One stretch of a zombie phase, gathered so that a dozen zombies make a few lines of the story. */
interface Report {
  readonly steps: Of<'shambled'>['steps'];
  readonly blows: Map<Door, Of<'battered'>>;
  readonly bites: Map<Player, Of<'mauled'>>;
  /** Whatever followed from those: cards, deaths, reveals. */
  readonly sequel: Referee<Event>;
}

function reporting<Result>(referee: Referee<Event>, act: (report: Report) => Result): Result {
  const later: Parameters<Referee<Event>['tell']>[] = [];
  const sequel: Referee<Event> = { ...referee, tell: (...told) => later.push(told) };
  const report: Report = { steps: [], blows: new Map(), bites: new Map(), sequel };
  const result = act(report);
  if (report.steps.length > 0) referee.tell({ kind: 'shambled', steps: report.steps });
  for (const event of [...report.blows.values(), ...report.bites.values()]) referee.tell(event);
  for (const told of later) referee.tell(...told);
  return result;
}

function bite(pack: Pack, state: State, zombie: Zombie, victim: Player, { bites, sequel }: Report): void {
  const roll = sequel.chance.roll('bite', 6, 'all');
  if (roll >= BITE_HITS) victim.health -= 1;
  const { seat, cell, health } = victim;
  const { zombies = [], rolls = [] } = bites.get(victim) ?? {};
  bites.set(victim, {
    kind: 'mauled',
    seat,
    cell,
    zombies: [...zombies, zombie.id],
    rolls: [...rolls, roll],
    health,
  });
  afterBite(pack, state, victim, roll, sequel);
}

export function biteAtOnce(
  pack: Pack,
  state: State,
  zombie: Zombie,
  victim: Player,
  referee: Referee<Event>,
): void {
  reporting(referee, (report) => bite(pack, state, zombie, victim, report));
}

function batter(pack: Pack, state: State, door: Door, { blows, sequel }: Report): void {
  const roll = sequel.chance.roll('batter', 6, 'all');
  if (roll >= BITE_HITS) breakBarricade(pack, state, door.id, sequel);
  const rolls = [...(blows.get(door)?.rolls ?? []), roll];
  blows.set(door, { kind: 'battered', door: door.id, rolls, left: barricadesOn(state.position, door) });
}

function step(pack: Pack, state: State, zombie: Zombie, { from, to, edge }: Link, report: Report): void {
  const { position } = state;
  const door = pack.city.doorOn(edge);
  if (door && isBarricaded(pack, position, edge)) {
    batter(pack, state, door, report);
    return;
  }
  if (!isOccupied(position, to)) {
    Object.assign(zombie, { from, cell: to });
    report.steps.push({ id: zombie.id, from, to });
  }
  if (swingDoor(pack, position, from, to)) everyoneLooks(pack, state, report.sequel);
}

/** One attack or one step. Says whether the zombie is done, which it is not while a tie is open. */
function act(
  pack: Pack,
  state: State,
  zombie: Zombie,
  scents: Scents,
  answer: Answer,
  report: Report,
): boolean {
  const { position } = state;
  const tie = { seat: position.turn.seat, zombie: zombie.id };
  const victims = victimsOf(pack, position, zombie);
  if (victims.length > 0) {
    const victim = settle(
      position,
      answer,
      { ...tie, about: 'victim' },
      sturdiestFirst(position, victims),
      (player) => player.character,
    );
    if (!victim) return false;
    bite(pack, state, zombie, victim, report);
  } else {
    const pursuits = pursuitsOf(pack, position, zombie, scents);
    const [best] = pursuits;
    if (best && 'door' in best) batter(pack, state, best.door, report);
    else {
      const links = [...new Set(pursuits.flatMap((pursuit) => ('steps' in pursuit ? pursuit.steps : [])))];
      if (links.length === 0) return true;
      const link = settle(position, answer, { ...tie, about: 'step' }, links, ({ to }) => cellWord(pack, to));
      if (!link) return false;
      step(pack, state, zombie, link, report);
    }
  }
  zombie.active = position.round;
  return true;
}

/** The nearest zombie yet to act, with any as near that could get in its way. */
function nextUp(pack: Pack, position: Position, waiting: readonly number[]): Zombie[] {
  const hunters = position.zombies
    .filter(({ id }) => waiting.includes(id))
    .map((zombie) => ({ zombie, gap: gapToLiving(pack, position, zombie.cell) }))
    .filter(({ gap }) => gap <= SCENT_RANGE)
    .sort((a, b) => a.gap - b.gap);
  const [first] = hunters;
  if (!first || victimsOf(pack, position, first.zombie).length > 0) return first ? [first.zombie] : [];
  return hunters
    .filter(({ zombie, gap }) => gap === first.gap && pack.grid.distance(zombie.cell, first.zombie.cell) <= 2)
    .map(({ zombie }) => zombie);
}

/** Says whether every zombie has acted. It breaks off for a tie, and for any task that an action raises. */
export function zombiesAct(
  pack: Pack,
  state: State,
  task: Acting,
  answer: Answer,
  referee: Referee<Event>,
): boolean {
  const { position } = state;
  if (!task.waiting) for (const zombie of position.zombies) zombie.from = null;
  const waiting = (task.waiting ??= position.zombies
    .map(({ id }) => id)
    .filter((id) => !task.held?.includes(id)));
  const scents: Scents = new Map();
  return reporting(referee, (report) => {
    while (state.agenda[0] === task) {
      const rivals = task.picked
        ? position.zombies.filter(({ id }) => id === at(waiting, 0))
        : nextUp(pack, position, waiting);
      if (rivals.length === 0) return true;
      const tie = { seat: position.turn.seat, about: 'order', zombie: null } as const;
      const zombie = settle(position, answer, tie, rivals, zombieTag);
      if (!zombie) return false;
      waiting.unshift(...waiting.splice(waiting.indexOf(zombie.id), 1));
      task.picked = !act(pack, state, zombie, scents, answer, report);
      if (task.picked) return false;
      waiting.shift();
    }
    return false;
  });
}
