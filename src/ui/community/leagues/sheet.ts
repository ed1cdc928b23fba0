import type { LeagueView, RoundView, Standing } from '../../../community/index.ts';
import { t } from '../../../language/index.ts';
import type { RoundMark, StandingsLine } from '../../../workers/tasks.ts';
import type { Illustration } from '../../screen.ts';
import { nameOf } from './parts.ts';
import { nth } from '../nth.ts';

export const PER_PAGE = 10;
const PODIUM = 3;
const ROUNDS_SHOWN = 5;

export function pageOf({ standings }: LeagueView, page: number): readonly Standing[] {
  return standings.slice(page * PER_PAGE, (page + 1) * PER_PAGE);
}

function markOf(earned: Standing['rounds'][number]): RoundMark {
  if (typeof earned !== 'object') return { kind: earned ?? 'absent' };
  return { kind: earned.left ? 'left' : earned.won ? 'won' : 'played', points: String(earned.points) };
}

function lineOf(standing: Standing, readerId?: string): StandingsLine {
  const { userId, place, points, climb, rounds, status } = standing;
  const kind = status === 'in' ? userId === readerId && 'reader' : 'out';
  return {
    place,
    name: nameOf(standing),
    points: String(points),
    climb,
    marks: rounds.slice(-ROUNDS_SHOWN).map(markOf),
    tag: kind ? { kind, text: t(`league-sheet.${kind}`) } : undefined,
  };
}

export function standingsPicture(
  league: LeagueView,
  round: RoundView,
  page: number,
  readerId?: string,
): Illustration {
  const { game, over, roundCount, winners } = league;
  const shown = pageOf(league, page);
  // Nobody is put on the podium before they have a point, or once they are out.
  const leaders = shown
    .slice(0, page === 0 ? PODIUM : 0)
    .filter(({ points, status }) => points > 0 && status === 'in');
  const lines = shown.map((standing) => lineOf(standing, readerId));
  const numbers = Array.from({ length: round.number }, (_, index) => index + 1).slice(-ROUNDS_SHOWN);
  const sheet = {
    title: t('league-title', { game: game.name }),
    note: over ? t('league-sheet.final') : t('league-sheet', { round: round.number, rounds: roundCount }),
    podium: lines.slice(0, leaders.length),
    stamp: winners.length > 0 ? t('league-sheet.champion') : undefined,
    lines: lines.slice(leaders.length),
    rounds: numbers.map((number) => t('league-sheet.round', { round: number })),
    pointsHeading: t('league-sheet.points'),
  };
  const commas = lines.map(({ place, name, points }) =>
    t('league-line.plain', { place: nth(place), name, points }),
  );
  return {
    task: { game: game.id, scene: 'standings', sheet },
    caption: t('league-caption', { game: game.name, lines: { commas } }),
  };
}
