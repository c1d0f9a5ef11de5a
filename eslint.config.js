import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import { chartsStandAlone } from './scripts/charts-stand-alone.js'
import { docComments } from './scripts/doc-comments.js'
import { translatableText } from './scripts/translatable-text.js'

const TESTS = ['**/*.test.ts', 'cypress/**', 'browser-tests/**', 'test-support/**']
const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name)

/** Each folder may import only those after it. docs/architecture.md has the picture. */
const LAYERS = [
  'shell',
  'tools/daily',
  'tools/lab',
  'tools/strategy',
  'tools/learn',
  'tools/editor',
  'tools/statechart',
  'table',
  'games',
  'explorer',
  'ui',
  'core',
]

/** A chart counts as part of the feature that it runs. */
const CHARTS = {
  shell: ['app'],
  'tools/daily': ['daily'],
  'tools/lab': ['lab'],
  'tools/strategy': ['autoplay'],
  table: ['table', 'saving', 'storage'],
  games: [...GAMES, 'index'],
}

/** The folders that serve every game, and so may name none. */
const FOR_ANY_GAME = [
  'shell',
  'tools/learn',
  'tools/editor',
  'tools/statechart',
  'table',
  'explorer',
]

/** Only these may use Vue and the page. tsconfig/pure.json compiles the rest without DOM types. */
const VIEWS = [
  'src/**/ui/**',
  'src/{shell,table}/**',
  'src/games/*/index.ts',
  'src/games/{game,load,edited-game}.ts',
]

const folder = (names) => `^\\.\\./(.*/)?(${names.join('|')})(/|$)`
const filesOf = (layer) => [
  `src/${layer}/**`,
  ...(CHARTS[layer] ?? []).map((id) => `machines/${id}.ts`),
]

function importRules(
  layer,
  games = FOR_ANY_GAME.includes(layer) ? GAMES : [],
  files = filesOf(layer),
) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer))
  const folders = above.map((path) => path.replace('tools/', ''))
  const charts = above.flatMap((path) => CHARTS[path] ?? [])
  const oneWay = [
    [folders, folder(folders), 'Imports run one way.'],
    [charts, `(machines|^\\.)/(${charts.join('|')})$`, 'Imports run one way.'],
    [games, folder(games), 'This must serve without that game.'],
  ].flatMap(([names, regex, message]) => (names.length ? { regex, message } : []))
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
  {
    files: ['machines/*.ts'],
    ignores: TESTS,
    plugins: { charts: { rules: { 'stand-alone': chartsStandAlone } } },
    rules: { 'charts/stand-alone': 'error' },
  },
  LAYERS.map((layer) => importRules(layer)),
  GAMES.map((game) => {
    const others = GAMES.filter((other) => other !== game)
    return importRules('games', others, [`src/games/${game}/**`, `machines/${game}.ts`])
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
