import type { Table } from './open-table'
import { writeBackup, writeSave } from './save'

/**
 * The backup file for those of these running tables that have been played, or null if none has. It
 * needs nothing that is not already loaded, so unsaved moves can be rescued with no connection.
 */
export function exportGames(tables: Iterable<Table>, records?: object): string | null {
  const saves = [...tables].flatMap(({ game, saving }) => {
    const { save } = saving.getSnapshot().context
    return save ? [[game.id, writeSave(game.save, save)] as const] : []
  })
  return saves.length || records ? writeBackup(saves, records) : null
}
