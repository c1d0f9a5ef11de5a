import { watch } from 'vue'
import { fromCallback, type CallbackActorLogic } from 'xstate'
import type { Kept } from '../../../table/store/records'
import { newIn, type DailyRecord, type RecordReport } from '../record'

/** The daily machine's `storage`. It stores what is new in a record, and reports every change from anywhere. */
export function recordStorage({
  value,
  trouble,
  change,
}: Kept<DailyRecord>): CallbackActorLogic<{ type: 'keep'; record: DailyRecord }> {
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: RecordReport) => void = sendBack
    const AT_ONCE = { immediate: true, flush: 'sync' } as const
    watch(value, (record) => report({ type: 'record.found', record }), AT_ONCE)
    watch(trouble, (now) => report({ type: 'record.trouble', trouble: now }), AT_ONCE)
    receive(({ record }) => {
      const added = newIn(record, value.value)
      if (Object.keys(added.days).length + added.mended.length > 0) change(added)
    })
  })
}
