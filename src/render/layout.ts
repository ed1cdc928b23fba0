export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A square thing placed by its centre. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

export function inset(box: Box, by: number, vertically = by): Box {
  return {
    x: box.x + by,
    y: box.y + vertically,
    width: box.width - 2 * by,
    height: box.height - 2 * vertically,
  };
}

export function centreOf(box: Box): { x: number; y: number } {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function boxAround({ x, y, size }: Spot): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** The `index`th of `count` equal columns. */
export function column(box: Box, index: number, count: number, gap = 0): Box {
  const width = (box.width - gap * (count - 1)) / count;
  return { ...box, x: box.x + index * (width + gap), width };
}

/** The `index`th of `count` equal rows. */
export function row(box: Box, index: number, count: number, gap = 0): Box {
  const height = (box.height - gap * (count - 1)) / count;
  return { ...box, y: box.y + index * (height + gap), height };
}

/** The step between `count` things in a line: side by side while they fit in `room`, then overlapping. */
export function pitch(room: number, count: number, width: number, gap: number): number {
  return count < 2 ? width + gap : Math.min(width + gap, (room - width) / (count - 1));
}
