import { message, Refusal, t } from '../../language/index.ts';
import type { MatchHandle, VoteResult } from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { leaveQuestion, voteScreen } from '../../ui/pages/questions.ts';
import { statusScreen } from '../../ui/pages/status.ts';
import { asText } from '../../ui/text.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { atMatch, here, suggestChoices, type Command, type Control } from './command.ts';
import { seatedPanel } from './lessons.ts';
import { leaveLobby } from './lobby.ts';
import { moveCommand } from './moving.ts';

async function voted(match: MatchHandle, voting: Promise<VoteResult>): Promise<Reply> {
  return voteScreen(match.summary, await voting);
}

/** No question has empty terms, so a proposal made with these is always put as one. */
const ASK_FIRST = '';

async function end({ matches, caller }: Call, id?: string, terms?: string): Promise<Reply> {
  const match = await matches.toEnd(caller, id);
  return voteScreen(match.summary, await match.propose('end', terms));
}

async function replace(call: Call, match: MatchHandle): Promise<Reply> {
  const userId = call.user('player')?.id ?? '';
  if (match.summary.status !== 'lobby') return voted(match, match.proposeReplacing(userId));
  await match.removePerson(userId);
  return { content: t('lobby-removed') };
}

async function leave(call: Call, match: MatchHandle): Promise<Reply> {
  const { status, guildId } = match.summary;
  if (status === 'lobby') return leaveLobby(call, match);
  match.requireSeat();
  const spare =
    guildId !== null && match.couldSpareSeat && (await call.community.finding.offersSeats(guildId));
  return leaveQuestion(match.summary, spare);
}

async function substitute(call: Call, match: MatchHandle): Promise<Reply> {
  const user = call.user('user');
  if (!user || user.bot) throw new Refusal(message('substitute-is-bot'));
  await match.offerSeat(user.id, call.text('seat'));
  return { content: t('seat-offered') };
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
    run: here(replace),
  },
  {
    path: 'game pause',
    summary: message('command-game-pause'),
    run: here((_, match) => voted(match, match.propose('pause'))),
  },
  {
    path: 'game resume',
    summary: message('command-game-resume'),
    run: here(async (call, match) => {
      await requirePosting(call);
      return voted(match, match.propose('resume'));
    }),
  },
  moveCommand,
  {
    path: 'game end',
    summary: message('command-game-end'),
    run: (call) => end(call, undefined, ASK_FIRST),
  },
];

export const manageControls = {
  end: (call, { subject, args: [terms] }) => end(call, subject, terms),
  propose: atMatch((_, match, [proposal = '', terms = ASK_FIRST]) =>
    voted(match, match.propose(proposal, terms)),
  ),
  keep: atMatch((_, match, [participant]) => voted(match, match.propose(`keep-${countIn(participant)}`))),
  vote: atMatch((_, match, [proposal = '', serial = '0', answer]) =>
    voted(match, match.answerVote(proposal, countIn(serial), answer === 'no' ? 'no' : 'yes')),
  ),
  quit: atMatch(async (_, match) => {
    await match.handToComputer();
    return { content: t('seat-handed-over') };
  }),
  release: atMatch(async (_, match) => {
    await match.handToComputer(true);
    return { content: t(match.summary.advert ? 'seat-released' : 'seat-handed-over') };
  }),
  accept: atMatch(async (call, match, [participant]) =>
    seatedPanel(call, match.summary, await match.acceptSeat(countIn(participant))),
  ),
  cancel: () => ({ content: t('cancelled') }),
} satisfies Record<string, Control>;
