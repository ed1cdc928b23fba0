import { allowedGames } from '../../community/index.ts';
import type { Game } from '../../engine/index.ts';
import { message, Refusal, t } from '../../language/index.ts';
import {
  chooseGame,
  chooseOption,
  chooseVariant,
  tidyName,
  variantChoices,
  type MatchHandle,
  type MatchOption,
} from '../../matches/index.ts';
import { countIn } from '../../ui/control-id.ts';
import { chooserScreen, THREAD_CHOICES } from '../../ui/pages/chooser.ts';
import {
  changeableOptions,
  hostScreen,
  optionsScreen,
  paceNews,
  threadScreen,
} from '../../ui/pages/lobby.ts';
import { mentionOf, titleOf } from '../../ui/text.ts';
import { panelReply, type Reply } from '../delivery/reply.ts';
import { isRefusal } from '../errors.ts';
import type { Call } from '../interactions/call.ts';
import { requirePosting } from '../permissions.ts';
import { atMatch, gameOption, here, suggestChoices, type Command, type Control } from './command.ts';
import { offeringLesson, seatedPanel } from './lessons.ts';

async function openThread(
  { matches, threads, log, caller, place }: Call,
  guildId: string,
  game: Game,
): Promise<string> {
  await matches.requireRoomToOpen(caller, game);
  const values = { game: game.name, host: tidyName(caller.name) };
  const nameFor = (number: number): string =>
    number === 1 ? t('thread-name', values) : t('thread-hosted', { ...values, number });
  const threadId = await threads
    .openDistinct(
      { botId: place.botId, guildId, parentId: caller.channelId, parentType: place.type },
      nameFor,
    )
    .catch((error: unknown) => {
      throw isRefusal(error) ? new Refusal(message('thread-refused')) : error;
    });
  // The reply links to the thread, so the lobby need not fail with this.
  await threads
    .invite(threadId, caller.userId)
    .catch((error: unknown) =>
      log.warn({ err: error, channel: threadId }, 'A host could not be added to their thread'),
    );
  return threadId;
}

async function open(
  call: Call,
  gameId: string | undefined,
  variantName: string | undefined,
  thread: boolean | undefined,
): Promise<Reply> {
  const { matches, community, games, caller } = call;
  const settings = caller.guildId === null ? undefined : await community.settingsOf(caller.guildId);
  // A home channel that has gone, or that is closed to the caller, stops nobody from playing where they are.
  const atHome = thread !== false && settings?.home && (await call.sees(settings.home.channelId)) === 'seen';
  if (!atHome) await requirePosting(call, thread);
  if (!gameId && variantName !== undefined) throw new Refusal(message('variant-needs-game'));
  const rated = call.flag('rated') ?? false;
  if (rated && caller.guildId === null) throw new Refusal(message('rated-needs-server'));
  if (rated && !gameId) throw new Refusal(message('rated-needs-game'));
  const invitation = call.flag('invitation') ?? false;
  if (invitation && !gameId) throw new Refusal(message('invitation-needs-game'));
  if (!gameId) return chooserScreen(settings ? allowedGames(settings, games) : games, thread);
  const game = chooseGame(games, gameId);
  const variant = chooseVariant(game, variantName);
  const openIn = (channelId: string): Promise<MatchHandle> =>
    matches.open({ ...caller, channelId }, game, variant, {
      ...(invitation && { joining: 'invitation' }),
      ...(rated && { rated: 'on' }),
    });
  if (atHome) {
    const { summary } = await community.openAtHome(caller, game, openIn);
    return offeringLesson(call, summary, threadScreen(summary));
  }
  const channelId =
    thread && caller.guildId !== null ? await openThread(call, caller.guildId, game) : caller.channelId;
  const { summary } = await openIn(channelId);
  const screen = thread ? threadScreen(summary) : hostScreen(summary, t('lobby-opened', { game: game.name }));
  return offeringLesson(call, summary, screen);
}

async function started(match: MatchHandle): Promise<Reply> {
  const panel = await match.firstPanel();
  return panel ? panelReply(panel) : { content: t('lobby-game-started') };
}

/** For after a change to a lobby, which may have filled it and so started its game. */
function unlessStarted(match: MatchHandle, reply: () => Reply | Promise<Reply>): Reply | Promise<Reply> {
  return match.summary.started ? started(match) : reply();
}

/** For someone who has just taken their seat in a lobby, which may have started its game. */
async function seated(call: Call, match: MatchHandle, news: string): Promise<Reply> {
  const { summary } = match;
  if (!summary.started) return offeringLesson(call, summary, { content: news });
  const panel = await match.firstPanel();
  return panel ? seatedPanel(call, summary, panel) : { content: t('lobby-game-started') };
}

async function join(call: Call, match: MatchHandle): Promise<Reply> {
  const joined = await match.join();
  const { summary } = match;
  if (joined !== 'in lobby') return seatedPanel(call, summary, joined);
  return seated(call, match, t('lobby-joined', { game: summary.game.name }));
}

async function invite(call: Call, match: MatchHandle): Promise<Reply> {
  const user = call.user('user');
  if (!user || user.bot) throw new Refusal(message('invite-bot'));
  await match.invite(user.id);
  return { content: t('invited', { user: mentionOf(user.id) }) };
}

export async function leaveLobby(_: Call, match: MatchHandle): Promise<Reply> {
  await match.leaveLobby();
  return { content: t('lobby-left') };
}

