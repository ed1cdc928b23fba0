import { z } from 'zod';
import { squash } from './tree.ts';

/** One of the forms that a value may take, in JSON Schema. */
export type Shape = z.core.JSONSchema.BaseSchema;

/** What a schema expects, for reading text as the numbers, choices and ids that it stands for. */
export interface Shapes {
  readonly top: readonly Shape[];
  /** The key as the schema spells it, if it has one like this. */
  keyOf(shapes: readonly Shape[], key: string): string | undefined;
  under(shapes: readonly Shape[], key: string | number): Shape[];
  keys(shapes: readonly Shape[]): Shape[];
}

export function choicesOf(shapes: readonly Shape[]): unknown[] {
  return shapes.flatMap((shape) => shape.enum ?? ('const' in shape ? [shape.const] : []));
}

export function fieldsOf(shapes: readonly Shape[]): string[] {
  return [...new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)))];
}

export function takes(shapes: readonly Shape[], ...types: readonly string[]): boolean {
  return shapes.some(({ type }) => [type].flat().some((one) => one !== undefined && types.includes(one)));
}

export function shapesOf(schema: z.ZodType): Shapes {
  const root = z.toJSONSchema(schema, { io: 'input' });
  const open = (shape: unknown): Shape[] => {
    if (typeof shape !== 'object' || shape === null) return [];
    const { $ref, anyOf, oneOf, allOf }: Shape = { ...shape };
    if ($ref) return open($ref === '#' ? root : root.$defs?.[$ref.replace('#/$defs/', '')]);
    return (anyOf ?? oneOf ?? allOf)?.flatMap(open) ?? [{ ...shape }];
  };
  const field = ({ properties = {}, additionalProperties }: Shape, key: string): unknown =>
    Object.hasOwn(properties, key) ? properties[key] : additionalProperties;
  return {
    top: open(root),
    keyOf: (shapes, key) => fieldsOf(shapes).find((known) => squash(known) === squash(key)),
    under: (shapes, key) =>
      shapes.flatMap((shape) =>
        open(typeof key === 'number' ? (shape.prefixItems?.[key] ?? shape.items) : field(shape, key)),
      ),
    keys: (shapes) => shapes.flatMap(({ propertyNames }) => open(propertyNames)),
  };
}
