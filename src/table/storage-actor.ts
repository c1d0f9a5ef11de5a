import { fromCallback, type CallbackActorLogic } from 'xstate'
import type { Result } from '../core/result'
import type { SaveFormat } from '../core/save-format'
import { writeSave, type Save, type SaveFault, type StoredSave } from './save'
import type { SaveSlot } from './save-slot'
import { hasLost, withWrite, type Write, type Writers } from './writers'

/** What a table asks of its storage. */
export type StorageCommand =
  | { type: 'read'; isImport: boolean }
  | { type: 'write'; save: Save }
  | { type: 'keep-typing'; text: string }
  | { type: 'set-aside' }

/** A save unlike the one in hand. It is a rival if it lacks a move that this tab had written. */
export interface FoundSave {
  type: 'save.found'
  save: Save
  isImport: boolean
  isRival: boolean
}

/** What storage answers. It says nothing of a save that is as this tab last saw it. */
export type StorageReport =
  | FoundSave
  | { type: 'save.damaged' | 'save.newer'; fault: SaveFault & { text: string } }
  | { type: 'save.missing' | 'save.written' }
  | { type: 'typing.found'; text: string }
  | { type: 'storage.opened' | 'storage.full' | 'storage.blocked' }

/** Turns stored text into a save. */
export type Reader = (text: string) => Result<StoredSave, SaveFault>

/** One game's storage. The copy reaches the disk sooner than the slot, and so outlasts a crash. */
export interface Storage {
  slot: SaveSlot
  format: SaveFormat
  newWriter(): string
  /** With `recovers`, it first takes up the copy if that is ahead of the slot. */
  loadReader(recovers: boolean): Promise<Reader>
  writeCopy(text: string): Promise<void>
  /** Sends `tabs.changed` whenever it may have changed, until what this returns is called. */
  watch(send: (event: { type: 'tabs.changed' }) => void): () => void
}

/** Writes one copy at a time, and then only the latest, so that saves never pile up behind a slow disk. */
function copierFor({ writeCopy }: Storage): (text: string) => void {
  let latest = ''
  let queue = Promise.resolve()
  let isWaiting = false
  return (text) => {
    latest = text
    if (isWaiting) return
    isWaiting = true
    queue = queue
      .then(() => {
        isWaiting = false
        return writeCopy(latest)
      })
      // The copy is a second chance, and play does not depend on it.
      .catch(() => {})
  }
}

/**
 * The table machine's `storage`. It reads before every write, and never writes over a save that it
 * has not seen. Each write is a whole game, so two tabs need no lock: the last write stands.
 */
export function storageActor(storage: Storage): CallbackActorLogic<StorageCommand> {
  const { slot, format } = storage
  return fromCallback(({ receive, sendBack }) => {
    const report: (event: StorageReport) => void = sendBack
    let reader: Reader | undefined
    /** The stored text as this tab last read or wrote it, and its record of writers. */
    let known: string | null = null
    let writers: Writers = []
    let ownWrite: Write | undefined

    const loadReader = async (recovers = false): Promise<Reader> =>
      (reader = await storage.loadReader(recovers))
    const copy = copierFor(storage)

    function attempt<Value>(failure: 'full' | 'blocked', action: () => Value): Value | undefined {
      try {
        return action()
      } catch {
        report({ type: `storage.${failure}` })
      }
    }

    function take(text: string, read: Reader, isImport: boolean): void {
      known = text
      const save = read(text)
      if (!save.ok)
        return report({ type: `save.${save.problem.kind}`, fault: { ...save.problem, text } })
      writers = save.value.writers
      const isRival = ownWrite !== undefined && hasLost(writers, ownWrite)
      // A writer's writes must each follow its last, so after a loss this tab takes a new name.
      if (isRival) ownWrite = undefined
      if (isImport) copy(text)
      report({ type: 'save.found', save: save.value, isImport, isRival })
    }

    /** Reports any change to what is stored, and says whether the way is clear for a write. */
    function read(isImport = false): boolean {
      const text = attempt('blocked', () => slot.read())
      if (text === known) return true
      if (text === undefined) return false
      if (text === null) {
        known = null
        report({ type: 'save.missing' })
      } else if (reader) take(text, reader, isImport)
      else
        loadReader().then(
          () => read(isImport),
          () => report({ type: 'storage.blocked' }),
        )
      return text === null
    }

    function write(save: Save): void {
      const mine: Write = [ownWrite?.[0] ?? storage.newWriter(), save.revision]
      const record = withWrite(writers, mine)
      const text = writeSave(format, save, record)
      slot.write(text)
      ;[known, writers, ownWrite] = [text, record, mine]
      copy(text)
      report({ type: 'save.written' })
    }

    function keepTyping(text: string): void {
      const before = known
      if (read()) attempt('full', () => slot.writeTyped(text))
      // Typing is never dropped: it goes into the game that was found.
      else if (known !== before) report({ type: 'typing.found', text })
    }

    async function open(): Promise<void> {
      if (typeof attempt('blocked', () => slot.read()) === 'string') {
        await Promise.allSettled([loadReader(true)])
        read()
      }
      report({ type: 'storage.opened' })
      const text = attempt('blocked', () => slot.readTyped())
      if (typeof text === 'string') report({ type: 'typing.found', text })
    }

    receive((command) => {
      switch (command.type) {
        case 'read':
          return read(command.isImport)
        case 'write':
          return read() && attempt('full', () => write(command.save))
        case 'keep-typing':
          return keepTyping(command.text)
        case 'set-aside':
          if (read()) attempt('full', () => slot.setAside())
          return read()
      }
    })
    void open()
  })
}
