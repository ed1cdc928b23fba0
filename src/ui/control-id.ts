import type { Game } from '../engine/index.ts';

/** What each control does. The first group sits on shared messages and answers with a new private one. */
const OPENING = [
  'join',
  'leave',
  'addbot',
  'options',
  'pace',
  'start',
  'play',
  'hand',
  'board',
  'rules',
  'replay',
  'review',
  'try',
  'rematch',
  'onward',
  'learn',
  'vote',
  'keep',
  'accept',
  'enter',
  'ready',
  'games',
  'log',
  'export',
  'share',
  'league-join',
  'league-leave',
  'league-game',
  'standings',
  'standings-csv',
  'organise',
] as const;

/** These sit on private messages, and update them in place. */
const UPDATING = [
  'new',
  'lesson',
  'begin',
  'seatbot',
  'dropbot',
  'remove',
  'setting',
  'set',
  'panel',
  'move',
  'sure',
  'list',
  'open',
  'choose',
  'why',
  'menu',
  'next',
  'undo',
  'hint',
  'plan',
  'orders',
  'topic',
  'read',
  'page',
  'frame',
  'totals',
  'standings-page',
  'league-quit',
  'league-option',
  'league-set',
  'league-hurry',
  'league-ask-end',
  'league-end',
  'luck',
  'choice',
  'end',
  'propose',
  'quit',
  'daily',
  'days',
  'release',
  'find',
  'wish',
  'queue',
  'unqueue',
  'oversee',
  'inspect',
  'prod',
  'unseat',
  'rule',
  'acts',
  'forget',
  'setup',
  'configure',
  'clear',
  'tags',
  'cancel',
] as const;

const ACTIONS: readonly Action[] = [...OPENING, ...UPDATING];

export type Action = (typeof OPENING)[number] | (typeof UPDATING)[number];

export interface ControlId {
  readonly action: Action;
  /** A match's id, or a game's for the controls that need no match. */
  readonly subject: string;
  readonly args: readonly string[];
}

const PART = /^[a-z0-9 -]{0,60}$/;

export function controlId(action: Action, subject = '', ...args: readonly (string | number)[]): string {
  return [action, subject, ...args].join(':');
}

/** Anyone can send any id, so what it claims is checked again wherever it is used. */
export function readControlId(id: string): ControlId | undefined {
  const [first, subject, ...args] = id.split(':');
  const action = ACTIONS.find((known) => known === first);
  if (!action || subject === undefined || args.length > 4) return undefined;
  return [subject, ...args].every((part) => PART.test(part)) ? { action, subject, args } : undefined;
}

export function updatesInPlace(action: Action): boolean {
  return UPDATING.some((known) => known === action);
}

/** A count in a control's id. Anything else gives -1, which matches no participant, prompt or page. */
export function countIn(part: string | undefined): number {
  return /^\d{1,9}$/.test(part ?? '') ? Number(part) : -1;
}

/** The subject of a control that shows rules, which depend on the pack. */
export function rulesSubject({ id, pack }: Game): string {
  return pack ? `${id} ${pack.sealed.hash}` : id;
}
