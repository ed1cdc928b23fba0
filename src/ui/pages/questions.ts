import { t } from '../../language/index.ts';
import type { MatchSummary } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
import type { Screen } from '../screen.ts';

function askFirst(question: string, id: string, yes: string): Screen {
  return {
    content: question,
    rows: [row(button(id, yes, 'danger'), button(controlId('cancel'), t('button-cancel')))],
  };
}

export function leaveQuestion({ id }: MatchSummary): Screen {
  return askFirst(t('ask-leave'), controlId('quit', id), t('ask-leave.yes'));
}

export function endQuestion({ id, status, game }: MatchSummary, alone: boolean): Screen {
  const [what, yes] =
    status === 'lobby'
      ? [t('ask-close'), t('ask-close.yes')]
      : [t('ask-end', { game: game.name }), t('ask-end.yes')];
  return askFirst(alone ? what : `${what} ${t('ask-vote')}`, controlId('end', id), yes);
}

export function forgetQuestion(): Screen {
  return askFirst(t('ask-forget'), controlId('forget', 'sure'), t('ask-forget.yes'));
}
