import type { Act, GamesPage, LogPage } from '../../community/index.ts';
import { t } from '../../language/index.ts';
import type { Listing, MatchSummary, PlayerSummary, Question } from '../../matches/index.ts';
import { controlId } from '../control-id.ts';
import { button, menu, row, type Button } from '../controls.ts';
import { listedName } from '../pages/lobby.ts';
import { proposalQuestion } from '../pages/questions.ts';
import { COLOUR, type Screen } from '../screen.ts';
import { asText, bold, heading, lines, mentionOf, small, timeOf, titleOf } from '../text.ts';
import { hostOf, linkTo } from './finding.ts';

const peopleIn = ({ players }: MatchSummary): PlayerSummary[] =>
  players.filter(({ userId }) => userId !== null);

function stateOf({ match, waitingSince }: Listing): string {
  const since = timeOf(waitingSince);
  if (match.status === 'lobby') return t('oversee-state.lobby', { since, host: hostOf(match) });
  if (match.pause) return t('oversee-state.paused', { since });
  const [longest] = peopleIn(match).filter(({ wait }) => wait?.since === waitingSince);
  return longest
    ? t('oversee-state.waiting', { player: asText(longest.name), since })
    : t('oversee-state', { since });
}

function gameLines(game: GamesPage['games'][number], number: number): string {
  return 'match' in game
    ? lines(t('oversee.game', { number, game: linkTo(game.match) }), small(stateOf(game)))
    : lines(t('oversee.hidden', { number }), small(t('oversee-state', { since: timeOf(game.waitingSince) })));
}

function pageButtons(action: 'oversee' | 'acts', { page, more }: GamesPage | LogPage): Button[] {
  if (page === 0 && !more) return [];
  return [
    button(controlId(action, '', page - 1), t('button-previous'), 'plain', page === 0),
    button(controlId(action, '', page + 1), t('button-next'), 'plain', !more),
  ];
}

export function serverGamesScreen(view: GamesPage): Screen {
  const { page, first, games, days, activity } = view;
  const entries = games.flatMap((game, index) => {
    if (!('match' in game)) return [];
    const { match } = game;
    const label = t('oversee.entry', { number: first + index, game: titleOf(match) });
    return [{ value: match.id, label, description: match.players.map(({ name }) => name).join(', ') }];
  });
  return {
    content: t('oversee.figures', { days, ...activity }),
    cards: [
      {
        title: t('oversee', { count: activity.open }),
        description:
          lines(...games.map((game, index) => gameLines(game, first + index))) || t('oversee.none'),
        colour: COLOUR.ash,
      },
    ],
    rows: [
      ...(entries.length > 0 ? [menu(controlId('inspect', '', page), t('oversee.menu'), entries)] : []),
      row(...pageButtons('oversee', view), button(controlId('acts'), t('oversee.log'))),
    ],
  };
}

/** One game as its channel sees it, with what a moderator can do. With `replacing`, its people are on offer. */
export function inspectScreen(
  listing: Listing,
  page: number,
  { news, replacing }: { news?: string; replacing?: boolean } = {},
): Screen {
  const { match } = listing;
  const { id, players } = match;
  const lobby = match.status === 'lobby';
  const people = peopleIn(match).map(({ userId, name }) => ({ value: userId ?? '', label: name }));
  const awaited = !match.pause && peopleIn(match).some(({ wait }) => wait);
  const seatLine = (player: PlayerSummary): string =>
    player.wait && player.userId !== null && !match.pause
      ? t('oversee-seat.awaited', { player: listedName(player), since: timeOf(player.wait.since) })
      : t('oversee-seat', { player: listedName(player) });
  return {
    content: lines(
      news,
      heading(titleOf(match)),
      `<#${match.channelId}>`,
      !awaited && small(stateOf(listing)),
      ...players.map(seatLine),
    ),
    rows: [
      ...(replacing && people.length > 0
        ? [
            menu(
              controlId('unseat', id, page),
              t(lobby ? 'oversee-act.remove-whom' : 'oversee-act.replace-whom'),
              people,
            ),
          ]
        : []),
      row(
        button(controlId('prod', id, page), t('oversee-act.nudge'), 'primary', !awaited),
        button(
          controlId('inspect', id, page, 'seats'),
          t(lobby ? 'oversee-act.remove' : 'oversee-act.replace'),
          'plain',
          people.length === 0,
        ),
        button(controlId('rule', id, page, 'end'), t('oversee-act.end'), 'danger'),
        button(controlId('oversee', '', page), t('button-back')),
      ),
    ],
  };
}

export function rulingQuestion(match: MatchSummary, question: Question, page: number): Screen {
  return proposalQuestion(match, question, {
    yes: controlId('rule', match.id, page, question.proposal, question.terms),
    no: controlId('inspect', match.id, page),
  });
}

function actLines({ at, deed, moderatorId, moderatorName, subjectId, subjectName, game }: Act): string {
  const values = {
    who: bold(asText(moderatorName ?? t('a-moderator'))),
    player: subjectName ? bold(asText(subjectName)) : t('act-unnamed.player'),
    game: game?.name ?? t('act-unnamed.game'),
  };
  // Anyone can take another's name, but not their mention.
  const particulars = [
    timeOf(at.getTime()),
    moderatorId && mentionOf(moderatorId),
    game ? `<#${game.channelId}>` : subjectId && mentionOf(subjectId),
  ];
  return lines(t(`act.${deed}`, values), small(particulars.filter(Boolean).join(' · ')));
}

export function logScreen(view: LogPage): Screen {
  const description = lines(...view.acts.map(actLines)) || t('acts.none');
  return {
    cards: [{ title: t('acts'), description, colour: COLOUR.ash }],
    rows: [row(...pageButtons('acts', view), button(controlId('oversee'), t('acts.games')))],
  };
}
