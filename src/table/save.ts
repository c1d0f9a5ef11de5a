import type { GameState } from '../core/game-state'
import type { Ledger } from '../core/ledger'
import { ownFieldsIn } from '../core/own-fields'
import type { SaveFormat } from '../core/save-format'

/** The format that this build writes. See docs/formats.md before changing it. */
export const SAVE_VERSION = 2

/** All that is kept for one table. `revision` counts its moves. */
export interface Save {
  revision: number
  game: GameState
  ledger: Ledger
  /**
   * A text that a tool keeps with the game, such as how a strategy is doing. It is stored in the same write as
   * the moves, so it stands or falls with them. It is no part of the save's text, or of a backup.
   */
  attachment?: string | null
}

/** Why a save cannot be opened. `cause` is in words for the player. */
export interface SaveFault {
  kind: 'damaged' | 'newer'
  cause: string
}

/** All of a save's data but its history. */
export function dataOf(format: SaveFormat, { revision, game, ledger }: Save): object {
  const fields = ownFieldsIn(game.context as object, format.fields)
  const isStandard = !format.isChanged && Object.keys(fields).length === 0
  return {
    version: SAVE_VERSION,
    revision,
    writers: [],
    given: format.worth(game.context) - ledger.totals.net,
    game: { ...format.write(game), fields: isStandard ? undefined : fields },
    place: game.place,
    totals: ledger.totals,
  }
}

/** The one JSON text that holds a table's game, totals and history. */
export function writeSave(format: SaveFormat, save: Save): string {
  return JSON.stringify({ ...dataOf(format, save), history: save.ledger.history })
}

/** The text of a backup file, from each table's id and the text of its save, and any other records by their ids. */
export function writeBackup(
  saves: readonly (readonly [id: string, text: string])[],
  records: object = {},
): string {
  const head = JSON.stringify({ app: 'statehouse', version: SAVE_VERSION, ...records })
  const tables = saves.map(([id, text]) => `"${id}":${text}`)
  return `${head.slice(0, -1)},"tables":{\n${tables.join(',\n')}\n}}\n`
}
