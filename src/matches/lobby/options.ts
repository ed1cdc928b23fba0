import { LOTS, type Game } from '../../engine/index.ts';
import { defaultOf, optionsOf } from '../../engine/setup.ts';
import { message, Refusal } from '../../language/index.ts';
import { durationMessage, meansOff, readDuration } from '../../users/index.ts';
import { change } from '../model/change.ts';
import { requireInstalled } from '../model/guards.ts';
import type { MatchRequest } from '../model/load.ts';
import { isOpen, variantAt, type Match } from '../model/match.ts';
import { seated } from '../model/participants.ts';
import { beginWait } from '../play/waiting.ts';
import { choose, variantChoices } from './choices.ts';
import { requireHost } from './seating.ts';
import { actorOf, announce } from '../outbox/announcements.ts';
import { noteLobbyActivity } from './idle.ts';
import type { PackLibrary } from '../../packs/index.ts';
import { languageOption } from './language-option.ts';
import { levelOption } from './level-option.ts';
import { packOption } from './pack-option.ts';
import { listed, type MatchOption, type Settable } from './settable.ts';
import { announceRated, ratedOption, requireUnlocked } from './rated.ts';
import { noteAct } from '../seats/moderators.ts';
import { admissionOptions } from './admission.ts';
import { startIfFull } from './start.ts';

const DEADLINES = ['12 hours', '1 day', '2 days', '3 days', '7 days'];

function variantOption(match: Match): Settable {
  const option = {
    id: 'variant',
    name: message('option-variant'),
    summary: variantAt(match).summary,
    houseRule: false,
    lasting: false,
    choices: variantChoices(match.game),
  };
  return listed(option, match.variant, (id) => (match.variant = id));
}

function deadlineOption(match: Match): Settable {
  const { deadline } = match;
  const none = { id: 'off', name: message('option-deadline.none') };
  const usual = DEADLINES.map((id) => ({ id, name: durationMessage(readDuration(id)) }));
  return {
    option: {
      id: 'deadline',
      name: message('option-deadline'),
      summary: message('option-deadline.summary'),
      houseRule: false,
      lasting: true,
      choices: [none, ...usual],
      value: deadline === null ? none : { id: String(deadline), name: durationMessage(deadline) },
    },
    set(typed) {
      match.deadline = meansOff(typed) ? null : readDuration(typed);
    },
  };
}

function hintsOption(match: Match): Settable {
  const option = {
    id: 'hints',
    name: message('option-hints'),
    summary: message('option-hints.summary'),
    houseRule: false,
    lasting: true,
    choices: (['on', 'off'] as const).map((id) => ({ id, name: message(id) })),
  };
  return listed(option, match.hints ? 'on' : 'off', (id) => (match.hints = id === 'on'));
}

function ownOptions(match: Match): Settable[] {
  const { game } = match;
  const players = [
    { id: LOTS, name: message('option-by-lot') },
    ...seated(match).map(({ id, name }) => ({ id: String(id + 1), name })),
  ];
  return optionsOf(game, match.variant).map((option) => {
    const { id, name, summary, houseRule, printed } = option;
    const choices = option.kind === 'seat' ? players : option.choices;
    return listed(
      { id, name, summary, houseRule, printed, lasting: false, choices },
      match.options[id] ?? defaultOf(option),
      (value) => (match.options[id] = value),
    );
  });
}

function settablesOf(match: Match, packs: PackLibrary): Settable[] {
  return [
    packOption(match, packs),
    match.game.variants.length > 1 ? variantOption(match) : undefined,
    ...ownOptions(match),
    levelOption(match),
    deadlineOption(match),
    hintsOption(match),
    languageOption(match),
    ratedOption(match),
    ...admissionOptions(match),
  ].filter((settable) => settable !== undefined);
}

export function optionsAt(match: Match, packs: PackLibrary): MatchOption[] {
  return settablesOf(match, packs).map(({ option }) => option);
}

/** Passes over any that the lobby lacks. Each is looked up afresh, since a pack or a variant changes the rest. */
export function presetOptions(
  match: Match,
  packs: PackLibrary,
  options: Readonly<Record<string, string>>,
): void {
  for (const [id, value] of Object.entries(options))
    settablesOf(match, packs)
      .find(({ option }) => option.id === id)
      ?.set(value);
}

export function chooseOption(game: Game, options: readonly MatchOption[], typed: string): MatchOption {
  return choose(options, typed, (values) => message('unknown-option', { ...values, game: game.name }));
}

/** The game's options as its rules take them, with a named player turned into their seat. */
export function chosenOptions(match: Match): Record<string, string> {
  const options = ownOptions(match).map(({ option }) => option);
  const entries = optionsOf(match.game, match.variant).map((option) => {
    const value = options.find(({ id }) => id === option.id)?.value.id ?? defaultOf(option);
    const seat = seated(match).findIndex(({ id }) => String(id + 1) === value);
    return [option.id, option.kind === 'seat' && seat >= 0 ? String(seat) : value] as const;
  });
  return Object.fromEntries(entries);
}

export function setOption(request: MatchRequest, typedName: string, typedValue: string): Promise<void> {
  const { packs } = request.services;
  return change(request, (draft) => {
    const { match, now } = draft;
    if (!isOpen(match)) throw new Refusal(message('game-is-over'));
    requireInstalled(match);
    if (match.locked && match.status === 'running')
      throw new Refusal(message('options-locked', { lobby: false }));
    requireHost(match, request.caller, 'options');
    const chosen = chooseOption(match.game, optionsAt(match, packs), typedName);
    const { id, name, lasting } = chosen;
    const wasLocked = match.locked;
    requireUnlocked(match, chosen);
    if (match.status === 'running' && !lasting) throw new Refusal(message('option-fixed', { option: name }));
    settablesOf(match, packs)
      .find(({ option }) => option.id === id)
      ?.set(typedValue);
    noteAct(draft, request.caller, 'option');
    if (match.status === 'lobby') {
      noteLobbyActivity(draft, request.caller.userId);
      draft.jobs.push({ kind: 'lobby' });
      if (match.locked !== wasLocked) announceRated(draft, request.caller);
      startIfFull(request.services, draft, request.caller);
      return;
    }
    // A new deadline runs from now, so that it cannot take away a turn that someone is in the middle of.
    for (const one of id === 'deadline' ? seated(match) : []) {
      if (one.wait) beginWait(one, one.wait.question, now, one.wait.notice);
    }
    const { value } = chooseOption(match.game, optionsAt(match, packs), id);
    const by = actorOf(match, request.caller);
    // A new deadline can cost a turn, so those who are awaited must hear of it.
    const tell = id === 'deadline' ? seated(match).filter(({ wait }) => wait) : [];
    announce(draft, message('news-option', { who: by.name, option: name, value: value.name }), { by, tell });
  });
}
