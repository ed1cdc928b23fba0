import { setTimeout as sleep } from 'node:timers/promises';
import type { OfferedMove } from '../../engine/moves.ts';
import { giveOrders, queuePlan } from '../../matches/play/premoves.ts';
import { hint } from '../../matches/play/autopilot.ts';
import { loadMatch, matchIn } from '../../matches/model/draft.ts';
import { autopilotLane, channelLane } from '../../matches/outbox/jobs.ts';
import { movesOpenTo } from '../../matches/views/panel.ts';
import { requireSeat, seatOf } from '../../matches/model/participants.ts';
import { Refusal } from '../../language/refusal.ts';
import { playOf } from '../../matches/model/saves.ts';
import { handOf, sightOfNow, textBoard, viewerAt } from '../../matches/views/board.ts';
import type { Match } from '../../matches/model/match.ts';
import {
  makeMove,
  stampedSeat,
  type MoveRequest,
  type MoveResult,
  type Stamp,
} from '../../matches/play/moves.ts';
import { undo } from '../../matches/play/undo.ts';
import { nextAutomatic } from '../../matches/play/waiting.ts';
import { latestMatchHere, matchHere } from '../permissions.ts';
import { controlId, countIn } from '../../ui/control-id.ts';
import type { Call } from '../interactions/call.ts';
import { button, COLOUR, lines, row, type Row, type Screen } from '../../ui/screen.ts';
import { confirmScreen, NO_PLAN, panelScreen, stamperFor, type PanelOptions } from '../../ui/panel/panel.ts';
import { waitingLines, waitingNow } from '../../ui/posts/turn-post.ts';
import { atMatch, matching, type Command, type Control, type Suggestion } from './command.ts';

/** How long a panel waits for computer players, or for a post, before it shows the caller's next choice. */
const GRACE = 2000;

const STALE = 'That button was out of date, so nothing changed. This is how things stand now.';

/** Parts a suggestion's move from its description. Discord's client sometimes sends both. */
const DIVIDER = ' · ';

export async function panelAfter(
  call: Call,
  changed: Match,
  options: PanelOptions & { postedBefore?: number } = {},
): Promise<Screen> {
  const { services, outbox, caller } = call;
  let match = changed;
  if (nextAutomatic(match)) {
    await Promise.race([outbox.run(autopilotLane(match.id)), sleep(GRACE, undefined, { ref: false })]);
    match = await loadMatch(services, match.id);
  }
  const posted = playOf(match).postedThrough > (options.postedBefore ?? Infinity);
  if (posted && match.guildId === null) return { content: '-# Done. The game goes on below.' };
  const screen = await panelScreen(call, match, caller.userId, options);
  const again = posted && match.channelId === caller.channelId && seatOf(match, caller.userId)?.wait;
  return again ? { ...screen, sequel: () => panelBelowPosts(call, match) } : screen;
}

/** The turn's post pushes the panel off a phone's screen. Someone who plays again at once gets it back beneath. */
async function panelBelowPosts(call: Call, match: Match): Promise<Screen | undefined> {
  await Promise.race([
    call.outbox.run(channelLane(match.channelId)),
    sleep(GRACE, undefined, { ref: false }),
  ]);
  const current = call.versionOf(match.id) === match.version;
  return current ? panelScreen(call, match, call.caller.userId, { afterPost: true }) : undefined;
}

async function afterMove(call: Call, before: Match, moving: Promise<MoveResult>, text = ''): Promise<Screen> {
  call.ifFailed = 'Your move was not made, and the game is as it was.';
  const result = await moving;
  const { match } = result;
  switch (result.kind) {
    case 'stale':
      return panelScreen(call, match, call.caller.userId, { notice: STALE });
    case 'unconfirmed':
      return confirmScreen(stamperFor(match, requireSeat(match, call.caller.userId)), text, result);
    case 'made':
      call.ifFailed = 'Your move was made and saved. Use `/play` to see how the game stands.';
      return panelAfter(call, match, { postedBefore: playOf(before).postedThrough });
  }
}

export function typedMove(call: Call, match: Match, text: string): Promise<Screen> {
  const request: MoveRequest = { text: withoutDescription(text), confirmed: true };
  return afterMove(call, match, makeMove(call.services, match.id, call.caller, request));
}

