import type { Game } from '../../engine/index.ts';
import { t, word } from '../../language/index.ts';
import type { MatchSummary } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row, type Button } from '../controls.ts';
import type { PrivateEnding } from '../panel/panel.ts';
import { playButton } from '../posts/shared-rows.ts';
import type { Screen } from '../screen.ts';
import { lines, small } from '../text.ts';
import { gameRows, THREAD_CHOICES } from './chooser.ts';

export function lessonsScreen(games: readonly Game[]): Screen {
  const taught = games.filter(({ lesson }) => lesson);
  return {
    content: lines(
      t('lessons'),
      ...taught.map(({ name, tagline }) => small(t('lessons.game', { name, tagline }))),
    ),
    rows: [
      ...gameRows(
        taught,
        ({ id, name }) => button(controlId('lesson', id), word(name), 'primary'),
        (index) => controlId('lesson', '', index),
      ),
      row(button(controlId('new'), t('button-new'))),
    ],
  };
}

/** One more button. The lesson comes in a message of its own, so that this one stays. */
export function withLessonButton(screen: Screen, { id }: Game): Screen {
  return {
    ...screen,
    rows: [...(screen.rows ?? []), row(button(controlId('learn', id), t('button-learn')))],
  };
}

/** Where a learner is when their lesson ends. */
export interface Whereabouts {
  readonly userId: string;
  /** The channel's open match. */
  readonly here: MatchSummary | undefined;
  readonly inThread: boolean;
}

/** A table that they are at or could join comes before a new one, which needs a thread if the channel is taken. */
function wayOn(game: Game, { userId, here, inThread }: Whereabouts): Button | string {
  const fresh = (thread?: true): Button =>
    button(controlId('new', game.id, THREAD_CHOICES.indexOf(thread)), t('button-real-game'), 'go');
  if (!here) return fresh();
  const lobby = here.status === 'lobby';
  const player = here.players.find((one) => one.userId === userId);
  if (player && !lobby) return playButton(here);
  if (player?.host && here.players.length >= here.variant.players.min)
    return button(controlId('begin', here.id), t('button-start-real-game'), 'go');
  if (player) return t('lesson-done.in-lobby');
  if (lobby && here.game.id === game.id && here.players.length < here.variant.players.max)
    return button(controlId('join', here.id), t('button-join-real-game'), 'go');
  return inThread ? t('lesson-done.elsewhere') : fresh(true);
}

export function lessonEnding(game: Game, whereabouts: Whereabouts): PrivateEnding {
  const way = wayOn(game, whereabouts);
  return {
    title: t('lesson-done'),
    account: word(game.lesson?.closing ?? ''),
    text: typeof way === 'string' ? way : small(t('lesson-done.hint')),
    rows: [row(typeof way !== 'string' && way, button(controlId('lesson'), t('button-other-lessons')))],
  };
}
