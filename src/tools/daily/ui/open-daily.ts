import type { ActorRefFromLogic } from 'xstate'
import { dailyMachine } from '../../../../machines/daily'
import { slotFor } from '../../../table/browser-storage'
import { onOtherTabs, type AppActor } from '../../../table/open-table'
import { DAILY } from '../record'
import { recordStorage } from '../storage'

/** The running daily machine. */
export type DailyActor = ActorRefFromLogic<typeof dailyMachine>

/** The app's daily machine, which is started if need be and lasts the whole visit. */
export function openDaily(app: AppActor): DailyActor {
  const running = app.getSnapshot().context.daily
  if (running) return running
  const logic = dailyMachine.provide({ actors: { storage: recordStorage(slotFor(DAILY.id)) } })
  app.send({ type: 'daily.open', logic })
  const daily = app.getSnapshot().context.daily
  if (!daily) throw new Error('The daily ten did not open')
  onOtherTabs(daily.send)
  addEventListener('beforeunload', (event) => {
    const { trouble, record } = daily.getSnapshot().context
    const hasPlayed = Object.keys(record.days).length + record.mended.length > 0
    if (hasPlayed && trouble && trouble !== 'damaged') event.preventDefault()
  })
  return daily
}
