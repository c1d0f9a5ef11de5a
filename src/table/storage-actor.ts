import { fromCallback, type CallbackActorLogic } from 'xstate'
import type { SaveFormat } from '../core/save-format'
import { readSave, writeSave, type Save, type SaveFault } from './save'
import type { SaveSlot } from './save-slot'
import type { ReadReason } from './table-context'

/** What a table asks of its storage. */
export type StorageCommand =
  | { type: 'read'; reason: ReadReason }
  | { type: 'write'; save: Save }
  | { type: 'keep-typing'; text: string }
  | { type: 'set-aside' }

/** What storage answers. It says nothing of a save that is as this tab last saw it. */
export type StorageReport =
  | { type: 'save.found'; save: Save; reason: ReadReason }
  | { type: 'save.damaged' | 'save.newer'; fault: SaveFault & { text: string } }
  | { type: 'save.missing' | 'save.written' }
  | { type: 'typing.found'; text: string }
  | { type: 'storage.opened' | 'storage.full' | 'storage.blocked' }

/**
 * The table machine's `storage`. It reads before every write, and never writes over a save that it
 * has not seen. Each write is a whole game, so two tabs need no lock: the last write stands.
 */
export function storageActor(
  slot: SaveSlot,
  format: SaveFormat,
): CallbackActorLogic<StorageCommand> {
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: StorageReport) => void = sendBack
    let known: string | null = null

    function attempt(failure: 'storage.full' | 'storage.blocked', action: () => void): void {
      try {
        action()
      } catch {
        report({ type: failure })
      }
    }

    /** Reports any change to what is stored, and says whether the way is clear for a write. */
    function read(reason: ReadReason): boolean {
      let text: string | null
      try {
        text = slot.read()
      } catch {
        report({ type: 'storage.blocked' })
        return false
      }
      if (text === known) return true
      known = text
      if (text === null) {
        report({ type: 'save.missing' })
        return true
      }
      const save = readSave(format, text)
      if (save.ok) report({ type: 'save.found', save: save.value, reason })
      else report({ type: `save.${save.problem.kind}`, fault: { ...save.problem, text } })
      return false
    }

    function write(save: Save): void {
      const text = writeSave(format, save)
      slot.write(text)
      known = text
      report({ type: 'save.written' })
    }

    receive((command) => {
      switch (command.type) {
        case 'read':
          return read(command.reason)
        case 'write':
          return read('writing') && attempt('storage.full', () => write(command.save))
        case 'keep-typing':
          if (read('following')) return attempt('storage.full', () => slot.writeTyped(command.text))
          // Typing is never dropped: it goes into the game that was found.
          return report({ type: 'typing.found', text: command.text })
        case 'set-aside':
          if (read('following')) attempt('storage.full', () => slot.setAside())
          return read('following')
      }
    })

    read('opening')
    report({ type: 'storage.opened' })
    attempt('storage.blocked', () => {
      const text = slot.readTyped()
      if (text !== null) report({ type: 'typing.found', text })
    })
  })
}
