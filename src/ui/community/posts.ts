import type { PingNotice, ResultNotice } from '../../community/index.ts';
import { t } from '../../language/index.ts';
import { row } from '../controls.ts';
import { boardPicture } from '../picture-requests.ts';
import type { Screen } from '../screen.ts';
import { endingOf } from '../story.ts';
import { asText, channelUrl, heading, lines, roleMention, small, titleOf } from '../text.ts';

export function resultScreen({ board }: ResultNotice): Screen {
  const { match } = board;
  const players = { and: match.players.map(({ name }) => asText(name)) };
  return {
    content: lines(heading(titleOf(match)), endingOf(board), small(t('result-players', { players }))),
    ...boardPicture(board),
    rows: [row({ url: channelUrl(match), label: t('button-see-game') })],
  };
}

export function pingScreen({ roleId, match }: PingNotice): Screen {
  const host = asText(match.players.find((one) => one.host)?.name ?? t('someone'));
  return {
    content: t('lobby-ping', { role: roleMention(roleId), host, title: titleOf(match), channel: match.channelId }),
    mentionRole: roleId,
  };
}
