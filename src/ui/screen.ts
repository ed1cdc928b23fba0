import {
  ButtonStyle,
  ComponentType,
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIButtonComponentWithURL,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  type APISelectMenuOption,
} from 'discord.js';
import type { Illustration } from '../matches/views/board.ts';
import type { Match } from '../matches/model/match.ts';

export const LIMIT = {
  content: 2000,
  description: 4096,
  label: 80,
  option: 100,
  choices: 25,
  rows: 5,
  buttons: 5,
};
export const COLOUR = { blood: 0xb3261e, amber: 0xd9a036, ash: 0x5b5750 };

export type Button = APIButtonComponentWithCustomId | APIButtonComponentWithURL;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Card = APIEmbed & { readonly illustration?: Illustration };

/** A message, before its pictures are drawn. */
export interface Screen {
  readonly content?: string;
  readonly picture?: Illustration;
  /** Shown in the picture's place if that cannot be drawn or sent. */
  readonly withoutPicture?: () => string;
  readonly cards?: readonly Card[];
  readonly rows?: readonly Row[];
  readonly file?: { readonly name: string; readonly text: string };
  /** The only users whom the message may notify. */
  readonly mention?: readonly string[];
  readonly silent?: boolean;
  /** For a screen that a newer move can outdate while it waits for its picture: the one to show instead. */
  readonly renew?: { readonly outdated: () => boolean; readonly screen: () => Promise<Screen> };
  /** A private message to follow this reply, if one is still called for when the promise settles. */
  readonly sequel?: () => Promise<Screen | undefined>;
  readonly onShown?: () => Promise<void>;
}

export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string' && part !== '').join('\n');
}

export function paragraphs(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string' && part !== '').join('\n\n');
}

/** As much of the end of a story as fits. */
export function tailOf(story: readonly string[], limit: number): string {
  const whole = story.join('\n');
  if (whole.length <= limit) return whole;
  const more = '-# Earlier lines are in `/log`.';
  const cut = whole.indexOf('\n', whole.length - limit + more.length);
  return cut < 0 ? more : `${more}${whole.slice(cut)}`;
}

const STYLES = {
  primary: ButtonStyle.Primary,
  plain: ButtonStyle.Secondary,
  go: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(
  id: string,
  label: string,
  style: keyof typeof STYLES = 'plain',
  disabled = false,
): Button {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label: clip(label, LIMIT.label),
    style: STYLES[style],
    disabled,
  };
}

export function link(url: string, label: string): Button {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label };
}

export function row(...buttons: readonly (Button | false)[]): Row {
  return { type: ComponentType.ActionRow, components: buttons.filter((one) => one !== false) };
}

/** In letters: about what a phone shows on one line, and what a button adds to its label. */
const LINE_WIDTH = 44;
const BUTTON_PADDING = 5;

/** Fills each row as far as a phone shows it on one line, or further if `most` rows would not hold them all. */
export function packed(buttons: readonly Button[], most: number): Row[] {
  for (let width = LINE_WIDTH; ; width += 8) {
    const rows: Button[][] = [];
    let used = Infinity;
    for (const one of buttons) {
      const size = (one.label?.length ?? 0) + BUTTON_PADDING;
      const last = rows.at(-1);
      const fits = last !== undefined && last.length < LIMIT.buttons && used + size <= width;
      if (fits) last.push(one);
      else rows.push([one]);
      used = fits ? used + size : size;
    }
    if (rows.length <= Math.max(most, Math.ceil(buttons.length / LIMIT.buttons)))
      return rows.map((some) => row(...some));
  }
}

export function menu(
  id: string,
  placeholder: string,
  options: readonly APISelectMenuOption[],
  pick: 'one' | 'any' = 'one',
): Row {
  const fitted = options.map(({ label, description, ...rest }) => ({
    ...rest,
    label: clip(label, LIMIT.option),
    description: description ? clip(description, LIMIT.option) : undefined,
  }));
  const range = pick === 'any' ? { min_values: 0, max_values: options.length } : {};
  return {
    type: ComponentType.ActionRow,
    components: [
      {
        type: ComponentType.StringSelect,
        custom_id: id,
        placeholder: clip(placeholder, 150),
        options: fitted,
        ...range,
      },
    ],
  };
}

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

export function channelUrl({ guildId, channelId }: Match): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}`;
}
