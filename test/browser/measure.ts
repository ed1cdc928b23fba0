import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { onTestFinished } from 'vitest';
import { games } from '../../src/games/index.ts';
import type { Message } from '../../src/sandbox/index.ts';
import type { Worker } from '../../src/workers/tasks.ts';
import { openChat } from '../support/browser.ts';
import { openClub } from '../support/club.ts';

/** What a phone shows of the chat. */
export const SCREEN = 680;

export interface Measure {
  readonly height: number;
  /** From the top of the card that holds the danger and the picture, down to the foot of the message. */
  readonly fromCard: number;
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

/**
 * The real bot, and the sandbox's own page in Chromium at phone size to lay its messages out. Only one picture in
 * `drawEvery` of each scene is drawn; between them the last one stands in, which is sound as a scene keeps its shape.
 * The scene named `always` does not, so it is drawn every time.
 */
export async function openPhone(
  drawEvery = 1,
  { always, language }: { always?: string; language?: string } = {},
) {
  const pictures = new Map<string, Uint8Array>();
  const sizes: Record<string, number[]> = {};
  const counts: Record<string, number> = {};
  const latest = new Map();
  const worker = (real: Worker): Worker => ({
    ...real,
    async paint(task) {
      const key = `${task.game}-${task.scene}`;
      counts[key] = (counts[key] ?? -1) + 1;
      if (counts[key] % drawEvery > 0 && latest.has(key) && task.scene !== always) return latest.get(key);
      const picture = await real.paint(task);
      (sizes[task.scene] ??= []).push(picture.bytes.length);
      latest.set(key, picture);
      pictures.set(`${key}.${picture.extension} ${picture.bytes.length}`, picture.bytes);
      return picture;
    },
  });
  const club = await openClub({ language, worker, games });
  const chat = await openChat(club.sandbox.url);
  onTestFinished(() => chat.close());
  const { page } = chat;
  await page.route('**/attachments/**', (route) => {
    const [size, name] = route.request().url().split('/').slice(-2);
    return route.fulfill({ body: Buffer.from(pictures.get(`${name} ${size}`) ?? []) });
  });
  // The page stops following the game, which would only slow it.
  await chat.switchPlayer(club.people[5].name);
  await chat.openChannel('DMs');

  function layOut(messages: readonly Message[]): Promise<Measure[]> {
    const named = [...club.people, ...club.sandbox.server.threads];
    const names = Object.fromEntries(named.map(({ id, name }) => [id, name]));
    const shown = messages.map((message) => ({
      ...message,
      attachments: message.attachments.map((file) => ({ ...file, id: file.size })),
    }));
    return page.evaluate(
      `(async ({ messages, names }) => {
        const { messageElement } = await import('/message.js');
        const screen = { bot: { id: messages[0].authorId, name: 'Deadletter' }, users: [], channels: [], commands: [] };
        const app = { screen, userName: (id) => names[id] ?? screen.bot.name, channelName: (id) => '#' + names[id] };
        const articles = messages.map((message) => messageElement(message, app));
        document.querySelector('[role=log]').replaceChildren(...articles);
        await Promise.all([...document.querySelectorAll('[role=log] img')].map((image) => image.decode()));
        return articles.map((article) => {
          const { top, bottom } = article.getBoundingClientRect();
          return { height: bottom - top, fromCard: bottom - (article.querySelector('.embed') ?? article).getBoundingClientRect().top };
        });
      })(${JSON.stringify({ messages: shown, names })})`,
    );
  }

  return {
    club,
    /** Of the pictures that were drawn, in bytes, by scene. */
    sizes,
    async measure(messages: readonly Message[]): Promise<Measure[]> {
      const measures = [];
      for (let from = 0; from < messages.length; from += 50)
        measures.push(...(await layOut(messages.slice(from, from + 50))));
      return measures;
    },
    /** With SHOTS set to a folder, writes these messages there as a phone shows them, four abreast. */
    async shoot(name: string, messages: readonly Message[]) {
      const folder = process.env.SHOTS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      await page.setViewportSize({ width: 390, height: 1600 });
      for (let from = 0; from < messages.length; from += 4) {
        const shots = [];
        for (const message of messages.slice(from, from + 4)) {
          await layOut([message]);
          shots.push(await page.locator('[role=log] article').screenshot());
        }
        const heights = await Promise.all(shots.map(async (shot) => (await sharp(shot).metadata()).height));
        await sharp({
          create: {
            width: 400 * shots.length,
            height: Math.max(...heights),
            channels: 3,
            background: '#000',
          },
        })
          .composite(shots.map((input, index) => ({ input, top: 0, left: 400 * index })))
          .toFile(`${folder}/${name}-${from / 4 + 1}.png`);
      }
    },
  };
}
