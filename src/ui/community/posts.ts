import type { PingNotice, ResultNotice } from '../../community/index.ts';
import { t } from '../../language/index.ts';
import { controlId } from '../control-id.ts';
import { button, row } from '../controls.ts';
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
    content: t('lobby-ping', {
      role: roleMention(roleId),
      host,
      title: titleOf(match),
      channel: match.channelId,
    }),
    // These posts bury the list of open games, so each leads back to it.
    rows: [
      row(
        button(controlId('enter', match.id), t('button-join'), 'primary'),
        button(controlId('find'), t('button-open-games')),
      ),
    ],
    mentionRole: roleId,
  };
}
