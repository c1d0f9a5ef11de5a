import { relative } from 'node:path'
import { ESLint } from 'eslint'
import { docComments } from './doc-comments.js'

/** Row D1: each place in this project that lacks a doc comment. */
export async function missingDocComments(): Promise<string[]> {
  const eslint = new ESLint({
    overrideConfigFile: true,
    overrideConfig: docComments,
    // A comment that turns off some other rule is no fault here, and none may turn off these.
    allowInlineConfig: false,
    ignorePatterns: ['**/dist', 'exported', 'lib'],
    cache: true,
    cacheLocation: 'node_modules/.cache/doc-comments',
  })
  const files = await eslint.lintFiles('.')
  return files.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${relative('.', filePath)}:${line} ${message}`),
  )
}
