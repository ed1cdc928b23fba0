import { bestOf, CHALLENGE, type Verb } from '../../../engine/index.ts';
import { appraise } from '../computer/appraise.ts';
import { mindsOf } from '../computer/mind.ts';
import type { Event } from '../events.ts';
import { message, t } from '../locales/index.ts';
import type { Pack } from '../pack/index.ts';
import type { Position, State, Unit } from '../state.ts';
import type { View } from '../view.ts';
import { lastMoveWarning } from '../wording/danger.ts';
import { actionsLeft, freeAction, textOf, type Action } from './actions/action.ts';
import { forage } from './actions/forage.ts';
import { ammoCost, fire } from './actions/gunfire.ts';
import { end } from './actions/index.ts';
import { lead } from './actions/lead-and-equip.ts';
import { move } from './actions/move.ts';
import { heal, research, scienceCost } from './actions/science.ts';
import { barricade, restore } from './actions/work.ts';
import { foesAt } from './pieces.ts';
import { playOf, type Play } from './play.ts';
import { awaitsActions, inActionPhase, takeAction } from './turn/agenda.ts';

/** One Action, so many times running. */
interface Run {
  readonly action: Action;
  /** As it is typed. A bare `forage` leaves the unit open. */
  readonly text: string;
  readonly times: number;
}

/** The Actions that can be repeated, each as often as Actions and stores allow. A shot at a mob asks a question. */
function longestRuns(pack: Pack, position: Position): Run[] {
  const turnsOf = (unit: Unit): number => position.actions + (freeAction(pack, position, unit) ? 1 : 0);
  const shots = fire.options(pack, position).filter(({ at }) => foesAt(position, at).length === 1);
  const affordable = scienceCost(position) > 0 ? position.supplies : Infinity;
  return [
    ...shots.map((shot) => ({
      action: fire,
      text: textOf(fire, shot),
      times: Math.min(turnsOf(shot.unit), position.ammo + 1 - ammoCost(pack, position, shot.unit)),
    })),
    ...[research, heal]
      .filter((action) => action.options(pack, position).length > 0)
      .map((action) => ({ action, text: action.name, times: Math.min(position.actions, affordable) })),
    ...forageRuns(pack, position),
  ];
}

function forageRuns(pack: Pack, position: Position): Run[] {
  const units = forage.options(pack, position);
  const free = new Set(units.flatMap((unit) => freeAction(pack, position, unit) ?? []));
  return units.length > 0 ? [{ action: forage, text: forage.name, times: position.actions + free.size }] : [];
}

/** By the normal level, which is never tuned, so that a stored `repeat` replays as it was played. */
function bestForager(pack: Pack, position: Position): Unit | undefined {
  const gains = new Map(appraise(mindsOf(pack).normal, position).map(({ text, gain }) => [text, gain]));
  return bestOf(forage.options(pack, position), (unit) => gains.get(textOf(forage, unit)) ?? 0);
}

function choiceFor(pack: Pack, position: Position, { action, text }: Run): unknown {
  if (text === forage.name) return bestForager(pack, position);
  return action.options(pack, position).find((choice) => textOf(action, choice) === text);
}

/** Returns whether it was all done, with the same turn still open for orders. */
function carryOutRun(pack: Pack, play: Play, run: Run): boolean {
  const { position } = play;
  const turn = position.events.length;
  for (let done = 0; done < run.times; done++) {
    const choice = choiceFor(pack, position, run);
    if (choice === undefined) return false;
    takeAction(pack, play, run.action, choice);
    if (!inActionPhase(position) || position.events.length !== turn) return false;
  }
  return true;
}

function labelOf(pack: Pack, position: Position, run: Run): string {
  if (run.text === forage.name) return t('verb-forage');
  return run.action.offer(pack, position, choiceFor(pack, position, run)).label;
}

/** Whether a card, a speech or a Live Trial would hold the turn open once every Action was spent. */
function wouldStayOpen(pack: Pack, position: Position): boolean {
  const used: Position['used'] = [...position.used, 'initiative', 'leadership'];
  return awaitsActions(pack, { ...position, actions: 0, acted: true, used });
}

/** Each level's most promising Action, if it is one that holds no surprise and cannot be repeated. */
function lastRuns(pack: Pack, position: Position): Run[] {
  // A challenge has no hints, and autocomplete would list these.
  if (position.scenario === CHALLENGE) return [];
  const plain: readonly Action[] = [move, barricade, restore, lead];
  const runs = Object.values(mindsOf(pack)).flatMap((mind) => {
    const best = bestOf(appraise(mind, position), ({ gain }) => gain);
    const action = plain.find(({ name }) => name === best?.verb);
    return best && action ? [{ action, text: best.text, times: 1 }] : [];
  });
  return [...new Map(runs.map((run) => [run.text, run])).values()];
}

export function repeat(pack: Pack): Verb<State, View, Event, Run> {
  return {
    name: 'repeat',
    title: message('verb-repeat'),
    summary: message('verb-repeat.summary'),
    shortcut: true,
    choices: ({ position }) =>
      (inActionPhase(position) ? longestRuns(pack, position) : []).flatMap((run) =>
        Array.from({ length: run.times - 1 }, (_, index) => ({ ...run, times: index + 2 })),
      ),
    argsOf: ({ text, times }) => [String(times), ...text.split(' ')],
    offer: ({ position }, run) => ({
      label: t('offer-repeat', { action: labelOf(pack, position, run), times: run.times }),
      detail: t(run.action === forage ? 'offer-finish.forage' : 'offer-repeat.detail'),
    }),
    apply(state, _, run, referee) {
      carryOutRun(pack, playOf(state, referee), run);
    },
  };
}

export function finish(pack: Pack): Verb<State, View, Event, Run> {
  return {
    name: 'finish',
    title: message('verb-finish'),
    summary: message('verb-finish.summary'),
    shortcut: true,
    choices({ position }) {
      if (!inActionPhase(position) || !wouldStayOpen(pack, position)) return [];
      const left = actionsLeft(pack, position);
      return [...longestRuns(pack, position), ...(left === 1 ? lastRuns(pack, position) : [])].filter(
        ({ times }) => times === left,
      );
    },
    argsOf: ({ text, times }) => [String(times), ...text.split(' ')],
    offer: ({ position }, run) => ({
      label: t('offer-finish', { action: labelOf(pack, position, run), times: run.times }),
      detail: t(run.action === forage ? 'offer-finish.forage' : 'offer-finish.detail'),
    }),
    risk: (view, run) => lastMoveWarning(pack, view, run.text),
    apply(state, _, run, referee) {
      const play = playOf(state, referee);
      if (carryOutRun(pack, play, run) && actionsLeft(pack, state.position) === 0)
        takeAction(pack, play, end, null);
    },
  };
}
