import { MessageFlags, type APIEmbed } from 'discord.js';
import type { Urgency } from '../../workers/queue.ts';
import type { Services } from '../../matches/services.ts';
import { asText } from '../../matches/model/names.ts';
import type { Illustration } from '../../matches/views/board.ts';
import { isContentRefused } from '../errors.ts';
import type { Payload, Upload } from '../form.ts';
import { clip, LIMIT, type Screen } from '../../ui/screen.ts';

const EMBED_TOTAL = 5900;

interface Attachment extends Upload {
  readonly description?: string;
}

type Drawn = ReadonlyMap<Illustration, Attachment>;

function payloadOf(screen: Screen, drawn: Drawn): Payload {
  const { content = '', picture, cards = [], rows = [], file, mention = [] } = screen;
  const embeds: APIEmbed[] = cards.map(({ illustration, ...embed }) => {
    const upload = illustration && drawn.get(illustration);
    return {
      ...embed,
      description: embed.description && clip(embed.description, LIMIT.description),
      thumbnail: upload && { url: `attachment://${upload.name}` },
    };
  });
  const room = Math.min(LIMIT.description, EMBED_TOTAL - JSON.stringify(embeds).length);
  if (picture && !drawn.has(picture) && room > 100) {
    embeds.unshift({ description: clip(screen.withoutPicture?.() ?? asText(picture.caption), room) });
  }
  const uploads: Attachment[] = [
    ...drawn.values(),
    ...(file ? [{ name: file.name, data: Buffer.from(file.text) }] : []),
  ];
  return {
    body: {
      content: clip(content, LIMIT.content),
      embeds,
      components: rows.filter(({ components }) => components.length > 0),
      // Always listed, so that an edit drops the picture that was there before.
      attachments: uploads.map(({ name, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users: mention },
      flags: screen.silent ? MessageFlags.SuppressNotifications : undefined,
    },
    files: uploads,
  };
}

/** A picture that fails is left out: the message matters more. */
async function draw(services: Services, screen: Screen, urgency: Urgency): Promise<Drawn | 'outdated'> {
  const wanted = [screen.picture, ...(screen.cards ?? []).map(({ illustration }) => illustration)];
  const drawn = new Map<Illustration, Attachment>();
  for (const illustration of wanted.filter((one) => one !== undefined)) {
    const { order, caption } = illustration;
    try {
      const picture = await services.tasks.paint(order, urgency);
      if (picture === 'outdated') return picture;
      const name = `${order.game}-${order.scene}.${picture.extension}`;
      drawn.set(illustration, { name, data: picture.bytes, description: clip(caption, 1024) });
    } catch (error) {
      services.log.error(
        { err: error, game: order.game, scene: order.scene },
        'A picture failed, so text goes instead',
      );
    }
  }
  return drawn;
}

/** Draws a screen and sends it by `request`. If Discord will not take its picture, it goes as text. */
export async function send<T>(
  services: Services,
  first: Screen,
  kind: Urgency['for'],
  request: (payload: Payload) => Promise<T>,
): Promise<T> {
  let screen = first;
  let drawn = await draw(services, screen, { for: kind, outdated: screen.renew?.outdated });
  while (drawn === 'outdated') {
    screen = (await screen.renew?.screen()) ?? screen;
    drawn = await draw(services, screen, { for: kind });
  }
  const pictured = drawn.size > 0;
  const result = await request(payloadOf(screen, drawn)).catch((error: unknown) => {
    if (!pictured || !isContentRefused(error)) throw error;
    services.log.warn({ err: error }, 'Discord refused a message with a picture, so text goes instead');
    return request(payloadOf(screen, new Map()));
  });
  await screen
    .onShown?.()
    .catch((error: unknown) => services.log.warn({ err: error }, 'Could not note the tips shown'));
  return result;
}
