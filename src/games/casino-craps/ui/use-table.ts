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

/**
 * What the casino's view hands down to its spots: its props, and the parts of the game that seldom
 * change. A spot that reads only those parts is not drawn again for each chip.
 */
interface Casino {
  table: CasinoProps
  /** Whether its chart calls a come-out 12 craps, on which Don't Pass pushes. */
  barsTwelve: boolean
  terms: ComputedRef<Pick<Layout, 'point' | 'rules'>>
  rules: ComputedRef<Layout['rules']>
}

const CASINO: InjectionKey<Casino> = Symbol('casino')

/** Hands the casino view's props down to every part inside it. `CasinoTable.vue` calls it. */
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

/** Gives a part inside the casino's view what `provideTable` handed down. */
export function useCasino(): Casino {
  const casino = inject(CASINO)
  if (!casino) throw new Error('This belongs inside the casino table')
  return casino
}
