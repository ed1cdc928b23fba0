import { existsSync, readFileSync } from 'node:fs';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020.js';
import type { RecordedRequest } from '../../src/sandbox/index.ts';

const SPEC = new URL('../../../shared/discord/openapi.json', import.meta.url);

/** Discord's OpenAPI description is not part of the project, so a checkout may lack it. */
export const hasOpenApi = existsSync(SPEC);

let loaded;
let saidAbsent = false;

function load() {
  const spec = JSON.parse(readFileSync(SPEC, 'utf8'));
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  addFormats(ajv);
  ajv.addFormat('snowflake', true).addFormat('nonce', true).addSchema(spec, 'discord');
  // Literal segments win over parameters: `@original` before `{message_id}`.
  const paths = Object.keys(spec.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`) }));
  return { spec, ajv, paths };
}

/** The description types this field as a number, though Discord's docs and discord.js use a string. */
function withNumericPermissions(command) {
  const permissions = command?.default_member_permissions;
  return typeof permissions === 'string'
    ? { ...command, default_member_permissions: Number(permissions) }
    : command;
}

function violation({ method, path, body }: RecordedRequest): string | undefined {
  const { spec, ajv, paths } = (loaded ??= load());
  const verb = method.toLowerCase();
  const route = paths.find((each) => each.pattern.test(path) && spec.paths[each.path][verb])?.path;
  if (!route) return `${method} ${path}: no such route`;
  const expected = spec.paths[route][verb].requestBody;
  if (body === undefined) return undefined;
  if (!expected) return `${method} ${route}: takes no body`;
  const pointer = ['paths', route, verb, 'requestBody', 'content', 'application/json', 'schema']
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  // Ajv compiles a schema when first asked for it, and keeps it.
  const validate = ajv.getSchema(`discord#/${pointer}`);
  if (validate(Array.isArray(body) ? body.map(withNumericPermissions) : body)) return undefined;
  return `${method} ${route}: ${ajv.errorsText(validate.errors)}`;
}

/** A line for each request that breaks Discord's OpenAPI description. Expect `[]`. */
export function openApiViolations(requests: readonly RecordedRequest[]): string[] {
  if (hasOpenApi) return requests.flatMap((request) => violation(request) ?? []);
  if (!saidAbsent)
    console.warn(`Requests are not checked against Discord's OpenAPI description: no ${SPEC.pathname}`);
  saidAbsent = true;
  return [];
}
