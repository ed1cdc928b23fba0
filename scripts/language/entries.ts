import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  lineOffset,
  parse,
  serializeExpression,
  Visitor,
  type Pattern,
  type SelectExpression,
} from '@fluent/syntax';
import { readTextFile } from '../../src/cli/text-file.ts';

const LARGEST_FILE = 2 ** 20;

/** A message or a term, as it stands in a file. */
export interface Entry {
  /** A term's starts with a hyphen. */
  id: string;
  file: string;
  line: number;
  /** With the comment above it. */
  source: string;
  /** Of its words alone, whatever its comments and indents. */
  hash: string;
  /** Under `id` and `id.attribute`. */
  patterns: Map<string, Pattern>;
}

export interface Fault {
  file: string;
  line: number;
  problem: string;
}

export function entriesIn(file: string, text: string, faults: Fault[] = []): Entry[] {
  return parse(text, { withSpans: true }).body.flatMap((node) => {
    const { start, end } = node.span!;
    const line = lineOffset(text, start) + 1;
    if (node.type === 'Junk') faults.push({ file, line, problem: node.annotations[0].message });
    if (node.type !== 'Message' && node.type !== 'Term') return [];
    const id = (node.type === 'Term' ? '-' : '') + node.id.name;
    const patterns = new Map(node.attributes.map((one) => [`${id}.${one.id.name}`, one.value]));
    if (node.value) patterns.set(id, node.value);
    const words = text.slice(node.id.span!.start, end).replace(/\s+/g, ' ');
    const hash = createHash('sha256').update(words).digest('hex').slice(0, 6);
    return { id, file, line, source: text.slice(start, end), hash, patterns };
  });
}

export function entriesOfFolder(folder: string, faults?: Fault[]): Entry[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ftl')) : [];
  return files.flatMap((file) => entriesIn(file, readTextFile(join(folder, file), LARGEST_FILE), faults));
}

export function plainTextOf(pattern: Pattern | undefined): string | undefined {
  return pattern?.elements.map((element) => (element.type === 'TextElement' ? element.value : '')).join('');
}

/** What a pattern needs, with all that it refers to. */
export class Needs extends Visitor {
  variables = new Set<string>();
  functions = new Set<string>();
  /** The keys of each selector. */
  keys = new Map<string, Set<string>>();
  unknown = new Set<string>();
  #seen = new Set<string>();
  #patterns: ReadonlyMap<string, Pattern>;

  constructor(id: string, patterns: ReadonlyMap<string, Pattern>) {
    super();
    this.#patterns = patterns;
    this.#follow(id);
  }

  #follow(id: string) {
    const pattern = this.#patterns.get(id);
    if (!pattern) this.unknown.add(id);
    else if (!this.#seen.has(id) && this.#seen.add(id)) this.visit(pattern);
  }

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id, attribute }) {
    this.#follow(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  visitTermReference({ id }) {
    if (!this.#patterns.has(`-${id.name}`)) this.unknown.add(`-${id.name}`);
  }

  visitFunctionReference(node) {
    this.functions.add(node.id.name);
    this.genericVisit(node);
  }

  visitSelectExpression(node: SelectExpression) {
    const selector = serializeExpression(node.selector);
    const keys = node.variants.flatMap(({ key }) => (key.type === 'Identifier' ? key.name : []));
    this.keys.set(selector, new Set([...(this.keys.get(selector) ?? []), ...keys]));
    this.genericVisit(node);
  }
}
