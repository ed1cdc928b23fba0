import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** What each folder of src may import. A file means that file alone. Only `app.ts` and the command line see all. */
const MAY_IMPORT = {
  language: [],
  engine: ['language'],
  contract: ['language', 'engine'],
  grid: [],
  render: ['grid'],
  games: ['engine', 'grid', 'render'],
  health: ['language', 'store'],
  packs: ['language', 'engine'],
  store: [],
  workers: ['language', 'engine', 'render'],
  users: ['language', 'engine', 'store'],
  matches: ['language', 'engine', 'health', 'packs', 'store', 'users', 'workers'],
  community: ['language', 'engine', 'matches/index.ts', 'packs', 'store', 'users'],
  ui: [
    'language',
    'engine',
    'health/alerts.ts',
    'matches/index.ts',
    'community/index.ts',
    'workers/tasks.ts',
  ],
  discord: ['language', 'engine', 'health', 'matches/index.ts', 'community/index.ts', 'workers', 'ui'],
  sandbox: [],
};
const FOLDERS = [...Object.keys(MAY_IMPORT), 'cli'];
const PURE = ['engine', 'grid', 'games'];
const GAMES = readdirSync(new URL('src/games', import.meta.url)).filter((name) => !name.includes('.'));

const DOOR = {
  regex: '^\\.\\.?/(.*/)?matches/(?!index\\.ts$)',
  message: 'matches/index.ts is the only door.',
};

function importsOf(folder, more = []) {
  const open = [folder, ...MAY_IMPORT[folder]].map((path) =>
    path.endsWith('.ts') ? `${path}$` : `${path}/`,
  );
  const patterns = [
    {
      regex: `^(\\.\\./)+(?!${open.join('|')})((${FOLDERS.join('|')})/|(main|app)\\.ts$)`,
      message: `${folder} may import ${MAY_IMPORT[folder].join(', ') || 'no other folder'}.`,
    },
    ...more,
  ];
  if (folder !== 'discord')
    patterns.push({ regex: '^discord\\.js$', message: 'Only discord/ knows discord.js.' });
  if (folder !== 'store')
    patterns.push({ regex: '^(@prisma/|better-sqlite3$|pg$)', message: 'Only store/ knows the database.' });
  if ([...PURE, 'ui'].includes(folder))
    patterns.push({ regex: '^node:(?!crypto$)', message: `${folder} is pure.` });
  return { 'no-restricted-imports': ['error', { patterns }] };
}

export default defineConfig(
  { ignores: ['dist/', 'data/', 'src/store/generated/', '**/locales/index.ts'] },
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['test/**/*.ts', 'bench/**/*.ts', 'scripts/**/*.ts'], extends: [tseslint.configs.recommended] },
  { files: ['**/*.js'], rules: { 'no-undef': 'off' } },
  ...Object.keys(MAY_IMPORT).map((folder) => ({
    files: [`src/${folder}/**/*.ts`],
    rules: importsOf(folder),
  })),
  {
    files: ['src/*.ts', 'src/cli/**/*.ts'],
    rules: { 'no-restricted-imports': ['error', { patterns: [DOOR] }] },
  },
  // The list of games gives each its built-in pack, which is a file.
  { files: ['src/games/loaders.ts'], rules: { 'no-restricted-imports': 'off' } },
  ...GAMES.map((game) => ({
    files: [`src/games/${game}/**/*.ts`],
    rules: importsOf('games', [
      {
        regex: `^(\\.\\./)+(games/)?(${GAMES.filter((other) => other !== game).join('|')})/`,
        message: 'What two games share belongs in engine, grid or render.',
      },
    ]),
  })),
  {
    files: PURE.map((folder) => `src/${folder}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use Chance.' }],
    },
  },
  {
    files: ['src/games/**/*.ts'],
    ignores: ['src/games/*/audit.ts', 'src/games/*/review/luck.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(MemberExpression, Property) > Identifier[name="faceDown"]',
          message: 'Only Chance opens a pile.',
        },
      ],
    },
  },
);
