import type { LeagueView } from '../../../community/index.ts';
import { t, word } from '../../../language/index.ts';
import { DAY } from '../../../matches/index.ts';
import { controlId } from '../../control-id.ts';
import { button, menu, row, type Row } from '../../controls.ts';
import { daysFor, lengthOf } from '../../pages/chooser.ts';
import { askFirst } from '../../pages/questions.ts';
import type { Screen } from '../../screen.ts';
import { asText, lines, paragraphs, small } from '../../text.ts';
import { closingOf, roundHeading } from './rounds.ts';
import { leagueHeading, scheduleOf, stageOf } from './sign-up.ts';

function optionMenus({ id, lobby }: LeagueView, openId?: string): Row[] {
  const options = lobby?.options.filter(({ unlisted }) => !unlisted) ?? [];
  const open = options.find((option) => option.id === openId);
  const entries = options.map((option) => ({
    value: option.id,
    label: word(option.name),
    chosen: option === open,
  }));
  const values = open?.choices
    .filter((choice) => open.id !== 'deadline' || choice.id !== 'off')
    .map((choice) => ({
      value: choice.id,
      label: word(choice.name),
      description: choice.summary && word(choice.summary),
    }));
  return [
    ...(entries.length > 0 ? [menu(controlId('league-option', id), t('league-change-option'), entries)] : []),
    ...(open && values
      ? [menu(controlId('league-set', id, open.id), t('options.set', { name: open.name }), values)]
      : []),
  ];
}

function termsOf({ lobby, roundLength }: LeagueView): string {
  if (!lobby) return '';
  const { options, waits = 0 } = lobby;
  return lines(
    ...options
      .filter(({ unlisted }) => !unlisted)
      .map(({ name, value }) => t('options.value', { name, value: asText(word(value.name)) })),
    daysFor(waits) * DAY > roundLength && small(t('league-long-game', { length: lengthOf(waits) })),
  );
}

/** With `openId`, that option's values are on offer too. */
export function organiserScreen(
  league: LeagueView,
  { news, openId }: { news?: string; openId?: string } = {},
): Screen {
  const { id, round, joinable } = league;
  const end = button(controlId('league-ask-end', id), t('button-end-league'), 'danger');
  const hurry = controlId('league-hurry', id, round?.number ?? 0);
  if (round)
    return {
      content: lines(roundHeading(league, round), closingOf(round)),
      rows: [row(joinable && button(hurry, t('button-next-round'), 'go', !round.played), end)],
    };
  return {
    content: paragraphs(
      lines(leagueHeading(league), news, `${scheduleOf(league)} ${stageOf(league)}`),
      termsOf(league),
    ),
    rows: [...optionMenus(league, openId), row(button(hurry, t('button-start-league'), 'go'), end)],
  };
}

export function endLeagueQuestion({ id, game, round }: LeagueView): Screen {
  const ending = (how: 'finish' | 'drop'): string => controlId('league-end', id, how, round?.number ?? 0);
  if (!round)
    return askFirst(t('league-ask-end', { game: game.name }), ending('drop'), t('league-ask-end.yes'));
  const ways = (['finish', 'drop'] as const).map((how) =>
    button(ending(how), t(`league-ask-end.${how}`), 'danger'),
  );
  return {
    content: t('league-ask-end.running', { game: game.name, round: round.number }),
    rows: [row(...ways), row(button(controlId('cancel'), t('button-cancel')))],
  };
}
