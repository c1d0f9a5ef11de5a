import { fromCallback, type CallbackActorLogic } from 'xstate'
import { updateRecord, type RecordFault } from '../../table/record-store'
import type { SaveSlot } from '../../table/save-slot'
import { DAILY, EMPTY_RECORD, mergeRecords, type DailyRecord } from './record'

/** What the daily ten's storage says, after every read and write. After `damaged` the record is saved afresh. */
export type RecordReport =
  | { type: 'record.found'; record: DailyRecord }
  | { type: 'record.trouble'; trouble: RecordFault | null }

/** The daily machine's `storage`. It reads before every write, so no tab takes another's decision back. */
export function recordStorage(
  slot: SaveSlot,
): CallbackActorLogic<{ type: 'keep'; record: DailyRecord }> {
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: RecordReport) => void = sendBack
    let lasting: RecordFault | null = null
    function keep(record: DailyRecord): void {
      const kept = updateRecord(DAILY, slot, (stored) => mergeRecords(stored, record))
      if (kept.ok && kept.value.wasDamaged) lasting = 'damaged'
      if (kept.ok) report({ type: 'record.found', record: kept.value.record })
      report({ type: 'record.trouble', trouble: kept.ok ? lasting : kept.problem })
    }
    receive(({ record }) => keep(record))
    keep(EMPTY_RECORD)
  })
}
