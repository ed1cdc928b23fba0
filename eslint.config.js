import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Which rooms each room may import. Only `main.ts` and `cli/` see them all. */
const MAY_IMPORT = {
  engine: [],
  grid: [],
  render: ['grid'],
  games: ['engine', 'grid', 'render'],
  store: [],
  studio: ['engine', 'render'],
  tables: ['engine', 'store', 'studio'],
  discord: ['tables', 'studio', 'engine'],
  sandbox: [],
};
const ROOMS = [...Object.keys(MAY_IMPORT), 'cli'];
const PURE = ['engine', 'grid', 'games'];
const GAMES = ['hide', 'silver', 'zeds', 'plague'];

function importsOf(room, more = []) {
  const closed = ROOMS.filter((other) => other !== room && !MAY_IMPORT[room].includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${closed.join('|')}|main\\.ts)(/|$)`,
      message: `${room} may import ${MAY_IMPORT[room].join(', ') || 'no other room'}.`,
    },
    ...more,
  ];
  if (room !== 'discord')
    patterns.push({ regex: '^discord\\.js$', message: 'Only discord/ knows discord.js.' });
  if (room !== 'store')
    patterns.push({ regex: '^(@prisma/|better-sqlite3$)', message: 'Only store/ knows the database.' });
  if (PURE.includes(room)) patterns.push({ regex: '^node:(?!crypto$)', message: `${room} is pure.` });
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
  ...Object.keys(MAY_IMPORT).map((room) => ({ files: [`src/${room}/**/*.ts`], rules: importsOf(room) })),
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
    files: PURE.map((room) => `src/${room}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', 'Date', 'process', 'setTimeout', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use Chance.' }],
    },
  },
  {
    files: ['src/games/**/*.ts'],
    ignores: ['src/games/*/audit.ts'],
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
