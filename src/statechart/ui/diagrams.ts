import type { Diagram } from '../diagram'

const BY_FILE = import.meta.glob<Diagram | null>(['/machines/*.ts', '!**/*.test.ts'], {
  query: '?diagram',
  import: 'default',
  eager: true,
})

/** A chart's diagram, as scripts/diagram-plugin.ts laid it out. */
export function diagramOf(id: string): Diagram {
  const diagram = BY_FILE[`/machines/${id}.ts`]
  if (!diagram) throw new Error(`machines/${id}.ts exports no chart`)
  return diagram
}
