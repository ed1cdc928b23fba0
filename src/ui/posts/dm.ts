import { t } from '../../language/index.ts';
import type { Dm, MatchSummary } from '../../matches/index.ts';
import { row } from '../controls.ts';
import { requestPicture } from '../picture-requests.ts';
import type { Screen } from '../screen.ts';
import { channelUrl, chatNames, lines, wordFor, small, titleOf } from '../text.ts';
import { handButton, playButton } from './shared-rows.ts';

function framed(match: MatchSummary, text: string): Screen {
  return {
    content: lines(small(t('dm-heading', { title: titleOf(match), channel: match.channelId })), text),
    rows: [
      row(playButton(match), handButton(match), { url: channelUrl(match), label: t('button-go-to-game') }),
    ],
  };
}

export function dmScreen(dm: Dm): Screen {
  if (dm.kind === 'notice') return framed(dm.match, wordFor(dm.match, dm.text));
  const { match, view, events } = dm.hand;
  const { wording } = match.game;
  const text =
    events.length > 0 ? wording.dm(view, events, chatNames(match)) : wording.hand(view, chatNames(match));
  return { ...framed(match, text), picture: requestPicture(dm.hand, 'hand', { events }) };
}
