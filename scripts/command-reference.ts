import { word } from '../src/language/index.ts';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format } from 'prettier';
import type { Command } from '../src/discord/commands/command.ts';
import { commandsFor } from '../src/discord/commands/index.ts';
import type { Game } from '../src/engine/index.ts';
import { games as allGames } from '../src/games/index.ts';

export const REFERENCE = fileURLToPath(new URL('../docs/commands.md', import.meta.url));

function tableOf(commands: readonly Command[]): string {
  const rows = commands.map(({ path, summary, options = [] }) => {
    const usage = [
      `/${path}`,
      ...options.map(({ name, required }) => (required ? `${word(name)}:` : `[${word(name)}:]`)),
    ];
    const details = options.map(({ name, summary: about }) => `<br>\`${word(name)}\`: ${word(about)}`);
    return `| \`${usage.join(' ')}\` | ${[word(summary), ...details].join('').replaceAll('|', '\\|')} |`;
  });
  return ['| Command | What it does |', '|---|---|', ...rows].join('\n');
}

export function commandReference(games: readonly Game[]): Promise<string> {
  const commands = commandsFor(games);
  const under = (name: string) => commands.filter(({ path }) => path.startsWith(`${word(name)} `));
  const sections = [
    '# Commands',
    'Made from the definitions that the bot registers, by `npm run docs`. Options in brackets may be left out. Every reply is private.',
    `## Playing\n\n${tableOf(commands.filter(({ path }) => !path.includes(' ')))}`,
    `## The table\n\n${tableOf(under('game'))}`,
    `## Organising a server\n\n${tableOf([...under('server'), ...under('league')])}`,
    ...games.map(({ id, name }) => `## Typed moves in ${word(name)}\n\n${tableOf(under(id))}`),
  ];
  return format(sections.join('\n\n'), { parser: 'markdown' });
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  writeFileSync(REFERENCE, await commandReference(allGames));
