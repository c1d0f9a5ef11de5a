import * as v from 'valibot'
import { fail, ok, type Result } from '../../core/result'

/** Why a record cannot be stored or read. */
export type RecordFault = 'blocked' | 'newer' | 'damaged'

/** Something small that is stored beside the tables' saves. A change is the part to add, in the same shape. */
export interface RecordFormat<Value, Change extends Value = Value> {
  /** The record's key in the database, and in a backup. */
  id: string
  /** In words, as in "the daily ten". */
  name: string
  empty: Value & { version: number }
  schema: v.GenericSchema<unknown, Value>
  /** What is stored, with a change or a backup's record added. It must lose no work of either. */
  merge(stored: Value, added: Change | Value): Value
  /** What an import does, as a sentence. */
  onImport: string
  /** Why a backup's record is refused, though the schema would read it. */
  faultInBackup?(data: unknown): string | undefined
  /** A backup's record less any part that is too large to keep, and a sentence that says what was left out. */
  withinLimit?(record: Value): { record: Value; leftOut?: string }
  /** The record that an earlier release's text stands for, if that was not its JSON. */
  fromEarlier?(text: string): Value
  /** The part of an earlier release's record that is new. Without it, what was deleted here would come back. */
  addedSince?(before: Value, now: Value): Value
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

/** Reads stored text. With none, the record is empty. */
export function parseRecord<Value>(
  format: RecordFormat<Value>,
  text?: string,
): Result<Value, RecordFault> {
  try {
    return text === undefined ? ok(format.empty) : checkRecord(format, JSON.parse(text))
  } catch {
    return fail('damaged')
  }
}