const seenIn = ([count]: readonly string[]): number | undefined =>
  count === undefined ? undefined : countIn(count);

async function addComputer(_: Call, match: MatchHandle, args: readonly string[] = []): Promise<Reply> {
  const added = await match.addComputer(seenIn(args));
  return unlessStarted(match, () =>
    hostScreen(match.summary, t(added ? 'lobby-computer-added' : 'panel-stale')),
  );
}

async function start(call: Call, match: MatchHandle): Promise<Reply> {
  await requirePosting(call);
  call.ifFailed = () => message(match.saved ? 'fault.started' : 'fault.try-again');
  await match.start();
  return started(match);
}

async function options({ community }: Call, match: MatchHandle, openId?: string): Promise<Reply> {
  return optionsScreen(await community.offered(match.lobby()), openId);
}

async function setOption(call: Call, match: MatchHandle, name: string, value: string): Promise<Reply> {
  const running = match.summary.started;
  await match.setOption(name, value);
  return running ? options(call, match) : unlessStarted(match, () => options(call, match));
}

function option(call: Call, match: MatchHandle): Reply | Promise<Reply> {
  const [name, value] = [call.text('name'), call.text('value')];
  if (name === undefined && value !== undefined) throw new Refusal(message('value-needs-name'));
  if (name !== undefined && value !== undefined) return setOption(call, match, name, value);
  const lobby = match.lobby();
  return options(call, match, name && chooseOption(lobby.match.game, lobby.options, name).id);
}

async function optionsHere({ matches, community, caller }: Call): Promise<MatchOption[]> {
  const match = await matches.findHere(caller);
  return match ? changeableOptions(await community.offered(match.lobby())) : [];
}

async function rematch(call: Call, last: MatchHandle, asSuggested: boolean): Promise<Reply> {
  await requirePosting(call);
  const { lobby, opened } = await last.rematch(asSuggested);
  const news = asSuggested ? t('lobby-opened', { game: titleOf(lobby) }) : t('lobby-opened.rematch');
  const screen = opened ? hostScreen(lobby, news) : { content: t('lobby-joined', { game: lobby.game.name }) };
  return offeringLesson(call, lobby, screen);
}

export function lobbyCommands(games: readonly Game[]): Command[] {
  return [
    {
      path: 'game new',
      summary: message('command-game-new'),
      options: [
        gameOption(games, message('command-game-new.game')),
        {
          name: 'variant',
          summary: message('command-game-new.variant'),
          suggest: (call, typed) =>
            suggestChoices(games.filter(({ id }) => id === call.text('game')).flatMap(variantChoices), typed),
        },
        { name: 'thread', summary: message('command-game-new.thread'), kind: 'flag' },
        { name: 'rated', summary: message('command-game-new-rated'), kind: 'flag' },
        { name: 'invitation', summary: message('command-game-new-invitation'), kind: 'flag' },
      ],
      run: (call) => open(call, call.text('game'), call.text('variant'), call.flag('thread')),
    },
    { path: 'game join', summary: message('command-game-join'), run: here(join) },
    {
      path: 'game invite',
      summary: message('command-game-invite'),
      options: [{ name: 'user', summary: message('command-game-invite.user'), kind: 'user', required: true }],
      run: here(invite),
    },
    { path: 'game addbot', summary: message('command-game-addbot'), run: here(addComputer) },
    {
      path: 'game option',
      summary: message('command-game-option'),
      options: [
        {
          name: 'name',
          summary: message('command-game-option.name'),
          suggest: async (call, typed) => suggestChoices(await optionsHere(call), typed),
        },
        {
          name: 'value',
          summary: message('command-game-option.value'),
          suggest: async (call, typed) =>
            suggestChoices(
              (await optionsHere(call)).find(({ id }) => id === call.text('name'))?.choices ?? [],
              typed,
            ),
        },
      ],
      run: here(option),
    },
    { path: 'game start', summary: message('command-game-start'), run: here(start) },
  ];
}

export const lobbyControls = {
  new: (call, { subject, args }) =>
    open(call, call.values[0] ?? subject, undefined, THREAD_CHOICES[countIn(args[0])]),
  join: atMatch(join),
  leave: atMatch(leaveLobby),
  ready: atMatch(async (call, match) => {
    await match.sayReady();
    return seated(call, match, t('lobby-ready'));
  }),
  addbot: atMatch(addComputer),
  seatbot: atMatch(addComputer),
  start: atMatch(start),
  begin: atMatch(start),
  options: atMatch((call, match) => options(call, match)),
  pace: atMatch(async (_, match, [pace = '']) => {
    await match.setOption('pace', pace);
    return hostScreen(match.summary, paceNews(match.lobby()));
  }),
  setting: atMatch((call, match) => options(call, match, call.values[0])),
  set: atMatch((call, match, [name = '']) => setOption(call, match, name, call.values[0] ?? '')),
  dropbot: atMatch(async (call, match, args) => {
    await match.removeComputer(seenIn(args));
    return options(call, match);
  }),
  remove: atMatch(async (call, match) => {
    await match.removePerson(call.values[0] ?? '');
    return options(call, match);
  }),
  rematch: atMatch((call, match) => rematch(call, match, false)),
  onward: atMatch((call, match) => rematch(call, match, true)),
} satisfies Record<string, Control>;
