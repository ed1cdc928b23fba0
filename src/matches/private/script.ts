import type { Random } from '../../engine/index.ts';
import {
  LEARNER,
  scriptedLuck,
  scriptOf,
  type Lesson,
  type LessonStep,
  type ScriptedMove,
} from '../../engine/lesson.ts';
import { playOf } from '../model/guards.ts';
import type { Match } from '../model/match.ts';

export interface LessonPlace {
  readonly step: LessonStep;
  /** From 1. */
  readonly number: number;
  readonly steps: number;
}

export function lessonOf(match: Match): Lesson | undefined {
  return match.private?.purpose === 'lesson' ? match.game.lesson : undefined;
}

/** The only move that a lesson will take next. Nothing in a lesson is undone, so the count of moves is its place. */
export function scriptedMove(match: Match): ScriptedMove | undefined {
  const lesson = lessonOf(match);
  return lesson && scriptOf(lesson)[playOf(match).moves];
}

export function lessonLuck(match: Match): Random | undefined {
  const [lesson, move] = [lessonOf(match), scriptedMove(match)];
  return lesson && move && scriptedLuck(lesson, move);
}

export function placeInLesson(match: Match): LessonPlace | undefined {
  const steps = lessonOf(match)?.steps ?? [];
  const done = match.participants[LEARNER]?.moves ?? 0;
  const step = steps[done];
  return step && { step, number: done + 1, steps: steps.length };
}
