// Writes `index.ts` into each `locales` folder: its English catalogue, with a type for every id and its values.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { lineOffset, parse, Visitor } from '@fluent/syntax';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The type that a selector's keys call for. */
function typeOfKeys(variants) {
  const keys = variants.map(({ key }) => key.name ?? 'other');
  if (keys.every((key) => PLURALS.includes(key))) return 'number';
  return keys.includes('true') || keys.includes('false') ? 'boolean' : 'string';
}

/** Gathers the variables of a pattern, and of the messages that it refers to. */
class Variables extends Visitor {
  types = new Map();

  constructor(patterns) {
    super();
    this.patterns = patterns;
  }

  visitVariableReference({ id }) {
    if (!this.types.has(id.name)) this.types.set(id.name, 'Value');
  }

  visitSelectExpression(node) {
    const { type, id } = node.selector;
    if (type === 'VariableReference') this.types.set(id.name, typeOfKeys(node.variants));
    this.genericVisit(node);
  }

  visitMessageReference({ id, attribute }) {
    const name = attribute ? `${id.name}.${attribute.name}` : id.name;
    if (!this.patterns.has(name)) throw new Error(`A message refers to ${name}, which does not exist`);
    this.visit(this.patterns.get(name));
  }
}

function patternsIn(files) {
  const patterns = new Map();
  const ids = new Set();
  for (const { path, text } of files) {
    for (const entry of parse(text).body) {
      const place = `${relative(ROOT, path)}:${lineOffset(text, entry.span.start) + 1}`;
      if (entry.type === 'Junk') throw new Error(`${place}: ${entry.annotations[0].message}`);
      if (entry.type !== 'Message') continue;
      const { id, value, attributes } = entry;
      if (ids.has(id.name)) throw new Error(`${place}: ${id.name} is defined twice`);
      ids.add(id.name);
      if (value) patterns.set(id.name, value);
      for (const attribute of attributes) patterns.set(`${id.name}.${attribute.id.name}`, attribute.value);
    }
  }
  return patterns;
}

function compile(folder) {
  const files = readdirSync(join(folder, 'en'))
    .filter((name) => name.endsWith('.ftl'))
    .map((name) => join(folder, 'en', name))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
  const patterns = patternsIn(files);
  const signatures = [...patterns].map(([id, pattern]) => {
    const variables = new Variables(patterns);
    variables.visit(pattern);
    const fields = [...variables.types].map(([name, type]) => `'${name}': ${type}`).join('; ');
    return `  '${id}': [${fields && `values: { ${fields} }`}];`;
  });
  const language = relative(folder, join(ROOT, 'src/language')).replaceAll('\\', '/');
  const owner = basename(dirname(folder));
  const code = `// Made from en/*.ftl by \`npm run messages\`.
import { catalogue } from '${language}/catalogue.ts';
import type { Value } from '${language}/message.ts';

export type Ids = {
${signatures.join('\n')}
};

export const { t, message } = catalogue<Ids>('${owner === 'language' ? 'bot' : owner}', ${JSON.stringify(files.map(({ text }) => text).join('\n'))});
`;
  const target = join(folder, 'index.ts');
  // An untouched file needs no new build.
  if (!existsSync(target) || readFileSync(target, 'utf8') !== code) writeFileSync(target, code);
}

/** Also run by Vitest, before any test. */
export default function compileMessages() {
  for (const top of ['src', 'test'].map((name) => join(ROOT, name)).filter(existsSync)) {
    for (const path of readdirSync(top, { recursive: true }))
      if (basename(path) === 'locales') compile(join(top, path));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) compileMessages();
