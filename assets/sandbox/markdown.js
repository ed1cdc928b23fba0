import { el } from './dom.js';
import { link } from './links.js';
import { timeElement } from './times.js';

function wrap(tag) {
  return ([, inner], app) => el(tag, {}, inline(inner, app));
}

function spoiler([, inner], app) {
  const click = ({ currentTarget }) => currentTarget.classList.add('revealed');
  return el('button.spoiler', { click }, inline(inner, app));
}

/** Tried in order at each position. */
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, ([, character]) => character],
  [/(``?)(?!`)([^]*?[^`])\1(?!`)/y, ([, , code]) => el('code', {}, code)],
  [/<@!?(\d+)>/y, ([, id], app) => el('span.mention', {}, `@${app.userName(id)}`)],
  [/<@&(\d+)>/y, ([, id], app) => el('span.mention', {}, `@${app.roleName(id)}`)],
  [/<#(\d+)>/y, ([, id], app) => link(`https://discord.com/channels/@me/${id}`, app, undefined, 'a.mention')],
  [
    /<\/([^:<>]+):\d+>/y,
    ([, path], app) => el('button.mention', { click: () => app.type(path) }, `/${path}`),
  ],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, ([, seconds, style]) => timeElement(seconds * 1000, style)],
  [/<a?(:\w+:)\d+>/y, ([, name]) => name],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    ([, label, url], app) => link(url, app, inline(label, app)),
  ],
  [/<(https?:\/\/[^\s>]+)>/y, ([, url], app) => link(url, app)],
  [/https?:\/\/[^\s<]+[^\s<.,:;"')\]]/y, ([url], app) => link(url, app)],
  [/\*\*((?:\\[^]|[^\\])+?)\*\*(?!\*)/y, wrap('strong')],
  [/__((?:\\[^]|[^\\])+?)__(?!_)/y, wrap('u')],
  [/\*(?=\S)((?:\*\*|\\[^]|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrap('em')],
  [/\b_((?:__|\\[^]|[^\\_])+?)_\b/y, wrap('em')],
  [/~~((?:\\[^]|[^\\])+?)~~/y, wrap('s')],
  [/\|\|((?:\\[^]|[^\\])+?)\|\|/y, spoiler],
];

/** The first rule that matches at `at`, as its node and where it ends. */
function applyFirst(rules, text, at, app) {
  for (const [pattern, build] of rules) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return { node: build(match, app), end: at + match[0].length };
  }
  return undefined;
}

function parse(rules, text, app, plain) {
  const nodes = [];
  let from = 0;
  for (let at = 0; at < text.length;) {
    const found = applyFirst(rules, text, at, app);
    if (found) nodes.push(plain(text.slice(from, at)), found.node);
    at = found?.end ?? at + 1;
    if (found) from = at;
  }
  return [...nodes, plain(text.slice(from))];
}

export function inline(text, app) {
  return parse(INLINE, text, app, String);
}

function list(text, app) {
  const [, indent, number] = /^( *)(\d+)?/.exec(text);
  const items = text.trimEnd().split(new RegExp(`\\n(?! {${indent.length + 1}})`));
  const item = (lines) => {
    const [, first, nested] = /^ *\S+ ?(.*)\n?([^]*)/.exec(lines);
    return el('li', {}, inline(first, app), nested && list(nested, app));
  };
  return el(number ? 'ol' : 'ul', { start: number }, items.map(item));
}

const quote = (text, app) => el('blockquote', {}, markdown(text, app));

const BLOCKS = [
  [/```(?:[\w+-]+\n|\n)?([^]+?)\n?```\n?/y, ([, code]) => el('pre', {}, el('code', {}, code))],
  [/^>>> ([^]*)/my, ([, rest], app) => quote(rest, app)],
  [/(?:^> .*\n?)+/my, ([lines], app) => quote(lines.replace(/^> /gm, ''), app)],
  [/^(#{1,3}) +(.+)\n*/my, ([, level, title], app) => el(`h${level.length + 2}`, {}, inline(title, app))],
  [/^-# +(.+)\n?/my, ([, text], app) => el('small.subtext', {}, inline(text, app))],
  [/(?:^ *(?:[-*]|\d+\.) +\S.*\n?)+/my, ([lines], app) => list(lines, app)],
];

/** Discord's markdown as DOM nodes. */
export function markdown(text, app) {
  return parse(BLOCKS, text, app, (plain) => inline(plain, app));
}
