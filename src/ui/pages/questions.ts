import { t } from '../../language/index.ts';
import type { MatchSummary, Question, VoteResult } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import type { Screen } from '../screen.ts';
import { asText } from '../text.ts';

function askFirst(question: string, id: string, yes: string): Screen {
  return {
    content: question,
    rows: [row(button(id, yes, 'danger'), button(controlId('cancel'), t('button-cancel')))],
  };
}

export function leaveQuestion({ id }: MatchSummary): Screen {
  return askFirst(t('ask-leave'), controlId('quit', id), t('ask-leave.yes'));
}

function proposalQuestion(
  { id, game }: MatchSummary,
  { proposal, subject, lobby, alone, terms }: Question,
): Screen {
  const asked = (what: string, control: string, yes: string): Screen =>
    askFirst(alone ? what : `${what} ${t('ask-vote')}`, control, yes);
  if (subject === undefined) {
    const control = controlId('end', id, terms);
    return lobby
      ? asked(t('ask-close'), control, t('ask-close.yes'))
      : asked(t('ask-end', { game: game.name }), control, t('ask-end.yes'));
  }
  const kind = proposal.startsWith('keep') ? 'keep' : 'replace';
  return asked(
    t(`ask-${kind}`, { player: asText(subject) }),
    controlId('propose', id, proposal, terms),
    t(`ask-${kind}.yes`),
  );
}

export function voteScreen(match: MatchSummary, result: VoteResult): Screen {
  switch (result.kind) {
    case 'question':
      return proposalQuestion(match, result);
    case 'counted':
      return { content: t('vote-counted', { missing: result.missing }) };
    case 'failed':
      return { content: t('vote-failed') };
    case 'carried':
      return { content: t('done') };
  }
}

export function forgetQuestion(): Screen {
  return askFirst(t('ask-forget'), controlId('forget', 'sure'), t('ask-forget.yes'));
}
