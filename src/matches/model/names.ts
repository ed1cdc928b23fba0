import type { Names } from '../../engine/index.ts';
import type { Participant, Match } from './match.ts';

const NAME_LENGTH = 20;
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Samr}\p{sc=Mand}\p{sc=Adlm}\p{sc=Rohg}]/u;
const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** A display name fit to store: one short line, with no control or direction characters and no towers of accents. */
export function tidyName(raw: string): string {
  const visible = raw
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  let name = '';
  for (const { segment } of GRAPHEMES.segment(visible.trim())) {
    if (name.length + segment.length > NAME_LENGTH) break;
    name += segment;
  }
  return BLANK.test(name) ? 'Player' : name.trim();
}

/** Makes what a user wrote inert in chat: no markdown, mentions or links, and no turning the line around. */
export function asText(written: string): string {
  const inert = written
    .replace(/[\\*_~`|<>[\]]|^[#-]/gm, '\\$&')
    .replace(/^(\d+)\./gm, '$1\\.')
    .replace(/@|:(?=\S)|\.(?=[a-z]{2,}\/)/gi, '$&\u200b');
  return RIGHT_TO_LEFT.test(written) ? `\u2068${inert}\u2069` : inert;
}

/** A short quotation of bad input, for a refusal. */
export function quoted(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ').trim();
  return `"${asText(line.length > 40 ? `${line.slice(0, 40).toWellFormed()}…` : line)}"`;
}

export function nameOf(participant: Participant): string {
  return asText(participant.name);
}

/** Seats' names as written, for pictures and buttons. On a shared seat, `speaker` is the one named. */
export function plainNames(match: Match, speaker?: number | null): Names {
  return (seat) => {
    const holders = match.participants.filter((one) => one.seat === seat && one.standing === 'seated');
    const spoke = match.game.crew && typeof speaker === 'number' ? match.participants[speaker] : undefined;
    return spoke?.name ?? (holders.length > 1 ? 'The team' : (holders[0]?.name ?? `Player ${seat + 1}`));
  };
}

export function chatNames(match: Match, speaker?: number | null): Names {
  const plain = plainNames(match, speaker);
  return (seat) => asText(plain(seat));
}

/** Stands for a participant in a note. It becomes a name when the note is sent, so the outbox holds no names. */
export function token(participant: Participant): string {
  return `{${participant.id}}`;
}

export function withNames(match: Match, note: string): string {
  return note.replace(
    /\{(\d+)\}/g,
    (_, id: string) => `**${asText(match.participants[Number(id)]?.name ?? 'Someone')}**`,
  );
}
