import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { MoveOrder, Picture, PictureOrder, Workshop } from './commission.ts';

const CACHE_BYTES = 4 * 2 ** 20;

/**
 * In milliseconds. Work is done in the order of its arrival plus this. Someone is looking at the screen for a
 * reply, so it overtakes a recent post; but never an old one, or a busy hour would hold up every channel.
 */
export const LEEWAY = { move: -60_000, reply: 0, post: 200 };

function place(kind: keyof typeof LEEWAY): { priority: number; throwOnTimeout: true } {
  return { priority: -(performance.now() + LEEWAY[kind]), throwOnTimeout: true };
}

export interface Urgency {
  readonly for: 'post' | 'reply';
  /** Asked when the picture's turn comes. An outdated one is not drawn. */
  readonly outdated?: () => boolean;
}

/** Queues the slow work, since a hundred boards drawn at once would take gigabytes. */
export class Studio {
  readonly #workshop: Workshop;
  readonly #queue: PQueue;
  readonly #onDrawn: (milliseconds: number) => void;
  readonly #pictures = new LRUCache<string, Picture>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ bytes }) => bytes.length,
  });

  constructor(workshop: Workshop, atOnce: number, onDrawn: (milliseconds: number) => void) {
    this.#workshop = workshop;
    this.#queue = new PQueue({ concurrency: atOnce });
    this.#onDrawn = onDrawn;
  }

  async paint(order: PictureOrder, urgency: Urgency): Promise<Picture | 'outdated'> {
    const key = createHash('sha256').update(JSON.stringify(order)).digest('base64');
    const draw = async (): Promise<Picture | 'outdated'> => {
      if (urgency.outdated?.()) return 'outdated';
      const known = this.#pictures.get(key);
      if (known) return known;
      const began = performance.now();
      const picture = await this.#workshop.paint(order);
      this.#onDrawn(performance.now() - began);
      this.#pictures.set(key, picture);
      return picture;
    };
    return this.#pictures.get(key) ?? this.#queue.add(draw, place(urgency.for));
  }

  think(order: MoveOrder): Promise<string> {
    return this.#queue.add(() => this.#workshop.think(order), place('move'));
  }

  close(): Promise<void> {
    this.#queue.clear();
    return this.#workshop.close();
  }
}
