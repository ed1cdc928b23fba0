import { fileURLToPath } from 'node:url';
import { quickRandom } from '../src/engine/random.ts';
import { launch } from '../test/support/process.ts';
import { median, ms, p99, times, type Figure } from './figures.ts';
import { outboxEmpty, poise, press, type Poised } from './playing.ts';
import { standIn, type Town } from './town.ts';

const WARM_UP = 10;
const PRESSES_PER_TABLE = 10;
const TABLES = 800;
const FOLLOW_UP = 'POST /webhooks/:application/:token';

async function startBareBot(town: Town) {
  const sandbox = await standIn();
  const bot = launch([sandbox.apiUrl, sandbox.token, sandbox.channel], {
    cwd: town.folder,
    command: [process.execPath, fileURLToPath(new URL('bare-bot.js', import.meta.url))],
  });
  town.running.add(bot);
  await bot.printed(/^Ready/m);
  const person = sandbox.user(0);
  const [message] = person.messages(sandbox.channel);
  return {
    timeFor: async (size: number) => (await person.sendControl(message, String(size)).answer).settledMs,
    async close() {
      await bot.kill();
      await sandbox.close();
    },
  };
}

function requestFigure(presses: readonly string[][]): Figure {
  const counts = presses.map((routes) => routes.filter((route) => route !== FOLLOW_UP).length);
  const once = counts.filter((count) => count === 1).length;
  const followed = presses.filter((routes) => routes.includes(FOLLOW_UP)).length;
  return {
    what: 'Requests to answer a press, median',
    figure: `${median(counts)}; ${once} of ${counts.length} took one, and ${followed} also had a new panel follow`,
    target: '1',
    met: median(counts) === 1,
  };
}

/** One press at a time, each followed by the same press at a bot that does nothing. */
export async function presses({ town, quick }: { town: Town; quick: boolean }): Promise<Figure[]> {
  const bare = await startBareBot(town);
  const random = quickRandom(1);
  const figures: Figure[] = [];
  /** For each press, the routes of the requests that used its token. */
  const requests: string[][] = [];
  await town.withBot(await town.store(TABLES), async (session) => {
    for (const game of new Set(town.originals.map(({ game }) => game))) {
      const venues = town.venues.slice(0, TABLES).filter((venue) => venue.game === game);
      const pairs: { ours: number; bare: number }[] = [];
      let poised: Poised | undefined;
      while (pairs.length < WARM_UP + (quick ? 15 : 100)) {
        poised ??= await poise(session, venues.shift(), random);
        const routes: string[] = [];
        const stop = session.sandbox.onRequest(({ global, route }) => global || routes.push(route));
        const { settledMs, message } = await press(session, poised);
        await outboxEmpty(session);
        stop();
        requests.push(routes);
        // A panel that its post buries has no picture, and would flatter the figure.
        const [picture] = message.attachments;
        if (picture) pairs.push({ ours: settledMs, bare: await bare.timeFor(picture.size) });
        poised =
          requests.length % PRESSES_PER_TABLE === 0
            ? undefined
            : await poise(session, poised.venue, random, { person: poised.person, panel: message });
      }
      const ours = pairs.slice(WARM_UP).map((pair) => pair.ours);
      const floor = median(pairs.slice(WARM_UP).map((pair) => pair.bare));
      figures.push(
        {
          what: `Press to panel, \`${game.id}\``,
          figure: `median ${ms(median(ours))}, p99 ${ms(p99(ours))}`,
          target: '100 ms, 250 ms',
          met: median(ours) < 100 && p99(ours) < 250,
        },
        {
          what: `Against a bare bot, \`${game.id}\``,
          figure: `${times(median(ours) / floor)} its ${ms(floor)}`,
          target: '6×',
          met: median(ours) <= 6 * floor,
        },
      );
    }
  });
  await bare.close();
  return [...figures, requestFigure(requests)];
}
