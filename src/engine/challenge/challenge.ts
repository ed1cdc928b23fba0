import type { Message } from '../../language/index.ts';
import type { Scenario } from '../pack/scenarios.ts';
import type { Random } from '../random.ts';

/** The id of the scenario that a challenge adds to a pack, and so of its variant. */
export const CHALLENGE = 'daily-challenge';

/** A short game for one person, in seat 0, that ends with a score. */
export interface Challenge<Components = unknown> {
  /** At most 40 characters. */
  readonly name: Message;
  /** What to do, in at most 100 characters. */
  readonly summary: Message;
  /** Stands for it in a shared result. */
  readonly emoji: string;
  /** With the computers. */
  readonly players: number;
  readonly options: Readonly<Record<string, string>>;
  /** How those computers play. */
  readonly level?: 'easy' | 'normal';
  /** Whether the player starts with every standing order, so that small questions cost no taps. */
  readonly delegates?: boolean;
  /** The names of the strategies that must score clearly less than the best. */
  readonly baselines: readonly string[];
  /** How it is scored, in a line. */
  readonly scoring: Message;
  /** The components with a new scenario, `CHALLENGE`. The chooser turns `hardness`, from 0 to 1, until it is fair. */
  draft(components: Components, brief: Brief): Components;
}

export interface Brief {
  readonly heading: Pick<Scenario, 'name' | 'summary' | 'players'>;
  readonly hardness: number;
  readonly random: Random;
}

/** A whole number between its easiest and hardest values. It is rounded by lot, so that small turns count. */
export function dial({ hardness, random }: Brief, easiest: number, hardest: number): number {
  return Math.floor(easiest + (hardest - easiest) * hardness + random.below(100) / 100);
}
