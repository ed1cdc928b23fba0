import { choicesOf, takes, type Shape, type Shapes } from './shapes.ts';
import type { Path } from './values.ts';

function isHolder(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

function valueAt(json: unknown, path: Path): unknown {
  return path.reduce((holder, key) => (isHolder(holder) ? holder[key] : undefined), json);
}

function simplest(shapes: readonly Shape[]): unknown {
  const [shape] = shapes;
  if (shape?.written === 'words') return { en: 'x' };
  if (takes(shapes, 'integer', 'number'))
    return Math.min(shape?.maximum ?? 1, Math.max(shape?.minimum ?? 1, 1));
  return (
    choicesOf(shapes)[0] ?? (takes(shapes, 'boolean') ? false : takes(shapes, 'string') ? 'x' : undefined)
  );
}

/**
 * Puts a sound value in the place of a wrong one, so that the game's own checks can run on the rest and one
 * slip does not hide every other fault. It comes from `model` if that has one there.
 */
export function standIn(json: unknown, path: Path, schema: Shapes, model: unknown): void {
  const [holder, key] = [valueAt(json, path.slice(0, -1)), path.at(-1)];
  if (!isHolder(holder) || key === undefined) return;
  const shapes = path.reduce<readonly Shape[]>(
    (outer, step) => schema.under(outer, typeof step === 'number' ? step : String(step)),
    schema.top,
  );
  holder[key] = structuredClone(valueAt(model, path)) ?? simplest(shapes);
}
