import type { ServerSettings, SetupView } from '../../community/index.ts';
import { chooseLanguage, ENGLISH, message, Refusal } from '../../language/index.ts';
import { DEADLINES, LOBBY_LIMITS, NONE, TOPICS, type Topic } from '../../ui/community/settings.ts';
import { setupScreen, type Opened } from '../../ui/community/setup.ts';
import type { Screen } from '../../ui/screen.ts';
import type { Call } from '../interactions/call.ts';
import { requireMembership } from '../permissions.ts';
import type { Command, Control } from './command.ts';

/** What was chosen in a setting's menu. No value turns a channel or a role off. */
interface Chosen {
  readonly topic: Topic;
  readonly values: readonly string[];
  readonly forum?: boolean;
  readonly game?: string;
}

function unknown(): never {
  throw new Refusal(message('unknown-button'));
}

const topicIn = (text: string | undefined): Topic => TOPICS.find((topic) => topic === text) ?? unknown();

function numberIn(allowed: readonly number[], value: string | undefined): number | null {
  return value === NONE ? null : (allowed.find((one) => String(one) === value) ?? unknown());
}

/** Those of `all` that were left unticked, which may not be every one. */
function leftOut(all: readonly { id: string }[], values: readonly string[]): string[] {
  const barred = all.map(({ id }) => id).filter((id) => !values.includes(id));
  return barred.length < all.length ? barred : unknown();
}

function changeFor(
  { games, settings }: SetupView,
  { topic, values, forum = false, game }: Chosen,
): Partial<ServerSettings> {
  const [value] = values;
  const id = (): string | null => (value === undefined ? null : /^\d{1,20}$/.test(value) ? value : unknown());
  switch (topic) {
    case 'home': {
      const channelId = id();
      return { home: channelId === null ? null : { channelId, forum } };
    }
    case 'results':
      return { resultsChannelId: id() };
    case 'daily':
      return { dailyChannelId: id() };
    case 'moderators':
      return { moderatorRoleId: id() };
    case 'ping':
      return { pingRoleId: id() };
    case 'language':
      return { language: value === ENGLISH ? null : chooseLanguage(value ?? '') };
    case 'pace':
      return { pace: value === 'chat' ? value : 'printed' };
    case 'deadline':
      return { deadline: numberIn(DEADLINES, value) };
    case 'missed':
      return { vacateMissedSeats: value === 'offer' };
    case 'lobbies':
      return { lobbiesEach: numberIn(LOBBY_LIMITS, value) };
    case 'games':
      return {
        barredGames: leftOut(
          games.map((one) => one.game),
          values,
        ),
      };
    case 'packs': {
      const { packs } = games.find((one) => one.game.id === game) ?? unknown();
      const others = settings.barredPacks.filter((barred) => !packs.some((pack) => pack.id === barred));
      return { barredPacks: [...others, ...leftOut(packs, values)] };
    }
  }
}

async function viewFor(call: Call): Promise<SetupView> {
  const view = await call.community.setup.view(call.caller);
  requireMembership(call);
  return view;
}

async function screenOf({ checks, place }: Call, view: SetupView, opened?: Opened): Promise<Screen> {
  return setupScreen(view, await checks.notesOn(view, place.botId), opened);
}

/** A choice that could not work is not saved, so that members never meet a half-made set-up. */
async function configure(call: Call, chosen: Chosen): Promise<Screen> {
  const { community, checks, caller, place } = call;
  const view = await viewFor(call);
  const change = changeFor(view, chosen);
  const notes = await checks.notesOn({ ...view, settings: { ...view.settings, ...change } }, place.botId);
  const refused = notes.find(({ topic, blocks }) => blocks && topic === chosen.topic)?.text;
  if (refused) return screenOf(call, view, { ...chosen, refused });
  return setupScreen(await community.setup.change(caller, change), notes, chosen);
}

export const setupCommands: readonly Command[] = [
  {
    path: 'server setup',
    summary: message('command-server-setup'),
    run: async (call) => screenOf(call, await viewFor(call)),
  },
];

export const setupControls = {
  async setup(call, { subject }) {
    const [value] = call.values;
    const opened = subject ? { topic: topicIn(subject), game: value } : { topic: topicIn(value) };
    return screenOf(call, await viewFor(call), opened);
  },
  configure: (call, { subject, args: [game] }) =>
    configure(call, { topic: topicIn(subject), values: call.values, forum: call.choseForum, game }),
  clear: (call, { subject }) => configure(call, { topic: topicIn(subject), values: [] }),
  async tags(call) {
    const view = await viewFor(call);
    const { home } = view.settings;
    if (home?.forum) await call.checks.addTags(home.channelId, view.tags);
    return screenOf(call, view, { topic: 'home' });
  },
} satisfies Record<string, Control>;
