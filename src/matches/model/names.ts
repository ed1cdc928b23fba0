import { seatsOf, type Names } from '../../engine/index.ts';
import { seatNumbers } from '../../engine/play.ts';
import { t, word, type Text, type Value } from '../../language/index.ts';
import type { Match } from './match.ts';
import type { Participant } from './record.ts';

const NAME_LENGTH = 20;
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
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
  return BLANK.test(name) ? t('blank-name') : name.trim();
}

/** For a reply, which is worded at once. */
export function named({ name }: Participant): Value {
  return { written: word(name) };
}

/** For an announcement. It becomes a name when it is sent, so the outbox holds no names. */
export function refer({ id }: Participant): Value {
  return { participant: id };
}

interface Seating extends Pick<Match, 'game'> {
  readonly participants: readonly (Pick<Participant, 'seat' | 'presence'> & { readonly name: Text })[];
}

/** Seats' names as written. On a shared seat, the participant `speaker` is the one named. */
export function seatNames({ game, participants }: Seating, speaker?: number | null): Names {
  return (seat) => {
    const holders = participants.filter((one) => one.seat === seat && one.presence === 'seated');
    const spoke = game.crew && typeof speaker === 'number' ? participants[speaker] : undefined;
    return word(
      spoke?.name ?? (holders.length > 1 ? t('the-team') : (holders[0]?.name ?? seatNumbers(seat))),
    );
  };
}

/** By seat, the names of those who held them at a move, whose maker `by` is named even on a shared seat. */
export function namesAt(match: Match, move: number, by: number | null): string[] {
  const { game, participants, handovers } = match;
  const earlier = game.crew
    ? []
    : handovers.filter(({ afterMove }) => afterMove >= move).map(({ from }) => from);
  const holders = [by ?? -1, ...earlier].flatMap((id) => participants[id] ?? []);
  const current = seatNames(match);
  return seatsOf(match.play?.setup.seats ?? 0).map((seat) =>
    word(holders.find((one) => one.seat === seat)?.name ?? current(seat)),
  );
}
