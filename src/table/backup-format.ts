import * as v from 'valibot'
import { quote } from '../core/attempt'
import { fail, ok, type Result } from '../core/result'
import { whole } from '../core/save-schema'
import { checkSave, isNewer, parse, type SaveRules } from './read-save'
import { checkRecord, type RecordFormat } from './store/record-format'
import { SAVE_VERSION, type Save } from './save'

/** The largest file that import reads. Indenting and UTF-16 can make a backup twenty times its size. */
export const BACKUP_LIMIT_MB = 100

/** Each table's save, under its game's id, and the other records that it holds. */
export interface Backup {
  saves: ReadonlyMap<string, Save>
  records: ReadonlyMap<RecordFormat<unknown>, unknown>
  /** A sentence for each part of the file that is too large to keep. */
  leftOut: string[]
}

const ours = v.looseObject({ app: v.literal('statehouse') })
const envelope = v.looseObject({
  version: whole(1, SAVE_VERSION),
  // Not `record`, which silently drops keys such as `__proto__`.
  tables: v.custom<object>((input) => typeof input === 'object' && input !== null),
})

/** One record of a backup, or the end of a sentence that says why it is refused. */
function recordIn(format: RecordFormat<unknown>, data: unknown): Result<unknown> {
  const fault = format.faultInBackup?.(data)
  if (fault) return fail(fault)
  const record = checkRecord(format, data)
  if (record.ok) return record
  if (record.problem === 'newer') return fail('is from a newer version')
  const named = parse(v.object({ [format.id]: format.schema }), { [format.id]: data })
  return fail(named.ok ? 'is damaged' : `is damaged: ${named.problem.replace(/\.$/, '')}`)
}

/** Checks a whole backup file, by each game's rules under its id. One bad table refuses all of it. */
export function readBackup(
  games: ReadonlyMap<string, SaveRules>,
  formats: readonly RecordFormat<unknown>[],
  text: string,
): Result<Backup> {
  if (text.trim() === '') return fail('The file is empty.')
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch {
    return fail(
      'The file is not valid JSON. It may have been cut short, or be another kind of file.',
    )
  }
  if (!v.is(ours, data)) return fail('The file is not a Statehouse backup.')
  if (isNewer(data)) return fail('The file is from a newer version of Statehouse.')
  if (!v.is(envelope, data))
    return fail('The backup’s “version” or “tables” is missing, or is not as it was exported.')

  const saves = new Map<string, Save>()
  for (const [id, saved] of Object.entries(data.tables)) {
    const rules = games.get(id)
    if (!rules) return fail(`The file has a table that this version lacks, ${quote(id)}.`)
    const save = checkSave(rules, saved)
    if (!save.ok) return fail(`The file’s “${id}” game cannot be opened: ${save.problem.cause}.`)
    saves.set(id, save.value)
  }
  const records = new Map<RecordFormat<unknown>, unknown>()
  const leftOut: string[] = []
  for (const format of formats.filter(({ id }) => id in data)) {
    const record = recordIn(format, data[format.id])
    if (!record.ok) return fail(`The file’s record of ${format.name} ${record.problem}.`)
    const kept = format.withinLimit?.(record.value) ?? { record: record.value }
    if (kept.leftOut) leftOut.push(kept.leftOut)
    if (JSON.stringify(kept.record) !== JSON.stringify(format.empty))
      records.set(format, kept.record)
  }
  if (saves.size + records.size > 0) return ok({ saves, records, leftOut })
  return fail(leftOut.join(' ') || 'The file holds no saved game.')
}
