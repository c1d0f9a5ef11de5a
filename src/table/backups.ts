import { fail, ok, type Result } from '../core/result'
import { GAMES } from '../games'
import { loadGame } from '../games/load'
import { BACKUP_LIMIT_MB, readBackup, type Backup } from './backup-format'
import type { Table } from './open-table'
import { readSave, type SaveRules } from './read-save'
import { writeSave } from './save'
import { setAside, troubleIn, type Database } from './store/database'
import type { RecordFormat } from './store/record-format'
import { catchUpRecord } from './store/records'
import { replaceSave, wholeSave } from './store/saves'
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
function textOf(file: Blob): Promise<string | null> {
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
  const text = await textOf(file)
  if (text === null) return fail('The file could not be read.')
  return readBackup(new Map(tables.map(({ game, rules }) => [game.id, rules])), formats, text)
}

/** Writes a backup as the newest move at each of its tables, and adds its records; or does none of it. */
export async function importGames(
  database: Database,
  tables: readonly SavedTable[],
  { saves, records }: Backup,
): Promise<Result<null>> {
  try {
    await database.update(async (transaction) => {
      for (const {
        game: { id },
        rules,
      } of tables) {
        const save = saves.get(id)
        if (!save) continue
        const { text } = await wholeSave(transaction, id)
        const held = text === undefined ? undefined : readSave(rules, text)
        if (held?.ok === false && held.problem.kind === 'newer')
          throw new DOMException(id, 'VersionError')
        if (text !== undefined && !held?.ok) await setAside(transaction, id, text)
        const revision = held?.ok ? held.value.revision + 1 : 1
        await replaceSave(transaction, id, writeSave(rules, { ...save, revision }))
      }
      for (const [format, record] of records) {
        const [read, write] = await catchUpRecord(transaction, format, { added: [record] })
        if (!read.ok) throw new DOMException(format.id, 'VersionError')
        await write?.()
      }
    })
  } catch (error) {
    return fail(
      troubleIn(error) === 'newer'
        ? 'What is saved here is from a newer version, so it is kept.'
        : 'The browser’s storage is blocked or full.',
    )
  }
  for (const { game, machine } of tables)
    if (saves.has(game.id)) machine.send({ type: 'backup.imported' })
  for (const id of saves.keys()) database.announce(id)
  for (const { id } of records.keys()) database.announce(id, true)
  return ok(null)
}
