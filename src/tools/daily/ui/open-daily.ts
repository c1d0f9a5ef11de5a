import { watch } from 'vue'
import { createActor, type ActorRefFromLogic } from 'xstate'
import { dailyMachine } from '../../../../machines/daily'
import { recordOf } from '../../../table/store/records'
import { address } from '../../../ui/navigation'
import type { Visit } from '../../../ui/visit'
import { DAILY } from '../record'
import { recordStorage } from './record-storage'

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
