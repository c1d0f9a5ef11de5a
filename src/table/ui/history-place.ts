import { reactive } from 'vue'
import type { Table } from '../open-table'

/** Where the reader is in a table's History. */
export interface Place {
  /** The page that holds this round is on show. */
  round: number
  misplayedOnly: boolean
  /** The reader left by this round's Replay, so the focus comes back to it. */
  isReplayed: boolean
  /** How many rounds had been played. One more, and the list returns to its newest. */
  rounds: number
}

const places = new WeakMap<Table, Place>()

/**
 * Where the player is in a table's history. It is reactive, and lasts as long as the table does:
 * through a Replay, a change of page and Exit.
 */
export function placeIn(table: Table): Place {
  const place =
    places.get(table) ??
    reactive({ round: Infinity, misplayedOnly: false, isReplayed: false, rounds: 0 })
  places.set(table, place)
  return place
}
