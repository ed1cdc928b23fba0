import type { LeagueView } from '../../community/index.ts';
import type { Game } from '../../engine/index.ts';
import { message, Refusal, t } from '../../language/index.ts';
import { chooseGame, variantChoices } from '../../matches/index.ts';
import { csvScreen } from '../../ui/community/leagues/csv.ts';
import { endLeagueQuestion, organiserScreen } from '../../ui/community/leagues/organising.ts';
import { isIn } from '../../ui/community/leagues/parts.ts';
import { ownGameScreen } from '../../ui/community/leagues/rounds.ts';
import { joinedScreen, leaveLeagueQuestion, signUpScreen } from '../../ui/community/leagues/sign-up.ts';
import { standingsScreen } from '../../ui/community/leagues/standings.ts';
import { countIn } from '../../ui/control-id.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { takesThreads } from '../threads.ts';
import { gameOption, suggestChoices, type Command, type Control } from './command.ts';
import { offeringLesson } from './lessons.ts';

const WEEKS = { min: 1, max: 26 };

type Act = (call: Call, id: string, args?: readonly string[]) => Promise<Screen>;

/** A command for the league that the caller means. */
function named(act: Act): Command['run'] {
  return async (call) => act(call, await call.community.leagues.find(call.caller, call.text('game')));
}

/** A control for the league that its id names. */
function atLeague(act: Act): Control {
  return (call, { subject, args }) => act(call, subject, args);
}

const view = (call: Call, id: string): Promise<LeagueView> => call.community.leagues.view(call, id);

async function create(call: Call): Promise<Screen> {
  const { community, games, caller, place } = call;
  const atHome = await community.leagues.wouldPlayAtHome(caller);
  if (!atHome && !takesThreads(place.type)) throw new Refusal(message('league-needs-threads'));
  await requirePosting(call);
  if (!atHome) await requirePosting(call, true);
  const league = await community.leagues.create(caller, {
    game: chooseGame(games, call.text('game') ?? ''),
    weeks: call.count('weeks') ?? WEEKS.min,
    variant: call.text('variant'),
    options: call.text('options'),
    players: call.count('players'),
    rounds: call.count('rounds'),
    start: call.text('start'),
  });
  return organiserScreen(league, { news: t('league-created') });
}

const join: Act = async (call, id) => {
  const league = await call.community.leagues.join(call, id);
  const screen = joinedScreen(league, call.caller.userId);
  const game = call.games.find((one) => one.id === league.game.id);
  return game ? offeringLesson(call, { game }, screen) : screen;
};

const quit: Act = async (call, id) => ({
  content: t('league-left', { game: (await call.community.leagues.leave(call, id)).game.name }),
});

/** It costs nothing during sign-up, so then it needs no second tap. */
const leave: Act = async (call, id) => {
  const league = await view(call, id);
  return league.round && !league.over && isIn(league, call.caller.userId)
    ? leaveLeagueQuestion(league)
    : quit(call, id);
};

const standings: Act = async (call, id, [page] = []) => {
  const { community, caller } = call;
  const league = await view(call, id);
  if (!league.round) return signUpScreen(league, 'private');
  const reader = { userId: caller.userId, organises: await community.leagues.mayOrganise(caller) };
  return standingsScreen(league, league.round, reader, countIn(page));
};

const csv: Act = async (call, id) => {
  const league = await view(call, id);
  if (!league.round) throw new Refusal(message('league-not-begun'));
  return csvScreen(league, league.round);
};

const organise: Act = async (call, id) =>
  organiserScreen(await call.community.leagues.toOrganise(call, id), { openId: call.values[0] });

const askToEnd: Act = async (call, id) =>
  endLeagueQuestion(await call.community.leagues.toOrganise(call, id));

export function leagueCommands(games: readonly Game[]): Command[] {
  const which = gameOption(games, message('command-league.game'));
  const most = Math.max(...games.flatMap(({ variants }) => variants.map(({ players }) => players.max)));
  return [
    {
      path: 'league create',
      summary: message('command-league-create'),
      options: [
        { ...gameOption(games, message('command-league-create.game')), required: true },
        { name: 'weeks', summary: message('command-league-create.weeks'), range: WEEKS, required: true },
        {
          name: 'variant',
          summary: message('command-league-create.variant'),
          suggest: (call, typed) =>
            suggestChoices(games.filter(({ id }) => id === call.text('game')).flatMap(variantChoices), typed),
        },
        { name: 'options', summary: message('command-league-create.options') },
        { name: 'players', summary: message('command-league-create.players'), range: { min: 1, max: most } },
        { name: 'rounds', summary: message('command-league-create.rounds'), range: WEEKS },
        { name: 'start', summary: message('command-league-create.start') },
      ],
      run: create,
    },
    { path: 'league join', summary: message('command-league-join'), options: [which], run: named(join) },
    { path: 'league leave', summary: message('command-league-leave'), options: [which], run: named(leave) },
    {
      path: 'league standings',
      summary: message('command-league-standings'),
      options: [which, { name: 'csv', summary: message('command-league-standings.csv'), kind: 'flag' }],
      run: named((call, id) => (call.flag('csv') ? csv : standings)(call, id)),
    },
    { path: 'league end', summary: message('command-league-end'), options: [which], run: named(askToEnd) },
  ];
}

export const leagueControls = {
  'league-join': atLeague(join),
  'league-leave': atLeague(leave),
  'league-quit': atLeague(quit),
  'league-game': atLeague(async (call, id) => ownGameScreen(await view(call, id), call.caller.userId)),
  standings: atLeague(standings),
  'standings-page': atLeague(standings),
  'standings-csv': atLeague(csv),
  organise: atLeague(organise),
  'league-option': atLeague(organise),
  'league-set': atLeague(async (call, id, [name = ''] = []) =>
    organiserScreen(await call.community.leagues.setOption(call, id, name, call.values[0] ?? '')),
  ),
  'league-hurry': atLeague(async (call, id, [after] = []) => {
    await call.community.leagues.hurry(call, id, countIn(after));
    return { content: t('league-hurried') };
  }),
  'league-ask-end': atLeague(askToEnd),
  'league-end': atLeague(async (call, id, [how, after] = []) => {
    await call.community.leagues.end(call, id, how === 'finish' ? how : 'drop', countIn(after));
    return { content: t('league-ending') };
  }),
} satisfies Record<string, Control>;
