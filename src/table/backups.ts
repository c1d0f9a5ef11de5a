import type { TableActor } from '../../machines/table'
import { fail, ok, type Result } from '../core/result'
import { GAMES } from '../games'
import { loadGame } from '../games/load'
import { BACKUP_LIMIT_MB, readBackup, type Backup } from './backup-format'
import { loadSaveRules, newWriter, slotFor } from './browser-storage'
import { openSavedTable, type AppActor } from './open-table'
import { readSave, type SaveRules } from './read-save'
import { updateRecord } from './record-store'
import { writeSave } from './save'
import type { SaveSlot } from './save-slot'
import { withWrite } from './writers'

/** A saved game's running table, with where and how it is stored. */
export interface SavedTable {
  id: string
  actor: TableActor
  slot: SaveSlot
  rules: SaveRules
}

/** Starts every game's table, so that each save has been read and can be replaced. */
export function openAllTables(app: AppActor): Promise<SavedTable[]> {
  return Promise.all(
    GAMES.map(async ({ id }) => {
      const game = await loadGame(id)
      const [actor, rules] = await Promise.all([openSavedTable(app, game), loadSaveRules(game)])
      return { id, actor, rules, slot: slotFor(id) }
    }),
  )
}

/** JSON starts with an ASCII character, so a zero byte gives UTF-16 away even without a BOM. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be'
  return 'utf-8'
}

/** Reads and checks a chosen file, and changes nothing. */
export async function openBackup(
  tables: readonly SavedTable[],
  file: Blob,
): Promise<Result<Backup>> {
  if (file.size > BACKUP_LIMIT_MB * 2 ** 20)
    return fail(`The file is over the limit of ${BACKUP_LIMIT_MB} MB.`)
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return fail('The file could not be read.')
  const bytes = new Uint8Array(buffer)
  const games = new Map(tables.map(({ id, rules }) => [id, rules]))
  return readBackup(games, new TextDecoder(encodingOf(bytes)).decode(bytes))
}

/** Writes a backup as the newest move at each of its tables, and adds its records; or does none of it. */
export function importGames(
  tables: readonly SavedTable[],
  backup: Backup,
  slotOf = slotFor,
): Result<null> {
  const targets = tables.flatMap((table) => {
    const save = backup.saves.get(table.id)
    table.actor.send({ type: 'tabs.changed' })
    return save ? [{ ...table, save, now: table.actor.getSnapshot().context }] : []
  })
  const newer = targets.find(({ now }) => now.unreadable?.kind === 'newer')
  if (newer) return fail(`The saved “${newer.id}” game is from a newer version, so it is kept.`)

  const undo: (() => void)[] = []
  let isNewer = false
  try {
    for (const { slot, rules, save, now } of targets) {
      if (now.unreadable) undo.unshift(slot.setAside())
      const old = slot.read()
      // It carries on the old game's record, so that no tab takes it for a rival move.
      const [replaced, revision] = [readSave(rules, old ?? ''), now.revision + 1]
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
  for (const { actor } of targets) actor.send({ type: 'backup.imported' })
  return ok(null)
}
