import type { Viewer } from '../engine/seat.ts';
import { checkChoiceRedealt, checkMoveSecrecy, checkUndo, type Made } from './secrecy.ts';

/** A reveal is costly to judge, so after this many in a game they are sampled like any other move. */
const REVEALS_JUDGED = 2;

const isPrivate = ({ step, looks }: Made): boolean =>
  step.events.some(({ audience }) => audience !== 'all') || looks.some(({ seenBy }) => seenBy !== 'all');

/** The verb, and the fields of each event. A leak that adds a field makes a new shape. */
const shapesOf = ({ text, step }: Made): string[] => [
  ...text.split(' ', 1),
  ...step.events.map(({ event }) => Object.keys(event ?? {}).join()),
];

/** Chooses which moves of one game to judge, and through whose eyes, so that a rare move is not passed over. */
export function moveJudge(viewers: readonly Viewer[]): (made: Made, sampled: boolean) => void {
  const shapes = new Set<string>();
  let reveals = 0;
  return (made, sampled) => {
    const novel = shapesOf(made).some((shape) => !shapes.has(shape));
    for (const shape of shapesOf(made)) shapes.add(shape);
    const revealing = made.looks.some(({ kind }) => kind === 'reveal');
    if (revealing) reveals += 1;
    const forAll = sampled || (revealing ? reveals <= REVEALS_JUDGED : isPrivate(made));
    if (!forAll && !novel) return;
    for (const viewer of forAll ? viewers : (['spectator'] as const)) checkMoveSecrecy(made, viewer);
    if (sampled || novel) checkChoiceRedealt(made);
    if (made.step.undoable) checkUndo(made);
  };
}
