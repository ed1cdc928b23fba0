import { setTimeout as sleep } from 'node:timers/promises';
import type { OfferedMove } from '../../engine/moves.ts';
import { giveOrders, queuePlan } from '../../tables/ahead.ts';
import { hint } from '../../tables/autopilot.ts';
import { loadTable, tableIn } from '../../tables/draft.ts';
import { autopilotLane, channelLane } from '../../tables/jobs.ts';
import { movesOpenTo } from '../../tables/panel.ts';
import { requireSeat, seatOf } from '../../tables/participants.ts';
import { Refusal } from '../../tables/refusal.ts';
import { playOf } from '../../tables/saves.ts';
import { handOf, sightOfNow, textBoard, viewerAt } from '../../tables/sights.ts';
import type { Table } from '../../tables/table.ts';
import { makeMove, stampedSeat, type MoveRequest, type MoveResult, type Stamp } from '../../tables/moves.ts';
import { undo } from '../../tables/undo.ts';
import { nextAutomatic } from '../../tables/waiting.ts';
import { latestTableHere, tableHere } from '../access.ts';
import { controlId, countIn } from '../control-id.ts';
import type { Call } from '../desk.ts';
import { button, COLOUR, lines, row, type Row, type Screen } from '../screen.ts';
import { confirmScreen, NO_PLAN, panelScreen, stamperFor, type PanelOptions } from '../screens/panel.ts';
import { waitingLines, waitingNow } from '../screens/posts.ts';
import { atTable, matching, type Command, type Control, type Suggestion } from './command.ts';

/** How long a panel waits for computer players, or for a post, before it shows the caller's next choice. */
const GRACE = 2000;

const STALE = 'That button was out of date, so nothing changed. This is how things stand now.';

/** Parts a suggestion's move from its description. Discord's client sometimes sends both. */
const DIVIDER = ' · ';

export async function panelAfter(
  call: Call,
  changed: Table,
  options: PanelOptions & { postedBefore?: number } = {},
): Promise<Screen> {
  const { hall, outbox, caller } = call;
  let table = changed;
  if (nextAutomatic(table)) {
    await Promise.race([outbox.run(autopilotLane(table.id)), sleep(GRACE, undefined, { ref: false })]);
    table = await loadTable(hall, table.id);
  }
  const posted = playOf(table).postedThrough > (options.postedBefore ?? Infinity);
  if (posted && table.guildId === null) return { content: '-# Done. The game goes on below.' };
  const screen = await panelScreen(call, table, caller.userId, options);
  const again = posted && table.channelId === caller.channelId && seatOf(table, caller.userId)?.wait;
  return again ? { ...screen, sequel: () => panelBelowPosts(call, table) } : screen;
}

/** The turn's post pushes the panel off a phone's screen. Someone who plays again at once gets it back beneath. */
async function panelBelowPosts(call: Call, table: Table): Promise<Screen | undefined> {
  await Promise.race([
    call.outbox.run(channelLane(table.channelId)),
    sleep(GRACE, undefined, { ref: false }),
  ]);
  const current = call.versionOf(table.id) === table.version;
  return current ? panelScreen(call, table, call.caller.userId, { afterPost: true }) : undefined;
}

async function afterMove(call: Call, before: Table, moving: Promise<MoveResult>, text = ''): Promise<Screen> {
  call.ifFailed = 'Your move was not made, and the game is as it was.';
  const result = await moving;
  const { table } = result;
  switch (result.kind) {
    case 'stale':
      return panelScreen(call, table, call.caller.userId, { notice: STALE });
    case 'unconfirmed':
      return confirmScreen(stamperFor(table, requireSeat(table, call.caller.userId)), text, result);
    case 'made':
      call.ifFailed = 'Your move was made and saved. Use `/play` to see how the game stands.';
      return panelAfter(call, table, { postedBefore: playOf(before).postedThrough });
  }
}

export function typedMove(call: Call, table: Table, text: string): Promise<Screen> {
  const request: MoveRequest = { text: withoutDescription(text), confirmed: true };
  return afterMove(call, table, makeMove(call.hall, table.id, call.caller, request));
}

