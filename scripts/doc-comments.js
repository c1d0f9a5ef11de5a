import jsdoc from 'eslint-plugin-jsdoc'
import ts from 'typescript-eslint'
import vueParser from 'vue-eslint-parser'

const PUBLIC = ':not([accessibility="private"], [accessibility="protected"])'

/**
 * A component is its file's export, so the file opens with its doc comment.
 * @type {import('eslint').Rule.RuleModule}
 */
const componentComment = {
  create: (context) => ({
    Program() {
      if (/^<!--\s+\w/.test(context.sourceCode.text)) return
      context.report({ loc: { line: 1, column: 0 }, message: 'Open the component with a comment.' })
    },
  }),
}

/**
 * The lint behind row D1 of the marking scheme: every export and public member has a doc comment.
 * @type {import('eslint').Linter.Config[]}
 */
export const docComments = [
  {
    files: ['**/*.{js,ts,vue}'],
    languageOptions: { parser: ts.parser },
    plugins: { jsdoc },
    rules: {
      'jsdoc/no-blank-blocks': 'error',
      'jsdoc/require-jsdoc': [
        'error',
        {
          require: { FunctionDeclaration: false },
          enableFixer: false,
          contexts: [
            'ExportNamedDeclaration[declaration]',
            'ExportDefaultDeclaration',
            `:matches(MethodDefinition, PropertyDefinition, TSParameterProperty)${PUBLIC}`,
          ],
        },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    languageOptions: { parser: vueParser, parserOptions: { parser: ts.parser } },
    plugins: { statehouse: { rules: { 'component-comment': componentComment } } },
    rules: { 'statehouse/component-comment': 'error' },
  },
]
