import { inject, type InjectionKey } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'

/** The view's own two props, which it hands down to its hundred spots. `snapshot` is reactive. */
export interface CasinoProps {
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  send: (event: CasinoEvent) => void
}

/** Provided by CasinoTable.vue. */
export const CASINO: InjectionKey<CasinoProps> = Symbol('casino')

/** For any part inside the casino's view. */
export function useTable(): CasinoProps {
  const table = inject(CASINO)
  if (!table) throw new Error('This belongs inside the casino table')
  return table
}
