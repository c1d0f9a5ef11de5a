import { existsSync, readFileSync } from 'node:fs'
import { dirname, relative, resolve } from 'node:path'
import ts from 'typescript'

/**
 * The project's own files that a text imports at run time. An `import type` does not count.
 * @param {string} file
 * @param {string} text
 */
function importsIn(file, text) {
  const running = text.replace(/^(im|ex)port type [^]*?from '.*'/gm, '')
  return ts
    .preProcessFile(running)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => resolve(dirname(file), fileName))
    .flatMap((path) => [`${path}.ts`, resolve(path, 'index.ts')].filter(existsSync))
}

/**
 * A chart must not need the explorer, which needs the charts. This follows a file's imports to any depth.
 * @type {import('eslint').Rule.RuleModule}
 */
export const chartsStandAlone = {
  create: (context) => ({
    Program(node) {
      const ways = new Map([[resolve(context.filename), /** @type {string[]} */ ([])]])
      for (const [file, way] of ways) {
        if (/[\\/]src[\\/]explorer[\\/]/.test(file))
          return context.report({
            node,
            message: `A chart stands alone, but this imports ${way.join(', which imports ')}.`,
          })
        const text = way.length ? readFileSync(file, 'utf8') : context.sourceCode.text
        for (const next of importsIn(file, text))
          if (!ways.has(next)) ways.set(next, [...way, relative(context.cwd, next)])
      }
    },
  }),
}
