// Runs the `@example` of each of the package's exports. A comment at the end of a line gives that line's value.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createActor } from 'xstate'
import * as entry from './index'

const index = readFileSync('machines/index.ts', 'utf8')

function exampleOf(name) {
  const exported = new RegExp(`(\\w+ as )?\\b${name}\\b[^}]*} from '(.*)'`)
  const [, alias, path] = exported.exec(index)
  const declared = `export (?:function|const) ${alias?.split(' ')[0] ?? name}\\b`
  const source = readFileSync(`machines/${path}.ts`, 'utf8')
  return new RegExp(`@example\\n((?: \\* .*\\n)+) \\*/\\n${declared}`).exec(source)?.[1] ?? ''
}

test.each(Object.keys(entry))('the example of %s uses it, and gives what it says', (name) => {
  const example = exampleOf(name).replace(/^ \* /gm, '')
  expect(example).toContain(name)
  expect(example).toContain(' // ')
  const scope = { ...entry, createActor, expect }
  const code = example.replace(/^(.*) \/\/ (.*)$/gm, 'expect($1).toEqual($2)')
  new Function(...Object.keys(scope), code)(...Object.values(scope))
})
