import { fail, ok, type Result } from '../core/result'
import { GAMES } from '../games'
import { loadGame } from '../games/load'
import { BACKUP_LIMIT_MB, readBackup, type Backup } from './backup-format'
import { loadSaveRules, newWriter, slotFor } from './browser-storage'
import type { Table } from './open-table'
import { readSave, type SaveRules } from './read-save'
import { updateRecord, type RecordFormat } from './record-store'
import { writeSave } from './save'
import type { SaveSlot } from './save-slot'
import type { Tables } from './tables'
import { withWrite } from './writers'

/** A saved game's running table, with where and how it is stored. */
export interface SavedTable extends Table {
  slot: SaveSlot
  rules: SaveRules
}

/** Starts every game's table, so that each save has been read and can be replaced. */
export function openAllTables(tables: Tables): Promise<SavedTable[]> {
  return Promise.all(
    GAMES.map(async ({ id }) => {
      const game = await loadGame(id)
      const [table, rules] = await Promise.all([tables.open(game), loadSaveRules(game)])
      return { ...table, rules, slot: slotFor(id) }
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
export function importGames(
  tables: readonly SavedTable[],
  backup: Backup,
  slotOf = slotFor,
): Result<null> {
  const targets = tables.flatMap((table) => {
    const save = backup.saves.get(table.game.id)
    table.machine.send({ type: 'tabs.changed' })
    return save ? [{ ...table, save, now: table.machine.getSnapshot().context }] : []
  })
  const newer = targets.find(({ now }) => now.unreadable?.kind === 'newer')
  if (newer)
    return fail(`The saved “${newer.game.id}” game is from a newer version, so it is kept.`)

  const undo: (() => void)[] = []
  let isNewer = false
  try {
    for (const { slot, rules, save, now } of targets) {
      if (now.unreadable) undo.unshift(slot.setAside())
      const old = slot.read()
      // It carries on the old game's record, so that no tab takes it for a rival move.
      const [replaced, revision] = [readSave(rules, old ?? ''), (now.save?.revision ?? 0) + 1]
      const writers = withWrite(replaced.ok ? replaced.value.writers : [], [newWriter(), revision])
      slot.write(writeSave(rules, { ...save, revision }, writers))
      undo.unshift(() => slot.write(old))
    }
    for (const [format, record] of backup.records) {
      const slot = slotOf(format.id)
      const held = updateRecord(format, slot)
      if (!held.ok && held.problem === 'newer') isNewer = true
      const old = slot.read()
      if (!updateRecord(format, slot, (stored) => format.merge(stored, record)).ok)
        throw new Error('Not written')
      undo.unshift(() => slot.write(old))
    }
  } catch {
    // Backwards, storage passes only through states that it has already held, so each step fits.
    for (const step of undo) step()
    return fail(
      isNewer
        ? 'What is saved here is from a newer version, so it is kept.'
        : 'The browser’s storage is blocked or full.',
    )
  }
  for (const { machine } of targets) machine.send({ type: 'backup.imported' })
  return ok(null)
}
