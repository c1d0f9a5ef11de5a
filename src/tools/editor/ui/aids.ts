import type { Extension } from '@codemirror/state'
import type { Editing } from '../../../games/editing'
import type { Sources } from '../../statechart/sources'
import { vocabularyOf, type Vocabulary } from '../vocabulary'
import { chartExtensions } from './code-mirror'

/** The names that a table offers a chart, and what each of them means. */
export interface Names {
  vocabulary: Vocabulary
  describe: (name: string) => string | undefined
  /** What an expression may read, each with its description. */
  readable: Record<string, string>
}

/** A table's names, and the editor's extensions that complete them. `sources` are those of its standard chart. */
export function aidsFor(
  { chart, readable }: Editing,
  sources: Sources,
): { names: Names; extensions: Extension } {
  const vocabulary = vocabularyOf(chart)
  const describe = (name: string): string | undefined =>
    (sources.guard[name] ?? sources.action[name])?.description
  return {
    names: { vocabulary, describe, readable },
    extensions: chartExtensions(vocabulary, describe, readable),
  }
}
