import PQueue from 'p-queue';
import type { MoveTask, Picture, PictureTask, Worker } from './tasks.ts';

/**
 * In milliseconds. Work is done in the order of its arrival plus this. Someone is looking at the screen for a
 * reply, so it overtakes a recent post; but never an old one, or a busy hour would hold up every channel.
 */
export const LEEWAY = { move: -60_000, reply: 0, post: 100 };

function place(kind: keyof typeof LEEWAY): { priority: number; throwOnTimeout: true } {
  return { priority: -(performance.now() + LEEWAY[kind]), throwOnTimeout: true };
}

export interface Urgency {
  readonly for: 'post' | 'reply';
  /** Asked when the picture's turn comes. An outdated one is not drawn. */
  readonly outdated?: () => boolean;
}

/** Queues the slow work, since a hundred boards drawn at once would take gigabytes. */
export class TaskQueue {
  readonly #workshop: Worker;
  readonly #queue: PQueue;
  readonly #onDrawn: (milliseconds: number) => void;
  /**
   * One for each game. Other pictures are seldom asked for twice, and keeping one even for a second leaves it for a
   * full collection to clear.
   */
  readonly #covers = new Map<string, Picture>();

  constructor(worker: Worker, atOnce: number, onDrawn: (milliseconds: number) => void) {
    this.#workshop = worker;
    this.#queue = new PQueue({ concurrency: atOnce });
    this.#onDrawn = onDrawn;
  }

  async paint(order: PictureTask, urgency: Urgency): Promise<Picture | 'outdated'> {
    const draw = async (): Promise<Picture | 'outdated'> => {
      if (urgency.outdated?.()) return 'outdated';
      const began = performance.now();
      const picture = await this.#workshop.paint(order);
      this.#onDrawn(performance.now() - began);
      if (order.scene === 'cover') this.#covers.set(order.game, picture);
      return picture;
    };
    const kept = order.scene === 'cover' ? this.#covers.get(order.game) : undefined;
    return kept ?? this.#queue.add(draw, place(urgency.for));
  }

  think(order: MoveTask): Promise<string> {
    return this.#queue.add(() => this.#workshop.think(order), place('move'));
  }

  close(): Promise<void> {
    this.#queue.clear();
    return this.#workshop.close();
  }
}
