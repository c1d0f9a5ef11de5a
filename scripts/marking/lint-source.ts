import { relative } from 'node:path'
import { ESLint } from 'eslint'
import { docComments } from '../doc-comments.js'
import { SOURCE_ROW, type Finding } from './scheme'

/** Marks row D1, by running the lint for doc comments over this project. */
export async function lintSource(): Promise<Omit<Finding, 'job'>> {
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
  const faults = files.flatMap(({ filePath, messages }) =>
    messages.map(({ line, message }) => `${relative('.', filePath)}:${line} ${message}`),
  )
  const failure = {
    expected: 'No missing doc comment',
    seen: faults.join('; '),
    hash: '',
    steps: [],
  }
  return {
    game: 'cards',
    row: SOURCE_ROW,
    part: '',
    quotes: [],
    ...(faults.length ? { failure } : {}),
  }
}
