import assert from 'node:assert/strict'
import { PAGES, spansIn } from '../docs'

/** Each kind of snippet that uses the package, and the statement that it stands for at the card table. */
const KINDS = [
  [/^import .* from 'statehouse\/.*'$/, '$&'],
  [/^(?:.*\W)?((?:matches|can|hasTag)\(['{].*\))[^)]*$/, 'actor.getSnapshot().$1'],
  [/^(?:.*\W)?(send\(['{].*\))[^)]*$/, 'actor.$1'],
  [/^input: .*/, 'createActor(entry.cardsChart, { $& })'],
] as const

/** A TypeScript module for each page whose prose has code that uses the package, by a file name for it. */
export function snippetModules(): [name: string, code: string][] {
  const modules = PAGES.flatMap(({ path, text }): [string, string][] => {
    const statements = spansIn(text).flatMap((span) =>
      KINDS.flatMap(([kind, statement]) => (kind.test(span) ? span.replace(kind, statement) : [])),
    )
    const code = [
      "import * as entry from 'statehouse/machines'",
      "import { createActor } from 'xstate'",
      'const actor = createActor(entry.cardsChart)',
      ...new Set(statements),
    ].join('\n')
    return statements.length ? [[`${path.replace('./', '').replaceAll('/', '-')}.ts`, code]] : []
  })
  assert(modules.length, 'the docs have no snippets')
  return modules
}
