import { expect, test } from 'vitest';
import { quickRandom } from '../../src/engine/random.ts';
import { games } from '../../src/games/index.ts';
import { ENGLISH } from '../../src/language/index.ts';
import { controlsOf, type Message } from '../../src/sandbox/index.ts';
import { HOUR } from '../../src/users/calendar.ts';
import type { Club } from '../support/club.ts';
import { SHIPPED } from '../support/languages.ts';
import { nextMove } from '../support/without-discord.ts';
import { openPhone, percentile, SCREEN } from './measure.ts';

/** Each variant at 1, 2 and 4 players, or the nearest that it allows. */
const TABLES = games.flatMap(({ id, variants }) =>
  variants.flatMap(({ id: variant, players: { min, max } }) =>
    [...new Set([1, 2, 4].map((count) => Math.min(max, Math.max(min, count))))].map((players) => ({
      id,
      variant,
      players,
    })),
  ),
);

/** English takes every table. A translation takes each game's fullest first table, or with EVERY_TABLE set, all. */
const CASES = [ENGLISH, ...SHIPPED].flatMap((language) =>
  TABLES.filter(
    (table) =>
      language === ENGLISH ||
      process.env.EVERY_TABLE ||
      table ===
        TABLES.findLast(
          ({ id, variant }) =>
            id === table.id && variant === games.find((game) => game.id === id).variants[0].id,
        ),
  ).map((table) => ({ ...table, language })),
);

/** Plays to the end as the computer would, with tips on and an hour between turns. Gives each panel that asked. */
async function panelsOfGame(club: Club): Promise<Message[]> {
  const random = quickRandom(1);
  const panels: Message[] = [];
  let last: { userId: string; panel: Message } | undefined;
  for (let match = await club.match(); match.status === 'running'; match = await club.match()) {
    const { person, text } = nextMove(match, random);
    const player = club.sandbox.user(person.userId);
    if (last?.userId !== player.id) await club.wait(HOUR);
    const panel =
      last?.userId === player.id ? last.panel : (await player.command(club.channel, 'play')).message;
    panels.push(panel);
    await player.sendControl(panel, `sure:${match.id}:${person.id}:${person.prompt}:${text}`).answer;
    await club.settle();
    last = { userId: player.id, panel: player.messages(club.channel).findLast(({ onlyFor }) => onlyFor) };
  }
  return panels;
}

const spread = <T>(items: readonly T[], count: number) => [
  ...new Set(
    Array.from(
      { length: count },
      (_, index) => items[Math.round((index * (items.length - 1)) / (count - 1))],
    ),
  ),
];

test.each(CASES)(
  '$id $variant for $players fits a phone in $language',
  async ({ id, variant, players, language }) => {
    const phone = await openPhone(process.env.SHOTS ? 1 : 8, { language });
    const { club } = phone;
    await club.begin(id, club.people.slice(0, players), { variant });
    const panels = await panelsOfGame(club);
    const posts = club.posts().slice(1);
    const [ofPanels, ofPosts] = [await phone.measure(panels), await phone.measure(posts)];
    const name = `${id}-${variant}-${players}-${language}`;
    await phone.shoot(`${name}-panels`, spread(panels, 8));
    await phone.shoot(`${name}-posts`, spread(posts, 4));
    const tallest = panels
      .map((panel, index) => ({ panel, ...ofPanels[index] }))
      .sort((a, b) => b.height - a.height);
    await phone.shoot(
      `${name}-tallest`,
      tallest.slice(0, 4).map(({ panel }) => panel),
    );

    const figures = {
      panel: Math.round(
        percentile(
          ofPanels.map(({ height }) => height),
          0.9,
        ),
      ),
      post: Math.round(
        percentile(
          ofPosts.map(({ height }) => height),
          0.9,
        ),
      ),
      last: Math.round(ofPosts.at(-1).height),
      together: Math.round(Math.max(...ofPanels.map(({ fromCard }) => fromCard))),
      panelKB: Math.round(percentile(phone.sizes.panel, 0.5) / 1000),
      postKB: Math.round(percentile(phone.sizes.board, 0.5) / 1000),
    };
    console.log(`${name}: ${panels.length} panels, ${posts.length} posts`, JSON.stringify(figures));
    expect(
      panels.filter(({ embeds }) => embeds.length !== 1 || !embeds[0].image),
      'panels with no picture',
    ).toEqual([]);
    for (const what of ['panel', 'post', 'last', 'together'])
      expect.soft(figures[what], what).toBeLessThanOrEqual(SCREEN);
    expect.soft(figures.panelKB, 'median panel picture').toBeLessThanOrEqual(70);
    expect.soft(figures.postKB, 'median post picture').toBeLessThanOrEqual(200);
  },
  600_000,
);

test.each([ENGLISH, ...SHIPPED])(
  'the chooser, /help, the lobby and every page of the rules fit a phone in %s',
  async (language) => {
    const phone = await openPhone(1, { language });
    const { club } = phone;
    const [ann, ...friends] = club.people;
    const pages = new Map<string, Message>();
    for (const command of ['help', 'game new'])
      pages.set(command, (await ann.command(club.channel, command)).message);
    for (const { id, variants, wording } of games) {
      const channel = club.sandbox.server.addChannel(id);
      await ann.command(channel, 'game new', { game: id });
      await ann.command(channel, 'game option', { name: 'language', value: language });
      for (const friend of friends.slice(0, variants[0].players.max - 1))
        await friend.command(channel, 'game join');
      await club.settle();
      const { messageId, participants } = await club.match(channel);
      expect(participants).toHaveLength(variants[0].players.max);
      pages.set(
        `${id} lobby`,
        club.posts(channel).find((post) => post.id === messageId),
      );
      for (const topic of [undefined, ...wording.topics.map((one) => `${id} ${one.id}`)]) {
        let { message } = await ann.command(channel, 'rules', { topic });
        for (let page = 1; ; page++) {
          pages.set(`rules ${topic ?? id} ${page}`, message);
          const readOn = controlsOf(message).find(
            ({ custom_id }) => custom_id.startsWith('read:') && custom_id.split(':')[3] === String(page),
          );
          if (!readOn) break;
          ({ message } = await ann.press(message, readOn.custom_id));
        }
      }
    }
    const measures = await phone.measure([...pages.values()]);
    await phone.shoot(
      `pages-${language}`,
      [...pages].filter(([name]) => !/^rules \S+ \S+ /.test(name)).map(([, message]) => message),
    );
    const tall = [...pages.keys()]
      .map((name, index) => [name, measures[index].height] as const)
      .filter(([, height]) => height > SCREEN);
    expect(tall).toEqual([]);
  },
);
