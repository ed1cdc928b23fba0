import { message, Refusal, t } from '../../language/index.ts';
import type { MatchHandle, MoveAnswer, Stamp } from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { boardScreen, handScreen, textBoardScreen } from '../../ui/pages/board.ts';
import { gamesScreen } from '../../ui/pages/status.ts';
import { confirmScreen, type PanelOptions } from '../../ui/panel/panel.ts';
import { NO_PLAN } from '../../ui/panel/tool-rows.ts';
import { wordFor, refusalText, titleOf } from '../../ui/text.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { atMatch, inHand, type Command, type Control } from './command.ts';
import { suggestMoves, withoutDescription } from './move-suggestions.ts';

async function answerTo(call: Call, match: MatchHandle, moving: Promise<MoveAnswer>): Promise<Reply> {
  call.ifFailed = () => message(match.saved ? 'fault.move-made' : 'fault.move-not-made');
  const answer = await moving;
  if (answer.kind === 'unconfirmed') return confirmScreen(match.summary, answer);
  if (answer.kind === 'astray') return panelReply(answer.panel, { astray: true });
  return panelReply(
    answer.panel,
    answer.kind === 'stale' ? { notice: t('panel-stale') } : { made: answer.label },
  );
}

export function typedMove(call: Call, match: MatchHandle, text: string): Promise<Reply> {
  return answerTo(call, match, match.move({ text: withoutDescription(text), confirmed: true }));
}

async function panel(_: Call, match: MatchHandle): Promise<Reply> {
  return panelReply(await match.panel());
}

/** The panel of a game that waits for the caller somewhere else. */
async function nextGame({ matches, caller }: Call): Promise<Reply | undefined> {
  const match = await matches.next(caller);
  if (!match) return undefined;
  const { summary } = match;
  const notice = t('panel-elsewhere', { title: titleOf(summary), channel: summary.channelId });
  return panelReply(await match.panel(), { notice });
}

async function play(call: Call): Promise<Reply> {
  const { matches, caller } = call;
  const text = call.text('move');
  if (text !== undefined) return typedMove(call, await matches.inHand(caller), text);
  const match = await matches.findInHand(caller);
  const reply = match ? await panel(call, match) : await nextGame(call);
  if (!reply) throw new Refusal(message('no-game-here'));
  return reply;
}

/** Turns to another part of the panel, unless the game has moved on since the control was made. */
async function turnTo(match: MatchHandle, { prompt }: Stamp, options: PanelOptions): Promise<Reply> {
  const current = await match.panel();
  return panelReply(current, current.view.stamp.prompt === prompt ? options : { notice: t('panel-stale') });
}

async function hint(_: Call, match: MatchHandle): Promise<Reply> {
  const hinted = await match.hint();
  return panelReply(hinted.panel, { hint: hinted.move });
}

async function board({ caller }: Call, match: MatchHandle): Promise<Reply> {
  return boardScreen(await match.board(), caller.userId);
}

/** A control on a panel: its id starts with the participant and the prompt that it was made for. */
function onPanel(
  act: (call: Call, match: MatchHandle, stamp: Stamp, args: readonly string[]) => Promise<Reply>,
): Control {
  return atMatch(async (call, match, [participant, prompt, ...args]) => {
    const stamp = { participant: countIn(participant), prompt: countIn(prompt) };
    match.requireSeat(stamp);
    try {
      return await act(call, match, stamp, args);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return panelReply(await match.panel(), { notice: refusalText(error) });
    }
  });
}

function moveControl(confirmed: boolean): Control {
  return onPanel((call, match, stamp, [text = '']) =>
    answerTo(call, match, match.move({ text: call.values[0] ?? text, stamp, confirmed })),
  );
}

export const playCommands: readonly Command[] = [
  {
    path: 'play',
    summary: message('command-play'),
    panel: true,
    options: [
      {
        name: 'move',
        summary: message('command-play.move'),
        readsLabels: true,
        suggest: async ({ matches, caller }, typed) =>
          suggestMoves((await matches.findInHand(caller))?.moves() ?? [], typed),
      },
    ],
    run: play,
  },
  {
    path: 'undo',
    summary: message('command-undo'),
    panel: true,
    run: inHand((call, match) => answerTo(call, match, match.undo())),
  },
  { path: 'hint', summary: message('command-hint'), panel: true, run: inHand(hint) },
  {
    path: 'hand',
    summary: message('command-hand'),
    run: async ({ matches, caller }) => handScreen((await matches.latestHere(caller)).hand(), caller.userId),
  },
  {
    path: 'board',
    summary: message('command-board'),
    options: [{ name: 'text', summary: message('command-board.text'), kind: 'flag' }],
    async run(call) {
      const match = await call.matches.latestHere(call.caller);
      return call.flag('text') ? textBoardScreen(match.view(), call.caller.userId) : board(call, match);
    },
  },
];

export const playControls = {
  play: atMatch(panel),
  hand: atMatch(({ caller }, match) => handScreen(match.hand(), caller.userId)),
  board: atMatch(board),
  panel: onPanel(panel),
  move: moveControl(false),
  sure: moveControl(true),
  list: onPanel(({ values }, match, stamp, [group, page]) =>
    turnTo(match, stamp, { listing: { group: countIn(values[0] ?? group), page: countIn(page) } }),
  ),
  open: onPanel((_, match, stamp, [page]) => turnTo(match, stamp, { page })),
  why: onPanel((_, match, stamp, [page, place]) => turnTo(match, stamp, { page, why: countIn(place) })),
  choose: onPanel((call, match, stamp, [page]) => {
    const [kind, value = ''] = call.values[0]?.split(':') ?? [];
    if (kind === 'move') return answerTo(call, match, match.move({ text: value, stamp, confirmed: false }));
    return turnTo(match, stamp, kind === 'page' ? { page: value } : { page, why: countIn(value) });
  }),
  menu: onPanel(async (_, match) => panelReply(await match.panel(), { menu: true })),
  async next(call) {
    const { matches, caller } = call;
    const reply = await nextGame(call);
    return (
      reply ?? {
        ...gamesScreen(await matches.openOf(caller.userId), caller.userId),
        content: t('panel-none-waiting'),
      }
    );
  },
  undo: onPanel((call, match, stamp) => answerTo(call, match, match.undo(stamp))),
  hint: onPanel(hint),
  plan: onPanel(async ({ values }, match) => {
    const plan = values.find((value) => value !== NO_PLAN);
    const { panel: next, obstacle } = await match.queuePlan(plan);
    const done = plan ? message('panel-plans.queued') : message('panel-plans.dropped');
    const notice = obstacle ? message('panel-plans.blocked', { reason: obstacle }) : done;
    return panelReply(next, { notice: wordFor(match.summary, notice) });
  }),
  orders: onPanel(async ({ values }, match) =>
    panelReply(await match.setStandingOrders(values), { notice: t('panel-standing-orders.saved') }),
  ),
} satisfies Record<string, Control>;
