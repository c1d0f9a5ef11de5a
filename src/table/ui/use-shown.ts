import { useSelector } from '@xstate/vue'
import { computed, type Ref } from 'vue'
import type { AnyMachineSnapshot } from 'xstate'
import type { Ledger } from '../../core/ledger'
import type { Table } from '../open-table'
import type { Step } from '../step'

/** What a table shows: its live game, or the step that is being looked back at. */
export function useShown(table: Table): {
  past: Readonly<Ref<Step | null>>
  snapshot: Readonly<Ref<AnyMachineSnapshot>>
  ledger: Readonly<Ref<Ledger>>
} {
  const live = useSelector(table.actor, (now) => now)
  const past = useSelector(table.machine, ({ context }) => context.past)
  return {
    past,
    snapshot: computed(() => past.value?.snapshot ?? live.value),
    ledger: computed(() => past.value?.ledger ?? table.ledger.value),
  }
}