/** A control on a panel: its id starts with the participant and the prompt that it was made for. */
function onPanel(
  act: (call: Call, match: Match, stamp: Stamp, args: readonly string[]) => Promise<Screen>,
): Control {
  return atMatch(async (call, match, [participant, prompt, ...args]) => {
    const stamp = { participant: countIn(participant), prompt: countIn(prompt) };
    stampedSeat(match, call.caller, stamp);
    try {
      return await act(call, match, stamp, args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return panelScreen(call, await loadMatch(call.services, match.id), call.caller.userId, {
        notice: error.message,
      });
    }
  });
}

function moveControl(confirmed: boolean): Control {
  return onPanel((call, match, stamp, [spelled = '']) => {
    const text = call.values[0] ?? spelled;
    return afterMove(
      call,
      match,
      makeMove(call.services, match.id, call.caller, { text, stamp, confirmed }),
      text,
    );
  });
}

export async function movesHere({
  services,
  caller,
}: Call): Promise<{ game?: string; moves: OfferedMove[] }> {
  const match = await matchIn(services, caller.channelId);
  const person = match && seatOf(match, caller.userId);
  return { game: match?.game.id, moves: match && person ? movesOpenTo(match, person) : [] };
}

export function suggestionOf(value: string, { label, detail }: OfferedMove): Suggestion {
  return { value, name: [value, label, detail].filter(Boolean).join(DIVIDER) };
}

export function withoutDescription(typed: string): string {
  return typed.split(DIVIDER)[0] ?? '';
}

async function suggestMoves(call: Call, typed: string): Promise<Suggestion[]> {
  const { moves } = await movesHere(call);
  const leaders = new Set(
    [...new Set(moves.map(({ verb }) => verb))].flatMap(
      (verb) => moves.find((move) => move.verb === verb) ?? [],
    ),
  );
  const start = typed.trim().toLowerCase();
  const first = start === '' ? leaders : moves.filter(({ text }) => text.startsWith(start));
  return matching(
    [...new Set([...first, ...moves])].map((move) => suggestionOf(move.text, move)),
    typed,
  );
}

/** These screens push the panel up a phone's screen, so they offer a fresh one. */
function wayBack(match: Match, userId: string): Row[] {
  const playing = match.status === 'running' && seatOf(match, userId) !== undefined;
  return playing ? [row(button(controlId('play', match.id), 'Play', 'primary'))] : [];
}

function handScreen(match: Match, userId: string): Screen {
  playOf(match);
  const { seat, id } = requireSeat(match, userId);
  const { text, picture } = handOf(match, seat, id);
  return { content: text, picture, rows: wayBack(match, userId) };
}

async function boardScreen({ services, caller }: Call, match: Match, asText: boolean): Promise<Screen> {
  const sight = await sightOfNow(services, match);
  const content = lines(
    `**${sight.heading}**`,
    sight.ending,
    waitingLines(match, { next: waitingNow(match), mention: [] }),
  );
  const rows = wayBack(match, caller.userId);
  if (!asText) return { content, picture: sight.picture, withoutPicture: () => sight.text, rows };
  return {
    content,
    rows,
    cards: [{ description: textBoard(match, viewerAt(match, caller.userId)), color: COLOUR.ash }],
  };
}

export const playCommands: readonly Command[] = [
  {
    path: 'play',
    summary: 'Open your panel, or type a move',
    panel: true,
    options: [{ name: 'move', summary: 'Leave this out to use buttons', suggest: suggestMoves }],
    async run(call) {
      const match = await matchHere(call);
      const text = call.text('move');
      playOf(match);
      return text === undefined ? panelScreen(call, match, call.caller.userId) : typedMove(call, match, text);
    },
  },
  {
    path: 'undo',
    summary: 'Take back your last step, if nothing was rolled, drawn or revealed',
    panel: true,
    async run(call) {
      const match = await matchHere(call);
      return afterMove(call, match, undo(call.services, match.id, call.caller));
    },
  },
  {
    path: 'hint',
    summary: 'See what the computer would do in your place',
    panel: true,
    async run(call) {
      const match = await matchHere(call);
      return panelScreen(call, match, call.caller.userId, {
        hint: await hint(call.services, match, call.caller),
      });
    },
  },
  {
    path: 'hand',
    summary: 'See your cards in private',
    run: async (call) => handScreen(await latestMatchHere(call), call.caller.userId),
  },
  {
    path: 'board',
    summary: 'See the whole board',
    options: [{ name: 'text', summary: 'In words instead of a picture', kind: 'flag' }],
    run: async (call) => boardScreen(call, await latestMatchHere(call), call.flag('text') ?? false),
  },
];

export const playControls = {
  play: atMatch((call, match) => panelScreen(call, match, call.caller.userId)),
  hand: atMatch((call, match) => handScreen(match, call.caller.userId)),
  board: atMatch((call, match) => boardScreen(call, match, false)),
  panel: onPanel((call, match) => panelScreen(call, match, call.caller.userId)),
  move: moveControl(false),
  sure: moveControl(true),
  list: onPanel((call, match, { prompt }, [group, page]) => {
    const current = requireSeat(match, call.caller.userId).prompt === prompt;
    const listing = { group: countIn(call.values[0] ?? group), page: countIn(page) };
    return panelScreen(call, match, call.caller.userId, current ? { listing } : { notice: STALE });
  }),
  undo: onPanel((call, match, stamp) =>
    afterMove(call, match, undo(call.services, match.id, call.caller, stamp)),
  ),
  hint: onPanel(async (call, match) =>
    panelScreen(call, match, call.caller.userId, { hint: await hint(call.services, match, call.caller) }),
  ),
  plan: onPanel(async (call, { id }) => {
    const plan = call.values.find((value) => value !== NO_PLAN);
    const notice = plan
      ? 'Plan queued. It plays your turns, and stops to ask you if anything changes.'
      : 'Plan dropped.';
    return panelAfter(call, await queuePlan(call.services, id, call.caller, plan), { notice });
  }),
  orders: onPanel(async (call, { id }) =>
    panelAfter(call, await giveOrders(call.services, id, call.caller, call.values), {
      notice: 'Your standing orders are saved.',
    }),
  ),
} satisfies Record<string, Control>;
