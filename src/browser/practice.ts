import { shallowRef, type ShallowRef } from 'vue'
import type { Query } from '../links/address'
import { ok, type Result } from '../rules/result'
import type { Table } from '../tables/table'
import { randomGenerator } from './entropy'
import { TableHost } from './table-host'

/** A game set up by a link. It never touches storage. */
export interface Practice {
  kind: 'practice'
  host: TableHost
  /** The user's "Show hidden cards". */
  reveal: ShallowRef<boolean>
  restart: () => void
}

/** The game that a link describes, or what is wrong with the link. */
export async function startPractice(table: Table, query: Query): Promise<Result<Practice>> {
  const guide = await table.loadGuide()
  const setup = guide.parseLink(query, randomGenerator())
  if (!setup.ok) return setup
  const host = new TableHost(table, { input: setup.value }, 'practice started')
  const restart = (): void => {
    const again = guide.parseLink(query, randomGenerator())
    if (again.ok) host.replace({ input: again.value }, 'practice restarted')
  }
  return ok({ kind: 'practice', host, reveal: shallowRef(false), restart })
}
