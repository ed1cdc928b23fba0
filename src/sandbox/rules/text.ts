import { z } from 'zod';

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(...texts: (string | null | undefined)[]): number {
  return Array.from(texts.join('')).length;
}

export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .refine(
      (value) => lengthOf(value.trim()) >= min && lengthOf(value) <= max,
      `Must be between ${min} and ${max} in length.`,
    );
}

export function distinct(values: readonly unknown[]): boolean {
  return new Set(values).size === values.length;
}

export const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not a snowflake.');
