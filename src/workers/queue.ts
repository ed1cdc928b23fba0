import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import { currentLocale, message, Refusal } from '../language/index.ts';
import type { Review } from '../engine/review/review.ts';
import type { MoveTask, Picture, PictureTask, ReviewTask, Worker } from './tasks.ts';

/**
 * In milliseconds. Work is done in the order of its arrival plus this. Someone is looking at the screen for a
 * reply, so it overtakes a recent post; but never an old one, or a busy hour would hold up every channel. A DM's
 * card arrives without a sound.
 */
export const LEEWAY = { reply: 0, post: 100, dm: 1000 };

/**
 * With this many pictures waiting, a message goes at once without its own. A DM's text says all that its card does,
 * and a panel is soon replaced, but a post stays in its channel.
 */
export const MOST_WAITING = { dm: 48, reply: 96, post: 256 };

/** Each takes seconds, and holds a whole game's log while it waits. */
export const MOST_REVIEWS_WAITING = 16;

function priorityOf(kind: keyof typeof LEEWAY): { priority: number; throwOnTimeout: true } {
  return { priority: -(performance.now() + LEEWAY[kind]), throwOnTimeout: true };
}

export interface Urgency {
  readonly for: keyof typeof LEEWAY;
  /** Asked when the picture's turn comes. An outdated one is not drawn. */
  readonly outdated?: () => boolean;
}

/** Queues the slow work, since a hundred boards drawn at once would take gigabytes. */
export class TaskQueue {
  readonly #worker: Worker;
  readonly #queue: PQueue;
  readonly #moves = new PQueue({ concurrency: 1 });
  readonly #reviews = new PQueue({ concurrency: 1 });
  readonly #onDrawn: (milliseconds: number) => void;
  /** One for each game, pack and language. Other pictures are seldom asked for twice. */
  readonly #covers = new LRUCache<string, Picture>({ max: 32 });

  constructor(worker: Worker, atOnce: number, onDrawn: (milliseconds: number) => void) {
    this.#worker = worker;
    this.#queue = new PQueue({ concurrency: atOnce });
    this.#onDrawn = onDrawn;
  }

  /** In the language of whoever asks. */
  async paint(task: PictureTask, urgency: Urgency): Promise<Picture | 'outdated' | 'overloaded'> {
    const locale = currentLocale();
    const cover = `${task.pack?.hash ?? task.game} ${locale}`;
    const draw = async (): Promise<Picture | 'outdated'> => {
      if (urgency.outdated?.()) return 'outdated';
      const began = performance.now();
      const picture = await this.#worker.paint({ ...task, locale });
      this.#onDrawn(performance.now() - began);
      if (task.scene === 'cover') this.#covers.set(cover, picture);
      return picture;
    };
    const kept = task.scene === 'cover' ? this.#covers.get(cover) : undefined;
    if (kept) return kept;
    if (this.#queue.size >= MOST_WAITING[urgency.for]) return 'overloaded';
    return this.#queue.add(draw, priorityOf(urgency.for));
  }

  think(task: MoveTask): Promise<string> {
    return this.#moves.add(() => this.#worker.think(task), { throwOnTimeout: true });
  }

  async review(task: ReviewTask): Promise<Review | null> {
    if (this.#reviews.size >= MOST_REVIEWS_WAITING) throw new Refusal(message('overloaded'));
    return this.#reviews.add(() => this.#worker.review(task), { throwOnTimeout: true });
  }

  close(): Promise<void> {
    this.#queue.clear();
    this.#moves.clear();
    this.#reviews.clear();
    return this.#worker.close();
  }
}
