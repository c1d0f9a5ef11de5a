import { fail, ok, type Result } from '../core/result'
import { BACKUP_LIMIT, readBackup, writeBackup, type Backup, type Formats } from './backup-format'
import type { TableActor } from '../../machines/table'
import type { SaveFormat } from '../core/save-format'
import { writeSave } from './save'
import type { SaveSlot } from './save-slot'
import { saveOf } from './table-context'

/** A saved game's running table, with where and how it is stored. */
export interface SavedTable {
  id: string
  actor: TableActor
  slot: SaveSlot
  format: SaveFormat
}

function formatsOf(tables: readonly SavedTable[]): Formats {
  return new Map(tables.map(({ id, format }) => [id, format]))
}

/** The backup file for every table that has been played, or null if none has. */
export function exportGames(tables: readonly SavedTable[]): string | null {
  const saves = tables.map(({ id, actor }) => [id, saveOf(actor.getSnapshot().context)] as const)
  const backup = new Map(saves.filter(([, save]) => save.revision > 0))
  return backup.size ? writeBackup(formatsOf(tables), backup) : null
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
  if (file.size > BACKUP_LIMIT) return fail('The file is over the limit of 5 MB.')
  const buffer = await file.arrayBuffer().catch(() => null)
  if (!buffer) return fail('The file could not be read.')
  const bytes = new Uint8Array(buffer)
  return readBackup(formatsOf(tables), new TextDecoder(encodingOf(bytes)).decode(bytes))
}

/** Writes a backup as the newest move at each of its tables, or at none of them. */
export function importGames(tables: readonly SavedTable[], backup: Backup): Result<null> {
  const targets = tables.flatMap((table) => {
    const save = backup.get(table.id)
    table.actor.send({ type: 'tabs.changed' })
    return save ? [{ ...table, save, now: table.actor.getSnapshot().context }] : []
  })
  const newer = targets.find(({ now }) => now.unreadable?.kind === 'newer')
  if (newer) return fail(`The saved “${newer.id}” game is from a newer version, so it is kept.`)

  const undo: (() => void)[] = []
  try {
    for (const { slot, format, save, now } of targets) {
      if (now.unreadable) undo.unshift(slot.setAside())
      const old = slot.read()
      slot.write(writeSave(format, { ...save, revision: now.revision + 1 }))
      undo.unshift(() => slot.write(old))
    }
  } catch {
    // Backwards, storage passes only through states that it has already held, so each step fits.
    for (const step of undo) step()
    return fail('The browser’s storage is blocked or full.')
  }
  for (const { actor } of targets) actor.send({ type: 'backup.imported' })
  return ok(null)
}
