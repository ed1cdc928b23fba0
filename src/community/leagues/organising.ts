import { randomInt } from 'node:crypto';
import type { Game } from '../../engine/index.ts';
import { message, Refusal } from '../../language/index.ts';
import { chooseGame, DAY, HOUR, type Caller } from '../../matches/index.ts';
import { openLeagues } from '../../store/leagues.ts';
import { readDuration } from '../../users/index.ts';
import { save } from '../effects.ts';
import type { Services } from '../services.ts';
import { lobbyDefaults, requireAllowed } from '../settings/lobbies.ts';
import { settingsOf } from '../settings/record.ts';
import { requireModerator } from '../settings/rights.ts';
import { post, storing, tending, type Draft } from './change.ts';
import { field, isPlayed, type League, type Terms } from './record.ts';
import { endLeague, gameName } from './rounds.ts';
import { DEFAULT_OPTIONS, readOptions, requireAskedSize, termsOf } from './terms.ts';
import { logged } from '../moderation/log.ts';

export const SIGN_UP = 3 * DAY;

/** What an organiser types. */
export interface Plan {
  readonly game: Game;
  readonly weeks: number;
  readonly variant?: string;
  readonly options?: string;
  /** People at a table. */
  readonly players?: number;
  /** One a week by default. */
  readonly rounds?: number;
  /** How long until the first round. */
  readonly start?: string;
}

async function plannedTerms(services: Services, guildId: string, plan: Plan): Promise<Terms> {
  const { game, variant, players } = plan;
  const settings = await settingsOf(services, guildId);
  const options = { ...DEFAULT_OPTIONS, ...lobbyDefaults(services, settings, game) };
  const typed = [
    ...readOptions(plan.options),
    ...(variant === undefined ? [] : [{ name: 'variant', value: variant }]),
  ];
  // A pack decides which variants there are, and a variant which options.
  const urgency = ({ name }: { name: string }): number => ['variant', 'pack'].indexOf(name);
  let terms = termsOf(services, game, { options, asked: players ?? null });
  for (const option of typed.sort((a, b) => urgency(b) - urgency(a)))
    if (option.name !== 'variant' || option.value !== terms.variant)
      terms = termsOf(services, game, terms, option);
  requireAskedSize(terms);
  requireAllowed(settings, game, terms.options.pack);
  return terms;
}

export async function createLeague(services: Services, caller: Caller, plan: Plan): Promise<League> {
  const guildId = await requireModerator(services, caller);
  const { game, weeks, rounds = weeks, start } = plan;
  if (rounds > weeks) throw new Refusal(message('league-too-many-rounds'));
  const now = services.now();
  const league: League = {
    id: randomInt(36 ** 8, 36 ** 9).toString(36),
    guildId,
    game: game.id,
    channelId: caller.channelId,
    messageId: null,
    terms: await plannedTerms(services, guildId, plan),
    startsAt: now + (start === undefined ? SIGN_UP : readDuration(start)),
    roundCount: rounds,
    roundLength: Math.round((weeks * 7 * DAY) / rounds / HOUR) * HOUR,
    entrants: [],
    rounds: [],
    over: false,
  };
  return services.inTurn(`new league:${guildId}`, async () => {
    if ((await openLeagues(services.db, guildId, game.id)).length > 0)
      throw new Refusal(message('league-exists', { game: game.name }));
    const effects = [tending(league.id, league.startsAt), logged(services, caller, 'league-create')];
    const draft: Draft = { services, league, now, effects };
    post(draft, 'sign-up');
    await save(services, guildId, storing(draft));
    return league;
  });
}

export async function setOption(draft: Draft, name: string, value: string): Promise<void> {
  const { services, league } = draft;
  if (league.rounds.length > 0) throw new Refusal(message('league-options-fixed'));
  const game = chooseGame(services.games, league.game);
  league.terms = termsOf(services, game, league.terms, { name, value });
  requireAllowed(await settingsOf(services, league.guildId), game, league.terms.options.pack);
  post(draft, 'sign-up');
}

/** Brings the next round forward. `after` is how many had begun when the button was made, so a double tap counts once. */
export function hurry({ league, now, effects }: Draft, after: number): void {
  const round = league.rounds.at(-1);
  if (after !== league.rounds.length || (round && !isPlayed(round)))
    throw new Refusal(message('league-moved-on'));
  if (field(league).length < 2) throw new Refusal(message('league-needs-players'));
  if (round) round.closesAt = now;
  else league.startsAt = now;
  effects.push(tending(league.id));
}

/** `finish` has the computer finish the round, which then counts. `drop` leaves its games to go on as ordinary ones. */
export function cutShort(draft: Draft, how: 'finish' | 'drop', after: number): void {
  const { league, now, effects } = draft;
  const round = league.rounds.at(-1);
  if (after !== league.rounds.length) throw new Refusal(message('league-moved-on'));
  if (round && how === 'finish') {
    league.roundCount = league.rounds.length;
    Object.assign(round, { closesAt: now, closedAt: round.closedAt ?? now });
    effects.push(tending(league.id));
    return;
  }
  league.rounds.pop();
  endLeague(draft, message('league-ended-early', { game: gameName(draft) }));
}
