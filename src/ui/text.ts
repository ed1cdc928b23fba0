import type { Names } from '../engine/index.ts';
import { t, word, type Message, type Refusal, type Style } from '../language/index.ts';
import { seatNames, type MatchSummary } from '../matches/index.ts';

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Samr}\p{sc=Mand}\p{sc=Adlm}\p{sc=Rohg}]/u;

/** Makes what a user wrote inert in chat: no markdown, mentions or links, and no turning the line around. */
export function asText(written: string): string {
  const inert = written
    .replace(/[\\*_~`|<>[\]]|^[#-]/gm, '\\$&')
    .replace(/^(\d+)\./gm, '$1\\.')
    .replace(/@|:(?=\S)|\.(?=[a-z]{2,}\/)/gi, '$&\u200b');
  return RIGHT_TO_LEFT.test(written) ? `\u2068${inert}\u2069` : inert;
}

export const bold = (text: string): string => `**${text}**`;
export const small = (text: string): string => `-# ${text}`;
export const smallPrint = (text: string): string => text.replace(/^.+/gm, small);
export const heading = (text: string): string => `### ${text}`;
export const mentionOf = (userId: string): string => `<@${userId}>`;
export const roleMention = (roleId: string): string => `<@&${roleId}>`;

/** Discord shows `R` as "in 3 hours", and `F` as a date and time in the reader's zone. */
export function timeOf(moment: number, format: 'R' | 'F' = 'R'): string {
  return `<t:${Math.floor(moment / 1000)}:${format}>`;
}

/** On a shared seat, the participant `speaker` is the one named. */
export function chatNames(match: MatchSummary, speaker?: number | null): Names {
  const plain = seatNames(match, speaker);
  return (seat) => asText(plain(seat));
}

export function namesIn({ names }: { readonly names: readonly string[] }): Names {
  return (seat) => asText(names[seat] ?? '');
}

const CHAT: Style = { written: asText, moment: timeOf };

/** Words a message that belongs to no match. */
export const chatText = (text: Message): string => word(text, CHAT);

export function wordFor(match: MatchSummary, text: Message): string {
  return word(text, {
    ...CHAT,
    seat: chatNames(match),
    participant: (id) => bold(asText(match.participants[id]?.name ?? t('someone'))),
    question: (key) => match.game.wording.task(key),
  });
}

export function refusalText({ reason, names }: Refusal): string {
  return word(reason, { ...CHAT, seat: names && ((seat) => asText(names(seat))) });
}

export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

type Part = string | false | null | undefined;

const present = (parts: readonly Part[]): Part[] =>
  parts.filter((part) => typeof part === 'string' && part !== '');

export function lines(...parts: readonly Part[]): string {
  return present(parts).join('\n');
}

export function paragraphs(...parts: readonly Part[]): string {
  return present(parts).join('\n\n');
}

export function titleOf({ game, variant }: Pick<MatchSummary, 'game' | 'variant'>): string {
  return variant === game.variants[0]
    ? word(game.name)
    : t('title', { game: game.name, variant: variant.name });
}

export function channelUrl({ guildId, channelId }: Pick<MatchSummary, 'guildId' | 'channelId'>): string {
  return `https://discord.com/channels/${guildId ?? '@me'}/${channelId}`;
}
