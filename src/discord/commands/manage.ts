import { message, Refusal, t } from '../../language/index.ts';
import type { MatchHandle } from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { endQuestion, leaveQuestion } from '../../ui/pages/questions.ts';
import { statusScreen } from '../../ui/pages/status.ts';
import { asText } from '../../ui/text.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { atMatch, here, suggestChoices, suggestMatches, type Command, type Control } from './command.ts';
import { leaveLobby } from './lobby.ts';

async function voted(voting: Promise<number>): Promise<Reply> {
  const missing = await voting;
  return { content: missing > 0 ? t('vote-counted', { missing }) : t('done') };
}

function leave(call: Call, match: MatchHandle): Reply | Promise<Reply> {
  if (match.summary.status === 'lobby') return leaveLobby(call, match);
  match.requireSeat();
  return leaveQuestion(match.summary);
}

async function substitute(call: Call, match: MatchHandle): Promise<Reply> {
  const user = call.user('user');
  if (!user || user.bot) throw new Refusal(message('substitute-is-bot'));
  await match.offerSeat(user.id, call.text('seat'));
  return { content: t('seat-offered') };
}

async function moveHere(call: Call): Promise<Reply> {
  const match = await call.matches.toMove(call.caller, call.text('game'));
  requirePosting(call);
  await match.moveHere();
  return { content: t('game-moved', { game: match.summary.game.name }) };
}

export const manageCommands: readonly Command[] = [
  {
    path: 'game status',
    summary: message('command-game-status'),
    run: here(async (_, match) => statusScreen(await match.status())),
  },
  {
    path: 'game nudge',
    summary: message('command-game-nudge'),
    run: here(async (_, match) => ({
      content: t('nudged', { who: { and: (await match.nudge()).map(asText) } }),
    })),
  },
  { path: 'game leave', summary: message('command-game-leave'), run: here(leave) },
  {
    path: 'game reclaim',
    summary: message('command-game-reclaim'),
    panel: true,
    run: here(async (_, match) => panelReply(await match.reclaim())),
  },
  {
    path: 'game substitute',
    summary: message('command-game-substitute'),
    options: [
      { name: 'user', summary: message('command-game-substitute.user'), kind: 'user', required: true },
      {
        name: 'seat',
        summary: message('command-game-substitute.seat'),
        async suggest({ matches, caller }, typed) {
          const players = (await matches.findHere(caller))?.summary.players ?? [];
          const computers = players.filter(({ kind }) => kind === 'computer');
          return suggestChoices(
            computers.map(({ id, name }) => ({ id: String(id), name })),
            typed,
          );
        },
      },
    ],
    run: here(substitute),
  },
  {
    path: 'game replace',
    summary: message('command-game-replace'),
    options: [
      { name: 'player', summary: message('command-game-replace.player'), kind: 'user', required: true },
    ],
    run: here((call, match) => voted(match.proposeReplacing(call.user('player')?.id ?? ''))),
  },
  {
    path: 'game pause',
    summary: message('command-game-pause'),
    run: here((_, match) => voted(match.propose('pause'))),
  },
  {
    path: 'game resume',
    summary: message('command-game-resume'),
    run: here((call, match) => {
      requirePosting(call);
      return voted(match.propose('resume'));
    }),
  },
  {
    path: 'game move',
    summary: message('command-game-move'),
    options: [
      {
        name: 'game',
        summary: message('command-game-move.game'),
        suggest: async ({ matches, caller }, typed) => suggestMatches(await matches.movable(caller), typed),
      },
    ],
    run: moveHere,
  },
  {
    path: 'game end',
    summary: message('command-game-end'),
    run: here((_, match) => endQuestion(match.summary, match.decidesAlone())),
  },
];

export const manageControls = {
  end: atMatch((_, match) => voted(match.propose('end'))),
  vote: atMatch((_, match, [proposal = '']) => voted(match.agree(proposal))),
  quit: atMatch(async (_, match) => {
    await match.handToComputer();
    return { content: t('seat-handed-over') };
  }),
  accept: atMatch(async (_, match, [participant]) =>
    panelReply(await match.acceptSeat(countIn(participant))),
  ),
  cancel: () => ({ content: t('cancelled') }),
} satisfies Record<string, Control>;
