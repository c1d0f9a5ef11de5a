import { useSelector } from '@xstate/vue'
import { computed, type Ref } from 'vue'
import type { Table } from '../../../table/open-table'
import { recordOf } from '../../../table/store/records'
import { useVisit } from '../../../ui/visit'
import { readSitting, SITTING, upgradeSitting, writeSitting, type Sitting } from '../sitting'
import { useSaved } from './use-saved'

interface KeptSitting {
  /** Undefined if there is none, or the account has been reset since. */
  sitting: Readonly<Ref<Sitting | undefined>>
  keep(sitting: Sitting | null): void
}

/** A table's running strategy. It is attached to the table's save, so the two always count the same rolls. */
export function useSitting({ saving, isPractice, ledger }: Table): KeptSitting {
  const { saved } = useSaved()
  const record = recordOf(useVisit(), SITTING).value
  const attachment = useSelector(saving, ({ context: { save } }) =>
    isPractice || !save ? (save?.attachment ?? null) : save.attachment,
  )
  const found = computed(() =>
    attachment.value === undefined
      ? upgradeSitting(record.value.sitting, saved.value)
      : readSitting(attachment.value),
  )
  return {
    sitting: computed(() =>
      found.value?.resets === ledger.value.totals.resets ? found.value : undefined,
    ),
    keep(sitting) {
      const text = sitting && writeSitting(sitting)
      if (text !== attachment.value) saving.send({ type: 'save.attach', attachment: text })
    },
  }
}
