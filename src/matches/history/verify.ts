import { word } from '../../language/index.ts';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { counted, type Game } from '../../engine/index.ts';
import { liveDice, unspent } from '../../engine/dice.ts';
import { begin, play } from '../../engine/play.ts';
import { seedHash } from '../../engine/random.ts';
import { setupFault } from '../../engine/setup.ts';
import { lineAt, MAX_DEPTH, MAX_PARTS, measureJson } from './bounded-json.ts';
import { EXPORT_FORMAT, EXPORT_VERSION, exportSchema, type Export } from './export.ts';
import { upgradeEvents } from '../model/saves.ts';
import { exportedGame } from './exported-pack.ts';

export const MAX_EXPORT_BYTES = 32 * 2 ** 20;

export interface Verdict {
  /** `unreadable` and `other rules` say nothing about whether the game was fair. */
  readonly kind: 'fair' | 'differs' | 'unreadable' | 'other rules';
  readonly message: string;
}

const FROM_NEWER_RELEASE = 'This export is from a newer release. Upgrade Deadletter to check it.';
const FETCH_AGAIN = 'Download it again with `/game export`.';

const unreadable = (message: string): Verdict => ({ kind: 'unreadable', message });
const differs = (message: string): Verdict => ({ kind: 'differs', message });

/** Short, and with no character that a terminal would act on. */
const shown = (text: string): string => JSON.stringify(text.slice(0, 60).replace(/\p{C}/gu, '?'));

/** The parser's own message quotes the file, so only its position is used. */
function syntaxFault(text: string, error: unknown): string {
  const [, position] = / at position (\d+)/.exec(String(error)) ?? [];
  const line = position ? ` at line ${lineAt(text, Number(position))}` : '';
  return text.trim() ? `This is not valid JSON${line}: it was edited or cut short.` : 'This file is empty.';
}

function read(text: string): Export | Verdict {
  const { depth, parts } = measureJson(text);
  if (depth > MAX_DEPTH)
    return unreadable(`This nests more than ${MAX_DEPTH} levels deep, which no export does.`);
  if (parts > MAX_PARTS)
    return unreadable('This holds more values than any export does. Check that it is the right file.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return unreadable(`${syntaxFault(text, error)} ${FETCH_AGAIN}`);
  }
  const head = z
    .object({ format: z.literal(EXPORT_FORMAT), version: z.unknown().optional() })
    .safeParse(json);
  if (!head.success) return unreadable('This is not a Deadletter export. Get one with `/game export`.');
  if (typeof head.data.version === 'number' && head.data.version > EXPORT_VERSION)
    return unreadable(FROM_NEWER_RELEASE);
  const { data, error } = exportSchema.safeParse(json);
  const place = shown(error?.issues[0]?.path.join('.') ?? '');
  return data ?? unreadable(`This export has a wrong or missing value at ${place}. ${FETCH_AGAIN}`);
}

/** Both go through JSON, which drops an undefined field and the sign of a zero. A vast record is never copied. */
function sameJson(replayed: unknown, recorded: unknown): boolean {
  const [ours, theirs] = [JSON.stringify(replayed), JSON.stringify(recorded)];
  return ours.length === theirs.length && isDeepStrictEqual(JSON.parse(ours), JSON.parse(theirs));
}

/** Events that will not upgrade were not written by any release, so they match nothing. */
function sameEvents(
  game: Game,
  { saveVersion }: Export,
  replayed: unknown,
  recorded: Export['opening'],
): boolean {
  try {
    return sameJson(replayed, upgradeEvents(game, recorded, saveVersion));
  } catch {
    return false;
  }
}

function replay(game: Game, record: Export): Verdict {
  const fault = setupFault(game, record.setup);
  if (fault !== undefined)
    return unreadable(`This export's set-up is damaged. ${fault.slice(0, 300).replace(/\p{C}/gu, '?')}`);
  const { dice: random } = liveDice(record.seed, unspent(record.streams));
  let step = begin(game, record.setup, random);
  if (!sameEvents(game, record, step.events, record.opening))
    return differs('The set-up differs: this seed deals another opening.');
  for (const [index, { seat, move, events }] of record.moves.entries()) {
    const which = `Move ${index + 1} (seat ${seat}, ${shown(move)})`;
    if (seat >= record.setup.seats) return differs(`${which} differs: the game has no such seat.`);
    const played = play(game, step.state, { seat, text: move, random });
    if (!played.ok) return differs(`${which} differs: it is not legal there. ${word(played.reason)}`);
    if (!sameEvents(game, record, played.step.events, events))
      return differs(`${which} differs: with this seed it has another result.`);
    step = played.step;
  }
  if (!sameJson(game.outcome(step.state)?.winners ?? null, record.winners)) {
    return differs('The result differs: these moves do not end the game as the file says.');
  }
  if (record.score !== undefined && record.score !== game.outcome(step.state)?.score)
    return differs('The score differs: these moves do not earn what the file says.');
  const moves = counted(record.moves.length, 'move');
  const ending = record.winners ? '' : ' They stop before the end of the game.';
  const scored = record.score === undefined ? '' : ` They score ${record.score}.`;
  const published = record.streams ? "That day's board" : "The game's opening post";
  return {
    kind: 'fair',
    message: `Verified: ${moves} of ${word(game.name)} replay exactly from the seed.${ending}${scored}\n${published} should show this hash: ${seedHash(record.seed)}`,
  };
}

/** A difference may come from the change of rules alone, so only an exact replay is worth telling. */
function otherRules(game: Game, record: Export): Verdict {
  const played = record.rulesVersions.slice(0, 5).join(' and ');
  const advice =
    replay(game, record).kind === 'fair'
      ? 'All the same, its moves replay exactly from the seed.'
      : 'Replay it with the release that it was played on.';
  const message = `The seed matches its hash, but the game was played under rules version ${played} and this release has version ${game.rulesVersion}. ${advice}`;
  return { kind: 'other rules', message };
}

/** Replays an exported game from its seed. */
export function verify(games: readonly Game[], text: string): Verdict {
  const record = read(text);
  if ('kind' in record) return record;
  const usual = games.find(({ id }) => id === record.game);
  if (!usual) return unreadable(`This release has no game called ${shown(record.game)}.`);
  if (record.saveVersion > usual.saves.version) return unreadable(FROM_NEWER_RELEASE);
  const { game, note } = exportedGame(usual, record.pack) ?? {};
  if (!game) return unreadable(`This export's pack is damaged, or is from a newer release. ${FETCH_AGAIN}`);
  if (seedHash(record.seed) !== record.seedHash.toLowerCase())
    return differs('The seed does not match its hash.');
  const sameRules = record.rulesVersions.every((version) => version === game.rulesVersion);
  const verdict = sameRules ? replay(game, record) : otherRules(game, record);
  return verdict.kind === 'fair' && note ? { ...verdict, message: `${verdict.message}\n${note}` } : verdict;
}
