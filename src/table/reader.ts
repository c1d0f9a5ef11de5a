import { readSave, type SaveRules } from './read-save'
import type { SaveSlot } from './save-slot'
import type { Reader } from './storage-actor'
import { follows } from './writers'

/** Puts the copy in the slot if it is a later move of the very game that the slot holds. */
async function recover(read: Reader, slot: SaveSlot, coming: Promise<unknown>): Promise<void> {
  const copy = await coming
  const text = slot.read()
  if (typeof copy !== 'string' || text === null || text === copy) return
  const [held, kept] = [read(text), read(copy)]
  if (!held.ok || !kept.ok || kept.value.revision <= held.value.revision) return
  const lastWrite = held.value.writers.at(-1)
  if (lastWrite && follows(kept.value.writers, lastWrite)) slot.write(copy)
}

/** Reads one game's saves. Given a way to its copy, it recovers from that first, if it can. */
export async function readerFor(
  rules: SaveRules,
  slot: SaveSlot,
  readCopy?: () => Promise<unknown>,
): Promise<Reader> {
  const read: Reader = (text) => readSave(rules, text)
  if (readCopy) await Promise.allSettled([recover(read, slot, readCopy())])
  return read
}
