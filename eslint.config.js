import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import { docComments } from './scripts/doc-comments.js'
import { translatableText } from './scripts/translatable-text.js'

const TESTS = ['**/*.test.ts', 'cypress/**', 'browser-tests/**', 'test-support/**']
const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

/** The folders that each may not import. docs/architecture.md has the picture. */
const FORBIDDEN = {
  'src/core': ['machines', 'games', 'table', 'statechart', 'editor', 'lab', 'daily', 'shell'],
  'src/ui': ['machines', 'games', 'table', 'statechart', 'editor', 'lab', 'daily', 'shell'],
  machines: ['statechart', 'editor', 'shell'],
  // So a game's view gets `snapshot` and `send`, and no way round them.
  'src/games': ['table', 'statechart', 'editor', 'lab', 'daily', 'shell'],
  'src/table': ['editor', 'lab', 'shell', ...GAMES],
  'src/tools/statechart': ['shell', ...GAMES],
  'src/tools/editor': ['lab', 'shell', ...GAMES],
  'src/tools/lab': ['statechart', 'editor', 'shell'],
  'src/tools/daily': ['editor', 'lab', 'shell'],
  'src/tools/strategy': ['lab', 'daily', 'shell'],
  'src/shell': GAMES,
}

/** Only these may use Vue and the page. tsconfig/pure.json compiles the rest without DOM types. */
const VIEWS = ['src/**/ui/**', 'src/shell/**', 'src/games/*/index.ts', 'src/games/game.ts']

const folder = (names) => `^\\.\\./(.*/)?(${names.join('|')})(/|$)`

function importRules(layer, otherGames = [], files = [`${layer}/**`]) {
  const oneWay = [{ regex: folder(FORBIDDEN[layer]), message: 'Imports run one way.' }]
  if (otherGames.length)
    oneWay.push({ regex: folder(otherGames), message: 'Games do not import each other.' })
  const pure = { regex: '^(vue|@xstate/vue|node:.*)$|/ui/', message: 'Only views use Vue.' }
  return [
    {
      files,
      ignores: TESTS,
      rules: {
        'no-restricted-imports': ['error', { patterns: oneWay }],
        'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      },
    },
    {
      files,
      ignores: [...TESTS, ...VIEWS],
      rules: {
        'no-restricted-imports': ['error', { patterns: [...oneWay, pure] }],
        'no-restricted-globals': ['error', 'Date'],
      },
    },
  ]
}

/** Lints all code, tests included. */
export default defineConfig(
  globalIgnores(['**/dist', 'exported', 'lib']),
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/essential'],
  docComments,
  {
    rules: {
      // The compiler checks names, with each runtime's own globals.
      'no-undef': 'off',
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/no-undef-components': 'error',
      'vue/no-unused-properties': 'error',
    },
  },
  {
    files: ['**/*.vue'],
    plugins: { page: { rules: { 'translatable-text': translatableText } } },
    rules: { 'page/translatable-text': 'error' },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.keys(FORBIDDEN).map((layer) => importRules(layer)),
  GAMES.map((game) => {
    const others = GAMES.filter((other) => other !== game)
    return [
      importRules('src/games', others, [`src/games/${game}/**`]),
      importRules('machines', others, [`machines/${game}.ts`]),
    ]
  }),
  {
    files: ['cypress/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'CallExpression[callee.property.name="wait"]', message: 'No sleeps.' },
        { selector: 'Property[key.name=/^(force|retries)$/]', message: 'No forcing, no retries.' },
      ],
    },
  },
)
