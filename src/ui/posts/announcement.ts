import { t } from '../../language/index.ts';
import type { Announcement } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row, type Row } from '../controls.ts';
import { isFault, operatorLines, type Operator } from '../operator.ts';
import type { Screen } from '../screen.ts';
import { lines, mentionOf, wordFor } from '../text.ts';
import { afterRow, playRow, readyRow } from './shared-rows.ts';

function rowsOf({ match, button: action }: Announcement): Row[] {
  switch (action?.kind) {
    case undefined:
      return [];
    case 'play':
      return [playRow(match)];
    case 'rematch':
      return [afterRow(match)];
    case 'vote': {
      const id = (answer: string): string =>
        controlId('vote', match.id, action.proposal, action.serial, answer);
      return [row(button(id('yes'), t('button-agree'), 'primary'), button(id('no'), t('button-disagree')))];
    }
    case 'ready':
      return [readyRow(match)];
    case 'keep':
      return [row(button(controlId('keep', match.id, action.participant), t('button-keep')))];
    case 'accept':
      return [row(button(controlId('accept', match.id, action.participant), t('button-accept'), 'go'))];
  }
}

export function announcementScreen(announcement: Announcement, operator: Operator): Screen {
  const { match, text, mention } = announcement;
  return {
    content: lines(
      wordFor(match, text),
      isFault(text) && operatorLines(operator),
      mention.map(mentionOf).join(' '),
    ),
    rows: rowsOf(announcement),
    mention,
  };
}