/** A control on a panel: its id starts with the participant and the prompt that it was made for. */
function onPanel(
  act: (call: Call, table: Table, stamp: Stamp, args: readonly string[]) => Promise<Screen>,
): Control {
  return atTable(async (call, table, [participant, prompt, ...args]) => {
    const stamp = { participant: countIn(participant), prompt: countIn(prompt) };
    stampedSeat(table, call.caller, stamp);
    try {
      return await act(call, table, stamp, args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return panelScreen(call, await loadTable(call.hall, table.id), call.caller.userId, {
        notice: error.message,
      });
    }
  });
}

function moveControl(confirmed: boolean): Control {
  return onPanel((call, table, stamp, [spelled = '']) => {
    const text = call.values[0] ?? spelled;
    return afterMove(
      call,
      table,
      makeMove(call.hall, table.id, call.caller, { text, stamp, confirmed }),
      text,
    );
  });
}

export async function movesHere({ hall, caller }: Call): Promise<{ game?: string; moves: OfferedMove[] }> {
  const table = await tableIn(hall, caller.channelId);
  const person = table && seatOf(table, caller.userId);
  return { game: table?.game.id, moves: table && person ? movesOpenTo(table, person) : [] };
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
function wayBack(table: Table, userId: string): Row[] {
  const playing = table.status === 'running' && seatOf(table, userId) !== undefined;
  return playing ? [row(button(controlId('play', table.id), 'Play', 'primary'))] : [];
}

function handScreen(table: Table, userId: string): Screen {
  playOf(table);
  const { seat, id } = requireSeat(table, userId);
  const { text, picture } = handOf(table, seat, id);
  return { content: text, picture, rows: wayBack(table, userId) };
}

async function boardScreen({ hall, caller }: Call, table: Table, asText: boolean): Promise<Screen> {
  const sight = await sightOfNow(hall, table);
  const content = lines(
    `**${sight.heading}**`,
    sight.ending,
    waitingLines(table, { next: waitingNow(table), mention: [] }),
  );
  const rows = wayBack(table, caller.userId);
  if (!asText) return { content, picture: sight.picture, withoutPicture: () => sight.text, rows };
  return {
    content,
    rows,
    cards: [{ description: textBoard(table, viewerAt(table, caller.userId)), color: COLOUR.ash }],
  };
}

export const playCommands: readonly Command[] = [
  {
    path: 'play',
    summary: 'Open your panel, or type a move',
    panel: true,
    options: [{ name: 'move', summary: 'Leave this out to use buttons', suggest: suggestMoves }],
    async run(call) {
      const table = await tableHere(call);
      const text = call.text('move');
      playOf(table);
      return text === undefined ? panelScreen(call, table, call.caller.userId) : typedMove(call, table, text);
    },
  },
  {
    path: 'undo',
    summary: 'Take back your last step, if nothing was rolled, drawn or revealed',
    panel: true,
    async run(call) {
      const table = await tableHere(call);
      return afterMove(call, table, undo(call.hall, table.id, call.caller));
    },
  },
  {
    path: 'hint',
    summary: 'See what the computer would do in your place',
    panel: true,
    async run(call) {
      const table = await tableHere(call);
      return panelScreen(call, table, call.caller.userId, {
        hint: await hint(call.hall, table, call.caller),
      });
    },
  },
  {
    path: 'hand',
    summary: 'See your cards in private',
    run: async (call) => handScreen(await latestTableHere(call), call.caller.userId),
  },
  {
    path: 'board',
    summary: 'See the whole board',
    options: [{ name: 'text', summary: 'In words instead of a picture', kind: 'flag' }],
    run: async (call) => boardScreen(call, await latestTableHere(call), call.flag('text') ?? false),
  },
];

export const playControls = {
  play: atTable((call, table) => panelScreen(call, table, call.caller.userId)),
  hand: atTable((call, table) => handScreen(table, call.caller.userId)),
  board: atTable((call, table) => boardScreen(call, table, false)),
  panel: onPanel((call, table) => panelScreen(call, table, call.caller.userId)),
  move: moveControl(false),
  sure: moveControl(true),
  list: onPanel((call, table, { prompt }, [group, page]) => {
    const current = requireSeat(table, call.caller.userId).prompt === prompt;
    const listing = { group: countIn(call.values[0] ?? group), page: countIn(page) };
    return panelScreen(call, table, call.caller.userId, current ? { listing } : { notice: STALE });
  }),
  undo: onPanel((call, table, stamp) =>
    afterMove(call, table, undo(call.hall, table.id, call.caller, stamp)),
  ),
  hint: onPanel(async (call, table) =>
    panelScreen(call, table, call.caller.userId, { hint: await hint(call.hall, table, call.caller) }),
  ),
  plan: onPanel(async (call, { id }) => {
    const plan = call.values.find((value) => value !== NO_PLAN);
    const notice = plan
      ? 'Plan queued. It plays your turns, and stops to ask you if anything changes.'
      : 'Plan dropped.';
    return panelAfter(call, await queuePlan(call.hall, id, call.caller, plan), { notice });
  }),
  orders: onPanel(async (call, { id }) =>
    panelAfter(call, await giveOrders(call.hall, id, call.caller, call.values), {
      notice: 'Your standing orders are saved.',
    }),
  ),
} satisfies Record<string, Control>;
