import type { Diagrams } from '../diagram'
import type { Sources } from '../sources'

/** A machine's drawings, and the source of its parts. */
export interface Drawn {
  diagrams: Diagrams
  sources: Sources
}

const BY_FILE = import.meta.glob<Drawn>(['/machines/*.ts', '!**/index.ts', '!**/*.test.ts'], {
  query: '?diagram',
  import: 'default',
})

/** What scripts/diagram-plugin.ts made of a file in machines/. */
export async function loadStandard(id: string): Promise<Drawn> {
  const drawn = await BY_FILE[`/machines/${id}.ts`]?.()
  if (!drawn) throw new Error(`machines/${id}.ts exports no chart`)
  return drawn
}
