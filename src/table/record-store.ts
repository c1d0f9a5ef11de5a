import * as v from 'valibot'
import { fail, ok, type Result } from '../core/result'
import type { SaveSlot } from './save-slot'

/** Why a record cannot be stored or read. */
export type RecordFault = 'blocked' | 'newer' | 'damaged'

/** Something small that is stored beside the tables' saves, and goes into a backup under its `id`. */
export interface RecordFormat<Value> {
  id: string
  /** In words, as in "the daily ten". */
  name: string
  empty: Value & { version: number }
  schema: v.GenericSchema<unknown, Value>
  /** What is stored, with a backup's added to it. */
  merge(stored: Value, added: Value): Value
  /** What an import does, as a sentence. */
  onImport: string
}

/** Checks parsed JSON. */
export function checkRecord<Value>(
  { schema, empty }: RecordFormat<Value>,
  data: unknown,
): Result<Value, RecordFault> {
  const parsed = v.safeParse(schema, data, { abortEarly: true })
  if (parsed.success) return ok(parsed.output)
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(empty.version)) }), data)
  return fail(isNewer ? 'newer' : 'damaged')
}

function parse<Value>(
  format: RecordFormat<Value>,
  text: string | null,
): Result<Value, RecordFault> {
  try {
    return text === null ? ok(format.empty) : checkRecord(format, JSON.parse(text))
  } catch {
    return fail('damaged')
  }
}

/**
 * Changes a record as it is stored now, and gives the result. With no change, it only reads. A damaged
 * record is set aside first, and one from a newer version is left alone.
 */
export function updateRecord<Value>(
  format: RecordFormat<Value>,
  slot: SaveSlot,
  change: (stored: Value) => Value = (stored) => stored,
): Result<{ record: Value; wasDamaged: boolean }, RecordFault> {
  try {
    const stored = parse(format, slot.read())
    if (!stored.ok && stored.problem === 'newer') return stored
    if (!stored.ok) slot.setAside()
    const before = stored.ok ? stored.value : format.empty
    const record = change(before)
    if (JSON.stringify(record) !== JSON.stringify(before)) slot.write(JSON.stringify(record))
    return ok({ record, wasDamaged: !stored.ok })
  } catch {
    return fail('blocked')
  }
}
