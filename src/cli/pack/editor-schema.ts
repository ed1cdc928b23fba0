import { z } from 'zod';
import type { Ruleset } from '../../engine/index.ts';
import { headSchema } from '../../packs/index.ts';

type Shape = z.core.JSONSchema.BaseSchema;

/** Turns one field from the form in which it is kept into the form in which it is written. */
function asWritten(shape: Shape): void {
  const { written, longest, description, oneOf } = shape;
  if (written === 'words' || written === 'map' || written === 'picture') {
    for (const key of Object.keys(shape)) Reflect.deleteProperty(shape, key);
    Object.assign(shape, { type: 'string', description, maxLength: longest });
  }
  // With nothing required, part of an effect fits several of its forms.
  if (oneOf) shape.anyOf = oneOf;
  if (typeof shape.default === 'object') delete shape.default;
  delete shape.oneOf;
  // To an editor, `yes` and `no` are words.
  if (shape.type === 'boolean') {
    delete shape.type;
    shape.enum = ['yes', 'no', true, false];
  }
  delete shape.written;
  delete shape.required;
}

function writtenForm(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, {
    target: 'draft-07',
    io: 'input',
    override: ({ jsonSchema }) => asWritten(jsonSchema),
  });
}

/**
 * One JSON Schema for all of a pack's YAML files. Any key may be in another file, or in the pack that is
 * extended, so none is required.
 */
export function editorSchema({ id, schema }: Ruleset): Shape {
  const head = writtenForm(
    headSchema.extend({ game: z.literal(id).describe('The game that this pack is for') }),
  );
  const components = writtenForm(schema);
  return {
    ...components,
    title: `A Deadletter pack for ${id}`,
    properties: { ...head.properties, ...components.properties },
  };
}
