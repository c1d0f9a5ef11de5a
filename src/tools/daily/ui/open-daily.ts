import { watch } from 'vue'
import { createActor, fromCallback, type ActorRefFromLogic, type CallbackActorLogic } from 'xstate'
import { dailyMachine } from '../../../../machines/daily'
import { recordOf, type Kept } from '../../../table/store/records'
import { address } from '../../../ui/navigation'
import type { Visit } from '../../../ui/visit'
import { DAILY, newIn, type DailyRecord, type RecordReport } from '../record'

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

/** Starts the daily machine, which keeps its place for as long as the address does. Get it with `visit.once(dailyOf)`. */
export function dailyOf(visit: Visit): ActorRefFromLogic<typeof dailyMachine> {
  const kept = recordOf(visit, DAILY)
  void kept.refresh()
  const daily = createActor(
    dailyMachine.provide({ actors: { storage: recordStorage(kept) } }),
  ).start()
  visit.list(daily)
  watch(address, () => daily.send({ type: 'page.leave' }), { flush: 'sync' })
  return daily
}
