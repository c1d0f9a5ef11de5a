import { fail, ok, type Result } from '../core/result'
import { GAMES } from '../games'
import { loadGame } from '../games/load'
import { BACKUP_LIMIT_MB, readBackup, type Backup } from './backup-format'
import type { Table } from './open-table'
import { readSave, type SaveRules } from './read-save'
import { writeSave, type Save } from './save'
import { setAside, type Contents, type Write } from './store/contents'
import { troubleIn, type Database } from './store/database'
import { earlierText } from './store/earlier-stores'
import type { RecordFormat } from './store/record-format'
import { mergeRecord } from './store/records'
import { replaceSave, textOf } from './store/saves'
import { loadSaveRules } from './store/storage-actor'
import type { Tables } from './tables'

/** A saved game's running table, with how it is read. */
export interface SavedTable extends Table {
  rules: SaveRules
}

/** Starts every game's table, so that each save has been read and can be replaced. */
export function openAllTables(tables: Tables): Promise<SavedTable[]> {
  return Promise.all(
    GAMES.map(async ({ id }) => {
      const game = await loadGame(id)
      const [table, rules] = await Promise.all([tables.open(game), loadSaveRules(game)])
      return { ...table, rules }
    }),
  )
}

/** Unlike `Blob.text`, a `FileReader` honours a byte order mark. Null if the file cannot be read. */
function readFile(file: Blob): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader()
    reader.onloadend = () => resolve(reader.result as string | null)
    reader.readAsText(file)
  })
}

/** Reads and checks a chosen file, and changes nothing. */
export async function openBackup(
  tables: readonly SavedTable[],
  formats: readonly RecordFormat<unknown>[],
  file: Blob,
): Promise<Result<Backup>> {
  if (file.size > BACKUP_LIMIT_MB * 2 ** 20)
    return fail(`The file is over the limit of ${BACKUP_LIMIT_MB} MB.`)
  const text = await readFile(file)
  if (text === null) return fail('The file could not be read.')
  return readBackup(new Map(tables.map(({ game, rules }) => [game.id, rules])), formats, text)
}

/** The writes that make a backup's save the newest move at its table. */
function importSave(contents: Contents, rules: SaveRules, save: Save): Write[] {
  const text = textOf(contents)
  const held = text === undefined ? undefined : readSave(rules, text)
  if (held?.ok === false && held.problem.kind === 'newer')
    throw new DOMException(contents.id, 'VersionError')
  const revision = held?.ok ? held.value.revision + 1 : 1
  return [
    ...setAside(contents, text === undefined || held?.ok ? [] : [text]),
    ...replaceSave(contents, writeSave(rules, { ...save, revision })),
  ]
}

/** The writes that add a backup's record to the stored one. */
function importRecord(contents: Contents, format: RecordFormat<unknown>, record: unknown): Write[] {
  const merged = mergeRecord(contents, format, earlierText(format.id), [record])
  if (!merged.ok) throw new DOMException(contents.id, 'VersionError')
  return merged.value.writes
}

/** Writes a backup as the newest move at each of its tables, and adds its records; or does none of it. */
export async function importGames(
  database: Database,
  tables: readonly SavedTable[],
  { saves, records }: Backup,
): Promise<Result<null>> {
  const plans = new Map<string, (contents: Contents) => Write[]>()
  for (const { game, rules } of tables) {
    const save = saves.get(game.id)
    if (save) plans.set(game.id, (contents) => importSave(contents, rules, save))
  }
  for (const [format, record] of records)
    plans.set(format.id, (contents) => importRecord(contents, format, record))
  try {
    await database.update([...plans.keys()], (contents) => plans.get(contents.id)?.(contents) ?? [])
  } catch (error) {
    return fail(
      troubleIn(error) === 'newer'
        ? 'What is saved here is from a newer version, so it is kept.'
        : 'The browser’s storage is blocked or full.',
    )
  }
  for (const { game, saving } of tables)
    if (saves.has(game.id)) saving.send({ type: 'backup.imported' })
  for (const id of saves.keys()) database.announce(id)
  for (const { id } of records.keys()) database.announce(id, true)
  return ok(null)
}
