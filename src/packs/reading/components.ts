import { z } from 'zod';
import type { Ruleset } from '../../engine/index.ts';
import type { Report } from '../fault.ts';
import { plainIssue } from './issues.ts';
import { shapesOf, type Shapes } from './shapes.ts';
import { standIn } from './stand-ins.ts';
import type { Path, Values } from './values.ts';

const shapes = new WeakMap<z.ZodType, Shapes>();

export function shapesFor(schema: z.ZodType): Shapes {
  const known = shapes.get(schema) ?? shapesOf(schema);
  shapes.set(schema, known);
  return known;
}

/** "items.axe.count", without the language of a name or the row of a map, which the place tells. */
function labelled(path: Path, message: string): string {
  const steps = path.filter((step) => typeof step === 'string' && step !== 'en');
  return steps.length > 0 ? `${steps.join('.').slice(0, 80)}: ${message}` : message;
}

export function parseValues<T>(
  schema: z.ZodType<T>,
  values: Values,
  report: Report,
): z.ZodSafeParseResult<T> {
  const result = schema.safeParse(values.json, { error: plainIssue });
  for (const { path, message } of result.error?.issues ?? [])
    if (!values.isReported(path)) report(values.placeOf(path), labelled(path, message));
  return result;
}

/** Reports what the schema and then the game find wrong. `model` gives sound components of the same game. */
export function checkComponents(
  ruleset: Ruleset,
  values: Values,
  model: () => unknown,
  report: Report,
): unknown {
  const { data, error } = parseValues(ruleset.schema, values, report);
  const wrong = error?.issues.map(({ path }) => path) ?? [];
  for (const path of wrong) standIn(values.json, path, shapesFor(ruleset.schema), model());
  const mended = error ? ruleset.schema.safeParse(values.json).data : data;
  const isToldAlready = (path: Path): boolean =>
    wrong.some((told) => told.every((step, index) => String(step) === String(path[index])));
  for (const { path, message } of mended === undefined ? [] : ruleset.faults(mended))
    if (!isToldAlready(path)) report(values.placeOf(path), labelled(path, message));
  return data;
}
