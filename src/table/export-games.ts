import type { TableActor } from '../../machines/table'
import { loadGame } from '../games/load'
import { writeBackup, writeSave } from './save'
import { saveOf } from './table-context'

/**
 * The backup file for those of these running tables that have been played, or null if none has. It
 * needs nothing that is not already loaded, so unsaved moves can be rescued with no connection.
 */
export async function exportGames(
  tables: readonly TableActor[],
  records?: object,
): Promise<string | null> {
  const played = tables
    .map((table) => table.getSnapshot().context)
    .filter((one) => one.revision > 0)
  const saves = await Promise.all(
    played.map(
      async (one) => [one.id, writeSave((await loadGame(one.id)).save, saveOf(one))] as const,
    ),
  )
  return saves.length || records ? writeBackup(saves, records) : null
}
