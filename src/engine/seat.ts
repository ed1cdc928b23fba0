/** A place at the table, counted from 0. States name seats, never users. */
export type Seat = number;

/** A seat, or someone who is only watching. */
export type Viewer = Seat | 'spectator';

/** Who may learn of something. An empty list means nobody. */
export type Audience = 'all' | readonly Seat[];

/** What to call a seat. Already escaped for wherever the text is going. */
export type Names = (seat: Seat) => string;

export function hears(viewer: Viewer, audience: Audience): boolean {
  return audience === 'all' || (viewer !== 'spectator' && audience.includes(viewer));
}

export function seatsOf(count: number): Seat[] {
  return Array.from({ length: count }, (_, seat) => seat);
}
