import { fromCallback, type CallbackActorLogic } from 'xstate'
import { fail, ok, type Result } from '../core/result'
import type { SaveSlot } from '../table/save-slot'
import { checkRecord, EMPTY_RECORD, mergeRecords, type DailyRecord } from './record'

/** What is wrong with storing the record. After `damaged` it is saved again, afresh. */
export type Trouble = 'blocked' | 'newer' | 'damaged'

/** What the daily ten's storage says, after every read and write. */
export type RecordReport =
  | { type: 'record.found'; record: DailyRecord }
  | { type: 'record.trouble'; trouble: Trouble | null }

function parse(text: string): ReturnType<typeof checkRecord> {
  try {
    return checkRecord(JSON.parse(text))
  } catch {
    return fail('damaged')
  }
}

/** Adds a record to what is stored, and gives the two together. A damaged one is set aside first. */
export function keepRecord(
  slot: SaveSlot,
  record: DailyRecord,
): Result<{ all: DailyRecord; wasDamaged: boolean }, Trouble> {
  try {
    const text = slot.read()
    const stored = text === null ? ok(EMPTY_RECORD) : parse(text)
    if (!stored.ok && stored.problem === 'newer') return stored
    if (!stored.ok) slot.setAside()
    const before = stored.ok ? stored.value : EMPTY_RECORD
    const all = mergeRecords(before, record)
    if (JSON.stringify(all) !== JSON.stringify(before)) slot.write(JSON.stringify(all))
    return ok({ all, wasDamaged: !stored.ok })
  } catch {
    return fail('blocked')
  }
}

/** The daily machine's `storage`. It reads before every write, so no tab takes another's decision back. */
export function recordStorage(
  slot: SaveSlot,
): CallbackActorLogic<{ type: 'keep'; record: DailyRecord }> {
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: RecordReport) => void = sendBack
    let lasting: Trouble | null = null
    function keep(record: DailyRecord): void {
      const kept = keepRecord(slot, record)
      if (kept.ok && kept.value.wasDamaged) lasting = 'damaged'
      if (kept.ok) report({ type: 'record.found', record: kept.value.all })
      report({ type: 'record.trouble', trouble: kept.ok ? lasting : kept.problem })
    }
    receive(({ record }) => keep(record))
    keep(EMPTY_RECORD)
  })
}
