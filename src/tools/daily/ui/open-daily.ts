import { createActor, type ActorRefFromLogic } from 'xstate'
import { dailyMachine } from '../../../../machines/daily'
import { onOtherTabs, slotFor } from '../../../table/browser-storage'
import type { Visit } from '../../../ui/visit'
import { DAILY } from '../record'
import { recordStorage } from '../storage'

/** The running daily machine. */
export type DailyActor = ActorRefFromLogic<typeof dailyMachine>

/** Starts the daily machine. Get it with `visit.once(dailyOf)`. */
export function dailyOf(visit: Visit): DailyActor {
  const logic = dailyMachine.provide({ actors: { storage: recordStorage(slotFor(DAILY.id)) } })
  const daily = createActor(logic).start()
  visit.list(daily)
  onOtherTabs(daily.send)
  addEventListener('beforeunload', (event) => {
    const { trouble, record } = daily.getSnapshot().context
    const hasPlayed = Object.keys(record.days).length + record.mended.length > 0
    if (hasPlayed && trouble && trouble !== 'damaged') event.preventDefault()
  })
  return daily
}
