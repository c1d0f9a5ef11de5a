import js from '@eslint/js'
import vue from 'eslint-plugin-vue'
import { defineConfig, globalIgnores } from 'eslint/config'
import ts from 'typescript-eslint'
import { docComments } from './scripts/doc-comments.js'

const TESTS = ['**/*.test.ts', 'cypress/**', 'browser-tests/**', 'test-support/**']
const GAMES = ['cards', 'craps', 'casino-craps']
const VIEW = ['browser', 'components', 'tables']

/** The folders that each layer may not import. docs/architecture.md has the picture. */
const FORBIDDEN = {
  'src/rules': [...VIEW, 'machines', 'analysis', 'charts', 'links', 'saves'],
  'src/analysis': [...VIEW, 'machines', 'charts', 'links', 'saves'],
  'src/charts': [...VIEW, 'machines', 'analysis', 'rules', 'links', 'saves'],
  'src/links': [...VIEW, 'machines', 'analysis', 'charts', 'saves'],
  'src/saves': [...VIEW, 'machines', 'analysis', 'charts', 'links'],
  machines: [...VIEW, 'analysis', 'charts', 'links', 'saves'],
  'src/tables': ['browser', 'components'],
  'src/browser': ['components', 'tables/list'],
  'src/components': ['tables/list'],
}

const folder = (names) => `^\\..*/(${names.join('|')})(/|$)`

function importRules(layer, game) {
  const isPure = FORBIDDEN[layer].includes('tables')
  // A game's view gets `snapshot` and `send`, and no way round them.
  const banned = game ? [...FORBIDDEN[layer], 'browser', 'shell'] : FORBIDDEN[layer]
  const patterns = [
    { regex: folder(banned), message: 'Imports run one way.' },
    isPure && { regex: '^(vue|@xstate/vue|node:.*)$', message: 'This layer is pure.' },
    game && {
      regex: folder(GAMES.filter((other) => other !== game)),
      message: 'Games do not import each other.',
    },
  ]
  return {
    files: game ? [`${layer}/${game}/**`, `${layer}/${game}.ts`] : [`${layer}/**`],
    // The list of tables is wiring, as main.ts is.
    ignores: [...TESTS, 'src/tables/list.ts'],
    rules: {
      'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }],
      'no-restricted-globals': ['error', ...(isPure ? ['Date'] : [])],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  }
}

/** Lints all code, tests included. */
export default defineConfig(
  globalIgnores(['dist', 'exported']),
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
    files: ['**/*.ts', '**/*.vue'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  Object.keys(FORBIDDEN).flatMap((layer) => [
    importRules(layer),
    ...GAMES.map((game) => importRules(layer, game)),
  ]),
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
