import { t } from '../../language/index.ts';
import type { Announcement } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row, type Row } from '../controls.ts';
import type { Screen } from '../screen.ts';
import { mentionOf, wordFor } from '../text.ts';
import { afterRow, playRow } from './shared-rows.ts';

function rowsOf({ match, button: action }: Announcement): Row[] {
  switch (action?.kind) {
    case undefined:
      return [];
    case 'play':
      return [playRow(match)];
    case 'rematch':
      return [afterRow(match)];
    case 'vote':
      return [row(button(controlId('vote', match.id, action.proposal), t('button-agree'), 'primary'))];
    case 'accept':
      return [row(button(controlId('accept', match.id, action.participant), t('button-accept'), 'go'))];
  }
}

export function announcementScreen(announcement: Announcement): Screen {
  const { match, text, mention } = announcement;
  return {
    content: [...mention.map(mentionOf), wordFor(match, text)].join(' '),
    rows: rowsOf(announcement),
    mention,
  };
}
