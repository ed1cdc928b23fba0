import { t, word } from '../../language/index.ts';
import type { MatchSummary } from '../../matches/index.ts';
import { controlId, rulesSubject } from '../control-id.ts';
import { button, row, type Button, type Row } from '../controls.ts';

export const playButton = ({ id }: MatchSummary): Button =>
  button(controlId('play', id), t('button-play'), 'primary');
export const handButton = ({ id }: MatchSummary): Button => button(controlId('hand', id), t('button-hand'));
export const rulesButton = ({ game }: MatchSummary): Button =>
  button(controlId('rules', rulesSubject(game)), t('button-rules'));

/** The same on every post and for every reader, so they never go stale and give nothing away. */
export function playRow(match: MatchSummary): Row {
  return row(playButton(match), handButton(match), rulesButton(match));
}

/** When a game has nothing more to suggest, the others are next. */
function onwardButton({ id, suggestion }: MatchSummary): Button {
  return suggestion
    ? button(controlId('onward', id), word(suggestion.label))
    : button(controlId('new'), t('button-another-game'));
}

/** Nothing for a game that has no review. */
export function reviewButton({ id, game }: MatchSummary): Button | false {
  return game.reviewer !== undefined && button(controlId('review', id), t('button-review'));
}

export function afterRow(match: MatchSummary): Row {
  const { id, status } = match;
  return row(
    button(controlId('rematch', id), t('button-rematch'), 'primary'),
    button(controlId('replay', id), t('button-replay')),
    reviewButton(match),
    status === 'finished' && onwardButton(match),
  );
}

export function readyRow({ id }: MatchSummary): Row {
  return row(
    button(controlId('ready', id), t('button-ready'), 'go'),
    button(controlId('leave', id), t('button-leave')),
  );
}
