export interface IndoorCard<Id = string> {
  readonly id: Id;
  /** Each zombie's place: cells in from the door (0 is just inside), then cells to the right. */
  readonly pattern: readonly (readonly [inward: number, right: number])[];
  /** More zombies, anywhere inside: a number, or one for each whole infection level. */
  readonly extra: number | 'level';
  readonly boxes: number;
}

const card = <const Id>(
  id: Id,
  boxes: number,
  extra: IndoorCard['extra'],
  ...pattern: IndoorCard['pattern']
): IndoorCard<Id> => ({ id, pattern, extra, boxes });

/** A position holds a card as its place in this list. */
export const INDOOR_CARDS = [
  card('last-stand', 3, 'level', [0, -1], [0, 1]),
  card('dust-and-silence', 1, 0),
  card('picked-clean', 0, 0),
  card('left-in-a-hurry', 2, 0),
  card('behind-the-door', 1, 0, [0, 0]),
  card('the-caretaker', 1, 0, [1, 0]),
  card('something-in-the-corner', 2, 1),
  card('face-to-the-wall', 2, 0, [2, 1]),
  card('an-old-couple', 1, 0, [1, -1], [1, 0]),
  card('night-shift', 2, 0, [1, -1], [1, 1]),
  card('scratching-at-the-lock', 2, 0, [0, 0], [1, 0]),
  card('nobody-left-to-save', 0, 1, [0, 1]),
  card('a-bad-smell', 1, 'level'),
  card('footsteps-upstairs', 2, 'level', [1, 0]),
  card('the-hoarder', 3, 1, [0, -1]),
  card('family-dinner', 2, 0, [1, -1], [1, 0], [1, 1]),
  card('welcome-party', 2, 0, [0, -1], [0, 0], [0, 1]),
  card('the-queue', 1, 0, [0, 0], [1, 0], [2, 0]),
  card('failed-shelter', 3, 2, [1, 0]),
  card('blood-on-the-floor', 1, 'level', [0, 0]),
  card('looters-once', 2, 'level', [1, -1], [2, 1]),
  card('locked-in-together', 3, 'level', [0, 0], [1, -1], [1, 1]),
  card('the-nest', 2, 2, [0, -1], [0, 1], [1, 0]),
] as const;

export type IndoorCardId = (typeof INDOOR_CARDS)[number]['id'];
