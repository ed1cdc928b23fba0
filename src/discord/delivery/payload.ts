import {
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType as Default,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
} from 'discord.js';
import type { Button, Menu, Picker, Row } from '../../ui/controls.ts';
import { LIMIT, type Illustration, type Screen } from '../../ui/screen.ts';
import { asText, clip } from '../../ui/text.ts';
import type { Attachment } from './upload.ts';

const EMBED_TOTAL = 5900;
const ALT_TEXT = 1024;
const PLACEHOLDER = 150;

/** A message as Discord's REST API takes it. */
export interface Payload {
  readonly body: Record<string, unknown>;
  readonly files: Attachment[];
}

export type Drawn = ReadonlyMap<Illustration, Attachment>;

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function buttonOf(button: Button): APIComponentInMessageActionRow {
  const shared = { type: ComponentType.Button, label: clip(button.label, LIMIT.label) } as const;
  if ('url' in button) return { style: ButtonStyle.Link, url: button.url, ...shared };
  return { custom_id: button.id, style: STYLES[button.style], disabled: button.disabled, ...shared };
}

function menuOf({ id, placeholder, entries, pick }: Menu): APIComponentInMessageActionRow {
  return {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clip(placeholder, PLACEHOLDER),
    options: entries.map(({ value, label, description, chosen }) => ({
      value,
      label: clip(label, LIMIT.option),
      description: description ? clip(description, LIMIT.option) : undefined,
      default: chosen,
    })),
    ...(pick !== 'one' && { min_values: pick === 'any' ? 0 : 1, max_values: entries.length }),
  };
}

function pickerOf({ id, placeholder, of, chosen }: Picker): APIComponentInMessageActionRow {
  const shared = { custom_id: id, placeholder: clip(placeholder, PLACEHOLDER) };
  const ids = chosen === null ? [] : [chosen];
  if (of === 'roles')
    return {
      ...shared,
      type: ComponentType.RoleSelect,
      default_values: ids.map((id) => ({ id, type: Default.Role })),
    };
  return {
    ...shared,
    type: ComponentType.ChannelSelect,
    channel_types: [
      ChannelType.GuildText,
      of === 'homes' ? ChannelType.GuildForum : ChannelType.GuildAnnouncement,
    ],
    default_values: ids.map((id) => ({ id, type: Default.Channel })),
  };
}

function rowOf(row: Row): APIActionRowComponent<APIComponentInMessageActionRow> {
  return {
    type: ComponentType.ActionRow,
    components: 'buttons' in row ? row.buttons.map(buttonOf) : ['of' in row ? pickerOf(row) : menuOf(row)],
  };
}

function embedsOf({ cards = [], picture, withoutPicture }: Screen, drawn: Drawn): APIEmbed[] {
  const linked = (illustration?: Illustration): { url: string } | undefined => {
    const file = illustration && drawn.get(illustration);
    return file && { url: `attachment://${file.name}` };
  };
  const embeds = cards.map(({ title, description, footer, colour, thumbnail, image }): APIEmbed => ({
    title,
    description: clip(description, LIMIT.description),
    footer: footer === undefined ? undefined : { text: footer },
    color: colour,
    thumbnail: linked(thumbnail),
    image: linked(image),
  }));
  const main = picture ?? cards.find(({ image }) => image)?.image;
  if (main && drawn.has(main)) return embeds;
  const room = Math.min(LIMIT.description, EMBED_TOTAL - JSON.stringify(embeds).length);
  const instead = room > 100 && (withoutPicture?.() ?? (main && asText(main.caption)));
  return instead ? [{ description: clip(instead, room) }, ...embeds] : embeds;
}

export function payloadOf(screen: Screen, drawn: Drawn): Payload {
  const { content = '', rows = [], file, mention = [], mentionRole } = screen;
  const uploads = [
    ...[...drawn].map(([{ caption }, picture]) => ({ file: picture, description: clip(caption, ALT_TEXT) })),
    ...(file ? [{ file: { name: file.name, data: Buffer.from(file.text) }, description: undefined }] : []),
  ];
  return {
    body: {
      content: clip(content, LIMIT.content),
      embeds: embedsOf(screen, drawn),
      components: rows.map(rowOf).filter(({ components }) => components.length > 0),
      // Always listed, so that an edit drops the picture that was there before.
      attachments: uploads.map(({ file: { name }, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users: mention, ...(mentionRole && { roles: [mentionRole] }) },
    },
    files: uploads.map((upload) => upload.file),
  };
}
