export interface IndoorCard {
  readonly name: string;
  /** Each zombie's place: cells in from the door (0 is just inside), then cells to the right. */
  readonly pattern: readonly (readonly [inward: number, right: number])[];
  /** More zombies, anywhere inside: a number, or one for each whole infection level. */
  readonly extra: number | 'level';
  readonly boxes: number;
}

const card = (
  name: string,
  boxes: number,
  extra: IndoorCard['extra'],
  ...pattern: IndoorCard['pattern']
): IndoorCard => ({ name, pattern, extra, boxes });

/** A position holds a card as its place in this list. */
export const INDOOR_CARDS: readonly IndoorCard[] = [
  card('Last stand', 3, 'level', [0, -1], [0, 1]),
  card('Dust and silence', 1, 0),
  card('Picked clean', 0, 0),
  card('Left in a hurry', 2, 0),
  card('Behind the door', 1, 0, [0, 0]),
  card('The caretaker', 1, 0, [1, 0]),
  card('Something in the corner', 2, 1),
  card('Face to the wall', 2, 0, [2, 1]),
  card('An old couple', 1, 0, [1, -1], [1, 0]),
  card('Night shift', 2, 0, [1, -1], [1, 1]),
  card('Scratching at the lock', 2, 0, [0, 0], [1, 0]),
  card('Nobody left to save', 0, 1, [0, 1]),
  card('A bad smell', 1, 'level'),
  card('Footsteps upstairs', 2, 'level', [1, 0]),
  card('The hoarder', 3, 1, [0, -1]),
  card('Family dinner', 2, 0, [1, -1], [1, 0], [1, 1]),
  card('Welcome party', 2, 0, [0, -1], [0, 0], [0, 1]),
  card('The queue', 1, 0, [0, 0], [1, 0], [2, 0]),
  card('Failed shelter', 3, 2, [1, 0]),
  card('Blood on the floor', 1, 'level', [0, 0]),
  card('Looters, once', 2, 'level', [1, -1], [2, 1]),
  card('Locked in together', 3, 'level', [0, 0], [1, -1], [1, 1]),
  card('The nest', 2, 2, [0, -1], [0, 1], [1, 0]),
];
