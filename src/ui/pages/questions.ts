import { t } from '../../language/index.ts';
import type { MatchSummary, Question, VoteResult } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import type { Screen } from '../screen.ts';
import { asText, lines, small } from '../text.ts';

export function askFirst(question: string, id: string, yes: string, no = controlId('cancel')): Screen {
  return {
    content: question,
    rows: [row(button(id, yes, 'danger'), button(no, t('button-cancel')))],
  };
}

/** With `spare`, they can also leave their seat to a stranger. */
export function leaveQuestion({ id }: MatchSummary, spare: boolean): Screen {
  if (!spare) return askFirst(t('ask-leave'), controlId('quit', id), t('ask-leave.yes'));
  return {
    content: lines(t('ask-leave'), small(t('ask-leave-release'))),
    rows: [
      row(
        button(controlId('quit', id), t('ask-leave.yes'), 'danger'),
        button(controlId('cancel'), t('button-cancel')),
      ),
      row(button(controlId('release', id), t('ask-leave-release.yes'))),
    ],
  };
}

/** `controls` are the ids of its two buttons. */
export function proposalQuestion(
  { game }: MatchSummary,
  { proposal, subject, lobby, alone }: Question,
  controls: { readonly yes: string; readonly no?: string },
): Screen {
  const asked = (what: string, yes: string): Screen =>
    askFirst(alone ? what : `${what} ${t('ask-vote')}`, controls.yes, yes, controls.no);
  if (subject === undefined)
    return lobby
      ? asked(t('ask-close'), t('ask-close.yes'))
      : asked(t('ask-end', { game: game.name }), t('ask-end.yes'));
  const kind = proposal.startsWith('keep') ? 'keep' : 'replace';
  return asked(t(`ask-${kind}`, { player: asText(subject) }), t(`ask-${kind}.yes`));
}

function agreeingTo({ id }: MatchSummary, { proposal, subject, terms }: Question): string {
  return subject === undefined ? controlId('end', id, terms) : controlId('propose', id, proposal, terms);
}

export function voteScreen(match: MatchSummary, result: VoteResult): Screen {
  switch (result.kind) {
    case 'question':
      return proposalQuestion(match, result, { yes: agreeingTo(match, result) });
    case 'counted':
      return { content: t('vote-counted', { missing: result.missing }) };
    case 'failed':
      return { content: t('vote-failed') };
    case 'carried':
      return { content: t('done') };
  }
}

export function forgetQuestion(): Screen {
  return askFirst(
    lines(t('ask-forget'), small(t('ask-forget-stays'))),
    controlId('forget', 'sure'),
    t('ask-forget.yes'),
  );
}
