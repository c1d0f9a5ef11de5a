import type { Ledger } from '../core/ledger'
import type { Result } from '../core/result'
import type { Save, SaveFault } from './save'

/** How long storage may take to answer, in milliseconds, before the player is told that nothing is being saved. */
export const PATIENCE_MS = 3000

/** A stored text that cannot be opened, and why. */
export type UnreadableSave = SaveFault & { text: string }

/** A game's history as one write left it. The write's stamp is null where nothing is stored. */
export interface Version {
  stamp: string | null
  ledger: Ledger
}

/** What the saving machine asks of storage. */
export type StorageCommand =
  | { type: 'read'; isImport: boolean }
  | { type: 'write'; save: Save }
  | { type: 'keep-typing'; text: string }
  | { type: 'set-aside' }

/** Storage's report of a save unlike the one in hand. */
export interface FoundSave {
  type: 'save.found'
  save: Save
  isImport: boolean
}

/** Storage's report of why it could not read or write. */
export type StorageTrouble =
  | { type: 'save.damaged' | 'save.newer'; fault: UnreadableSave }
  | { type: 'storage.full' | 'storage.blocked' }

/** What storage tells the saving machine. `storage.answered` says that it has nothing more to read or write. */
export type StorageReport =
  | FoundSave
  | StorageTrouble
  | { type: 'save.missing' | 'save.written' | 'save.stuck' }
  | { type: 'typing.found'; text: string }
  | { type: 'storage.answered' | 'storage.late' }

/** What storage asks its writer to store: a save that follows a version, or the bet field's text. */
export type WriteOrder =
  | { type: 'save'; before: Version; stamp: string; save: Save }
  | { type: 'typing'; text: string; after: string | null }

/** Why the writer could not store something, with the stamp of the save if it was one. */
export interface WriteFailure {
  stamp?: string
  trouble: StorageTrouble
}

/** What the writer answers. */
export type WriteReport = { type: 'write.done' } | ({ type: 'write.failed' } & WriteFailure)

/** What a read of a table's save found. */
export interface Finding {
  /** The stamp of the latest write, or null if there is no save. */
  stamp: string | null
  /** The stamps of the latest few writes. */
  stamps: readonly string[]
  /** The save itself. It is read only if this tab does not know its stamp. */
  save?: Result<Save, UnreadableSave>
  /** What was left in the bet field. Only the first read looks. */
  typed?: string
  /** Why the database could not be read, or an earlier release's save could not be moved into it. */
  trouble?: StorageTrouble
}
