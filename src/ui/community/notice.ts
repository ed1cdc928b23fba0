import type { Notice } from '../../community/index.ts';
import type { Screen } from '../screen.ts';
import { chatText, lines, mentionOf } from '../text.ts';
import { leagueNotice } from './leagues/notice.ts';
import { dailyPostScreen, shareScreen } from './daily.ts';
import { boardScreen } from './finding.ts';
import { pingScreen, resultScreen } from './posts.ts';

export function noticeScreen(notice: Notice): Screen {
  switch (notice.kind) {
    case 'board':
      return boardScreen(notice);
    case 'ping':
      return pingScreen(notice);
    case 'result':
      return resultScreen(notice);
    case 'league':
      return leagueNotice(notice);
    case 'line': {
      const { text, mention = [] } = notice;
      return { content: lines(mention.map(mentionOf).join(' '), chatText(text)), mention };
    }
    case 'daily-post':
      return dailyPostScreen(notice);
    case 'daily-share':
      return shareScreen(notice);
  }
}
