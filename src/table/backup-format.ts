import * as v from 'valibot'
import { quote } from '../core/attempt'
import { fail, ok, type Result } from '../core/result'
import type { SaveFormat } from '../core/save-format'
import { checkSave, isNewer, SAVE_VERSION, writeSave, type Save } from './save'

/** The largest file that import reads, in bytes. */
export const BACKUP_LIMIT = 5 * 1024 * 1024

/** A table's format, under its id. */
export type Formats = ReadonlyMap<string, SaveFormat>

/** A table's save, under its id. */
export type Backup = ReadonlyMap<string, Save>

const envelope = v.object({
  app: v.literal('statehouse'),
  version: v.number(),
  // Not `record`, which silently drops keys such as `__proto__`.
  tables: v.custom<object>((input) => typeof input === 'object' && input !== null),
})

/** The text of a backup file: each table's save exactly as it is stored, one to a line. */
export function writeBackup(formats: Formats, backup: Backup): string {
  const tables = [...formats].flatMap(([id, format]) => {
    const save = backup.get(id)
    return save ? [`${JSON.stringify(id)}:${writeSave(format, save)}`] : []
  })
  return `{"app":"statehouse","version":${SAVE_VERSION},"tables":{\n${tables.join(',\n')}\n}}\n`
}

/** Checks a whole backup file. One bad table refuses all of it. */
export function readBackup(formats: Formats, text: string): Result<Backup> {
  if (text.trim() === '') return fail('The file is empty.')
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    return fail(`The file is not valid JSON (${error instanceof Error ? error.message : ''}).`)
  }
  if (!v.is(envelope, data)) {
    return fail(
      'The file is not a Statehouse backup: it lacks “app”, “version” or “tables” as exported.',
    )
  }
  if (isNewer(data)) return fail('The file is from a newer version of Statehouse.')
  if (data.version !== SAVE_VERSION)
    return fail(`The file has an unknown version, ${data.version}.`)

  const backup = new Map<string, Save>()
  for (const [id, saved] of Object.entries(data.tables)) {
    const format = formats.get(id)
    if (!format) return fail(`The file has a table that this version lacks, ${quote(id)}.`)
    const save = checkSave(format, saved)
    if (!save.ok) return fail(`The file’s “${id}” game cannot be opened: ${save.problem.cause}.`)
    backup.set(id, save.value)
  }
  return backup.size ? ok(backup) : fail('The file holds no saved game.')
}
