import type { GameState } from '../core/game-state'
import type { Entry, Ledger } from '../core/ledger'
import { memoize } from '../core/memoize'
import type { SaveFormat } from '../core/save-format'
import type { Writers } from './writers'

/** The format that this build writes. See docs/saves.md before changing it. */
export const SAVE_VERSION = 2

/** All that is kept for one table. `revision` counts its moves. */
export interface Save {
  revision: number
  game: GameState
  ledger: Ledger
}

/** A save as it was read, with the record of the tabs that wrote it. */
export interface StoredSave extends Save {
  writers: Writers
}

/** Why a save cannot be opened. `cause` is in words for the player. */
export interface SaveFault {
  kind: 'damaged' | 'newer'
  cause: string
}

// Every move writes the whole history, so it and each of its entries are turned into text only once.
const entryText = memoize((entry: Entry) => JSON.stringify(entry))
const historyText = memoize((history: readonly Entry[]) => history.map(entryText).join())

/** The one JSON text that holds a table's game, totals and history. */
export function writeSave(format: SaveFormat, save: Save, writers: Writers = []): string {
  const { revision, game, ledger } = save
  const head = JSON.stringify({
    version: SAVE_VERSION,
    revision,
    writers,
    given: format.worth(game.context) - ledger.totals.net,
    game: format.write(game),
    place: game.place,
    totals: ledger.totals,
  })
  return `${head.slice(0, -1)},"history":[${historyText(ledger.history)}]}`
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
