import type { Save, SaveFault } from './save'

/** What a table asks of its storage. */
export type StorageCommand =
  | { type: 'read'; isImport: boolean }
  | { type: 'write'; save: Save }
  | { type: 'keep-typing'; text: string }
  | { type: 'set-aside' }

/** A save unlike the one in hand. */
export interface FoundSave {
  type: 'save.found'
  save: Save
  isImport: boolean
}

/** What storage answers. `save.forked` says that a game played on in an earlier release has been set aside. */
export type StorageReport =
  | FoundSave
  | { type: 'save.damaged' | 'save.newer'; fault: SaveFault & { text: string } }
  | { type: 'save.missing' | 'save.written' | 'save.forked' }
  | { type: 'typing.found'; text: string }
  | { type: 'storage.opened' | 'storage.full' | 'storage.blocked' }
