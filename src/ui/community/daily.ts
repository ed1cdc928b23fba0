import {
  startOf,
  type Board,
  type DailyPost,
  type DailyShare,
  type DayTitle,
  type DayView,
  type Opened,
  type PersonalRecord,
} from '../../community/index.ts';
import { currentLocale, t, word } from '../../language/index.ts';
import type { MatchSummary } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, row, type Button } from '../controls.ts';
import type { PrivateEnding } from '../panel/panel.ts';
import { reviewButton } from '../posts/shared-rows.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { asText, bold, lines, paragraphs, small, timeOf } from '../text.ts';

/** The argument of a `daily` control that plays a closed day. */
export const UNSCORED = 'unscored';

const STRIP = { squares: 8, stars: 3 };

const playToday = (style: 'go' | 'plain' = 'go'): Button =>
  button(controlId('daily'), t('daily-button-today'), style);
const playUnscored = (day: string): Button =>
  button(controlId('daily', day, UNSCORED), t('daily-button-unscored'));
const boardButton = (day: string): Button => button(controlId('days', day), t('daily-button-board'));
const shareButton = (day: string): Button =>
  button(controlId('share', day), t('daily-button-share'), 'primary');

/** The same date everywhere, which Discord's own times would not be. */
function dateOf(day: string): string {
  return new Date(startOf(day)).toLocaleDateString(currentLocale(), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}

function titleLine({ emoji, name, day }: DayTitle): string {
  return `${emoji} ${t('daily-title', { name, date: dateOf(day) })}`;
}

/** The score against par and nothing else: a full strip is par, and stars are for beating it. */
export function strip(score: number, par: number): string {
  const share = (Math.max(0, score) * STRIP.squares) / Math.max(1, par);
  const filled = score >= par ? STRIP.squares : Math.floor(share);
  const stars = score > par ? Math.min(STRIP.stars, Math.max(1, Math.ceil(share - STRIP.squares))) : 0;
  const colour = score >= par ? '🟩' : 2 * filled >= STRIP.squares ? '🟨' : '🟥';
  return colour.repeat(filled) + '⬛'.repeat(STRIP.squares - filled) + '⭐'.repeat(stars);
}

/** Above the first panel. */
export function briefing({ title, par, scored }: Opened): string {
  const terms = t(scored ? 'daily-terms' : 'daily-terms.unscored', { par });
  return [bold(titleLine(title)), `${word(title.summary)} ${terms}`, small(word(title.scoring))].join('\n> ');
}

function streakLine(days: number): string | false {
  return days > 1 && t('daily-streak', { days });
}

export function endingOf(match: MatchSummary, view: DayView, scored: boolean): PrivateEnding {
  const { title, stage, chosen, attempt, record } = view;
  const { day } = title;
  const result = scored ? attempt?.result : undefined;
  const isBest = record.bests.some((best) => best.day === day && best.played > 1);
  const closed = stage === 'closed';
  const doing = row(
    result ? shareButton(day) : closed && playUnscored(day),
    boardButton(day),
    stage !== 'today' && playToday(),
  );
  const looking = row(
    button(controlId('replay', match.id), t('button-replay')),
    reviewButton(match),
    button(controlId('export', match.id), t('daily-button-export')),
  );
  return {
    title: titleLine(title),
    text: lines(
      result &&
        chosen &&
        `${strip(result.score, chosen.par)} ${bold(t('daily-result', { score: result.score, par: chosen.par }))}`,
      result && [streakLine(record.streak), isBest && t('daily-new-best')].filter(Boolean).join(' · '),
      !result && chosen && t(scored ? 'daily-too-late' : 'daily-unscored', { par: chosen.par }),
      !closed && small(t('daily-sealed', { when: timeOf(title.closes) })),
    ),
    rows: closed ? [doing, looking] : [doing],
  };
}

export function shareScreen({ title, name, score, par, streak }: DailyShare): Screen {
  return {
    content: lines(
      bold(titleLine(title)),
      t('daily-shared', { name: asText(name), score, par }),
      strip(score, par),
      streakLine(streak),
    ),
    rows: [row(playToday(), boardButton(title.day))],
  };
}

function boardLines({ places, players }: Board): string {
  return lines(
    ...places.map(({ own, name, ...standing }) => {
      const line = t('daily-place', { ...standing, name: asText(name) });
      return own ? bold(line) : line;
    }),
    players === 0 && t('daily-board-empty'),
    players > places.length && small(t('daily-board-size', { players })),
  );
}

function recordLines({ streak, longestStreak, bests }: PersonalRecord): string | false {
  const scores = bests.map(({ emoji, name, score }) => `${emoji} ${t('daily-best', { name, score })}`);
  return (
    bests.length > 0 &&
    lines(
      t('daily-record', { streak, longest: longestStreak }),
      t('daily-bests', { bests: { commas: scores } }),
    )
  );
}

function attemptLine({ title, stage, attempt }: DayView): string | undefined {
  if (attempt?.result) return t('daily-your-score', { score: attempt.result.score });
  return attempt && stage !== 'closed' ? t('daily-unfinished', { when: timeOf(title.closes) }) : undefined;
}

function dayButtons({ title: { day }, stage, chosen, attempt }: DayView): (Button | false)[] {
  const resumes = attempt && !attempt.result && stage !== 'closed';
  const label = t(resumes ? 'daily-button-resume' : 'daily-button-own');
  return [
    attempt !== undefined && button(controlId('daily', day), label, resumes ? 'go' : 'plain'),
    attempt?.result !== undefined && shareButton(day),
    stage === 'closed' && chosen !== undefined && playUnscored(day),
    stage === 'today' ? !attempt && playToday() : stage === 'closing' && playToday('plain'),
  ];
}

/** A day's board, with the reader's own streak and bests. */
export function dayScreen(view: DayView): Screen {
  const { title, stage, chosen, board, record, before, after } = view;
  const about = chosen
    ? lines(t('daily-about', { game: title.game, par: chosen.par }), small(word(title.scoring)))
    : stage === 'today'
      ? word(title.summary)
      : t('daily-gone');
  const turning = row(
    button(controlId('days', before ?? 'first'), t('daily-button-before'), 'plain', !before),
    button(controlId('days', after ?? 'last'), t('daily-button-after'), 'plain', !after),
  );
  const buttons = dayButtons(view);
  return {
    cards: [
      {
        title: titleLine(title),
        description: paragraphs(
          about,
          board && chosen && boardLines(board),
          lines(attemptLine(view), recordLines(record)),
        ),
        footer: chosen && t('daily-hash', { seed: chosen.seedHash, pack: chosen.packHash }),
        colour: stage === 'closed' ? COLOUR.ash : COLOUR.amber,
      },
    ],
    rows: buttons.some(Boolean) ? [row(...buttons), turning] : [turning],
  };
}

export function dailyPostScreen({ today, yesterday }: DailyPost): Screen {
  return {
    content: lines(bold(titleLine(today)), word(today.summary)),
    cards: yesterday && [
      {
        title: t('daily-yesterday', { name: yesterday.title.name, par: yesterday.par }),
        description: boardLines(yesterday.board),
        colour: COLOUR.ash,
      },
    ],
    rows: [row(playToday(), boardButton(today.day))],
  };
}
