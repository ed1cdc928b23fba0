import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, type YAMLError } from 'yaml';
import { quoted, type Place, type Report } from '../fault.ts';
import { LIMIT } from '../limits.ts';
import { REMOVE, REPLACE, squash, type Entry, type Mapping, type Tree } from './tree.ts';

const TOO_DEEP = `This nests more than ${LIMIT.depth} levels deep.`;
const CURLY_QUOTED = /^“([^“”]*)”$|^„([^“”]*)[“”]$|^‘(.*)’$/su;

function syntaxFault({ code, message }: YAMLError, line: string): string {
  if (code === 'RESOURCE_EXHAUSTION') return TOO_DEEP;
  if (code === 'MULTIPLE_DOCS') return 'A file holds one document. Take out the "---" line.';
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return 'This is indented with a tab. Use spaces.';
  if (/[“”„‘]/.test(line)) return 'Curly quotes do not protect a colon or a comma. Use straight ones (").';
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*: /.test(line))
    return 'A text with a colon in it needs straight quotes (") around it.';
  return `This is not valid YAML: ${message.slice(0, 100)}. Check the indentation, quotes and brackets.`;
}

/** As a word processor or a phone would have it, or as typed. */
function straighten(text: string): string {
  const inner = CURLY_QUOTED.exec(text)?.slice(1).find(Boolean) ?? text;
  return inner.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').trim();
}

class PastLimit extends Error {}

/** Nothing, if the file has a fault that would make the rest of it read wrongly. */
export function readYaml(source: string, file: Place, report: Report): Mapping | undefined {
  const lineCounter = new LineCounter();
  const at = (offset = 0): Place => ({ ...file, line: lineCounter.linePos(offset).line });
  // With the failsafe schema `no` and `1984` stay names. The library's check of keys is quadratic, so ours is below.
  const options = { lineCounter, schema: 'failsafe', uniqueKeys: false, prettyErrors: false } as const;
  const { contents, errors } = parseDocument(source, options);
  const lines = source.split('\n');
  const faultyLines = new Set<number>();
  for (const error of errors) {
    const { line = 1 } = at(error.pos[0]);
    if (!faultyLines.has(line)) report({ ...file, line }, syntaxFault(error, lines[line - 1] ?? ''));
    faultyLines.add(line);
  }
  if (errors.length > 0) return undefined;

  const anchors = new Map<string, { tree: Tree; values: number; depth: number }>();
  const count = { values: 0, aliases: 0, deepest: 0 };
  const stop = (place: Place, message: string): never => {
    report(place, message);
    throw new PastLimit();
  };
  const spend = (place: Place, values: number, depth: number): void => {
    count.deepest = Math.max(count.deepest, depth);
    if (depth > LIMIT.depth) stop(place, TOO_DEEP);
    if ((count.values += values) > LIMIT.values)
      stop(place, `With its aliases written out, this file has over ${LIMIT.values} values.`);
  };

  function aliased(name: string, place: Place, depth: number): Tree {
    if (++count.aliases > LIMIT.aliases) stop(place, `This file has over ${LIMIT.aliases} aliases.`);
    const anchor =
      anchors.get(name) ??
      stop(place, `Nothing before this is marked ${quoted(`&${name}`)}. If the * is text, leave it out.`);
    spend(place, anchor.values, depth + anchor.depth);
    return anchor.tree;
  }

  function entriesOf(
    pairs: readonly { key: unknown; value: unknown }[],
    place: Place,
    depth: number,
  ): Mapping {
    const entries = new Map<string, Entry>();
    for (const pair of pairs) {
      const name = treeOf(pair.key, place, depth);
      const value = treeOf(pair.value, name.place, depth + 1);
      const key = name.kind === 'text' ? name.text : stop(name.place, 'A key must be a plain word.');
      const earlier = entries.get(squash(key));
      if (earlier) report(name.place, `${quoted(key)} is already given on line ${earlier.place.line ?? 1}.`);
      else entries.set(squash(key), { key, place: name.place, value });
    }
    return { kind: 'mapping', place, entries };
  }

  function treeOf(node: unknown, parent: Place, depth: number): Tree {
    if (isAlias(node)) return aliased(node.source, at(node.range?.[0]), depth);
    if (!isMap(node) && !isSeq(node) && !isScalar(node)) return { kind: 'text', place: parent, text: '' };
    const place = at(node.range?.[0]);
    const before = { ...count };
    count.deepest = depth;
    spend(place, 1, depth);
    const { tag, anchor } = node;
    if (tag && tag !== REMOVE && tag !== REPLACE)
      report(
        place,
        `${quoted(tag)} means nothing here. Put straight quotes around a text that starts with "!".`,
      );
    const tree: Tree = isMap(node)
      ? entriesOf(node.items, place, depth)
      : isSeq(node)
        ? { kind: 'list', place, items: node.items.map((item) => treeOf(item, place, depth + 1)) }
        : { kind: 'text', place, text: straighten(String(node.value)) };
    if (isScalar(node) && node.type === 'PLAIN' && /^“[^”]*$/.test(String(node.value)))
      report(place, 'Curly quotes do not protect a comma or a #. Use straight ones (").');
    if (anchor)
      anchors.set(anchor, { tree, values: count.values - before.values, depth: count.deepest - depth });
    count.deepest = Math.max(count.deepest, before.deepest);
    return tag ? { ...tree, tag } : tree;
  }

  try {
    const tree = treeOf(contents, at(), 0);
    if (tree.kind === 'mapping') return tree;
    if (tree.kind === 'text' && tree.text === '') return { kind: 'mapping', place: at(), entries: new Map() };
    report(tree.place, 'A pack\'s file is made of "key: value" lines, with a space after each colon.');
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
  }
  return undefined;
}
