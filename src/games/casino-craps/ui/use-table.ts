import { computed, inject, provide, type ComputedRef, type InjectionKey } from 'vue'
import type { SnapshotFrom } from 'xstate'
import type { casinoCrapsChart, CasinoEvent } from '../../../../machines/casino-craps'
import type { Layout } from '../settle'

/** The view's own props, which it hands down to its hundred spots. `snapshot` is reactive. */
export interface CasinoProps {
  snapshot: SnapshotFrom<typeof casinoCrapsChart>
  send: (event: CasinoEvent) => void
  /** For an edited chart, these two stand in for what is said of the standard game. */
  message?: string
  edited?: { barsTwelve: boolean }
}

/** Those, and the parts of the game that seldom change. What reads only these is not drawn again for each chip. */
interface Casino {
  table: CasinoProps
  /** Whether its chart calls a come-out 12 craps, on which Don't Pass pushes. */
  barsTwelve: boolean
  terms: ComputedRef<Pick<Layout, 'point' | 'rules'>>
  rules: ComputedRef<Layout['rules']>
}

const CASINO: InjectionKey<Casino> = Symbol('casino')

/** For CasinoTable.vue. */
export function provideTable(table: CasinoProps): void {
  const point = computed(() => table.snapshot.context.point)
  const rules = computed(() => table.snapshot.context.rules)
  provide(CASINO, {
    table,
    barsTwelve: table.edited?.barsTwelve ?? true,
    rules,
    terms: computed(() => ({ point: point.value, rules: rules.value })),
  })
}

/** For any part inside the casino's view. */
export function useCasino(): Casino {
  const casino = inject(CASINO)
  if (!casino) throw new Error('This belongs inside the casino table')
  return casino
}
