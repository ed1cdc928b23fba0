import type { z } from 'zod';
import { nearest } from '../../engine/typing.ts';
import { quoted } from '../fault.ts';

type Issue = z.core.$ZodRawIssue;

const KINDS: Readonly<Record<string, string>> = {
  int: 'a whole number',
  number: 'a number in digits',
  boolean: 'yes or no',
  string: 'one word or line',
  array: 'a list, such as [a, b]',
  tuple: 'a list, such as [a, b]',
};

function oneOf(given: unknown, choices: readonly unknown[]): string {
  const known = choices.map(String);
  const near = typeof given === 'string' && given.length <= 40 ? nearest(given, known) : undefined;
  const advice =
    near && known.length > 4 ? `Did you mean ${quoted(near)}?` : `It may be: ${known.join(', ')}.`;
  if (given === undefined) return `This is missing. ${advice}`;
  return `${typeof given === 'string' ? quoted(given) : 'This'} is not known. ${advice}`;
}

function bound(origin: string, side: 'least' | 'most', limit: number | bigint, input: unknown): string {
  const length = typeof input === 'string' || Array.isArray(input) ? input.length : 0;
  if (origin === 'string') return `This may have ${limit} characters at ${side}, and has ${length}.`;
  if (origin === 'array') return `This may have ${limit} entries at ${side}, and has ${length}.`;
  return `This may be ${limit} at ${side}, not ${String(input)}.`;
}

/** Says what a schema found wrong, to someone who has never heard of schemas. */
export function plainIssue(issue: Issue): string | undefined {
  const { input } = issue;
  switch (issue.code) {
    case 'invalid_type': {
      if (input === undefined) return 'This is missing.';
      const wanted = KINDS[issue.expected] ?? 'a set of "key: value" lines';
      if (input === '') return `This is empty. It takes ${wanted}.`;
      return `This takes ${wanted}${typeof input === 'string' ? `, not ${quoted(input)}` : ''}.`;
    }
    case 'invalid_value':
      return oneOf(input, issue.values);
    case 'invalid_union': {
      const { discriminator, options } = issue;
      if (!discriminator || !Array.isArray(options)) return 'This has none of the forms that it may take.';
      return oneOf(new Map(Object.entries(input ?? {})).get(discriminator), options);
    }
    case 'too_big':
      return bound(issue.origin, 'most', issue.maximum, input);
    case 'too_small':
      return bound(issue.origin, 'least', issue.minimum, input);
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'unrecognized_keys':
      return `${issue.keys.map(quoted).join(', ')} means nothing here.`;
    default:
      return undefined;
  }
}
