import * as v from 'valibot'
import { ref, watch, type Ref } from 'vue'
import type { Table } from '../../../table/open-table'
import { recordOf } from '../../../table/store/records'
import { useVisit } from '../../../ui/visit'
import { SITTING, sittingSchema, type Sitting } from '../sitting'

interface KeptSitting {
  /** Undefined if there is none, or the account has been reset since. */
  read(): Sitting | undefined
  write(sitting: Sitting | null): void
  /** It goes up when another tab has written. */
  changes: Ref<number>
}

const practiceSittings = (): WeakMap<object, Sitting | null> => new WeakMap()

/** Where a table's running strategy is kept: in storage, or for a practice game until it is restarted. */
export function useSitting({ actor, machine, ledger }: Table): KeptSitting {
  const visit = useVisit()
  const [practice, record] = [visit.once(practiceSittings), recordOf(visit, SITTING)]
  const { isPractice } = machine.getSnapshot().context
  const changes = ref(0)
  let own = ''
  watch(
    record.value,
    ({ sitting }) => !isPractice && JSON.stringify(sitting) !== own && changes.value++,
  )

  return {
    changes,
    read() {
      const sitting = isPractice ? practice.get(actor.value) : record.value.value.sitting
      return sitting?.resets === ledger.value.totals.resets ? sitting : undefined
    },
    write(given) {
      const sitting = given && v.parse(sittingSchema, given)
      own = JSON.stringify(sitting)
      if (isPractice) practice.set(actor.value, sitting)
      else record.change({ version: 1, sitting })
    },
  }
}
