import { createStore, get, set } from 'idb-keyval'
import type { Game } from '../games/game'
import type { SaveRules } from './read-save'
import { SaveSlot } from './save-slot'
import type { Storage } from './storage-actor'

/** Safari has been known never to answer, and the table waits for this. */
const COPY_TIMEOUT_MS = 2000

const copies = createStore('statehouse', 'saves')
let hasAskedToPersist = false

/** A name that no other tab will pick. This works over plain http too. */
export function newWriter(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('')
}

/** Loads a game's schema, which a first visit does not need. */
export async function loadSaveRules(game: Game): Promise<SaveRules> {
  return { chart: game.chart, ...game.save, ...(await game.loadSaveSchema()).schema }
}

/** Asks the browser not to evict the saves. Firefox shows a prompt, so there it waits for a return. */
function askToPersist(isReturning: boolean): void {
  if (hasAskedToPersist || (!isReturning && navigator.userAgent.includes('Firefox'))) return
  hasAskedToPersist = true
  // Plain http has no `navigator.storage`.
  if ('storage' in navigator) navigator.storage.persist().catch(() => false)
}

/** Sends `tabs.changed` whenever storage may have changed, until what it returns is called. */
export function onOtherTabs(send: (event: { type: 'tabs.changed' }) => void): () => void {
  const listening = new AbortController()
  // A page that the browser froze or cached hears no storage event, so it also looks on waking.
  for (const type of ['storage', 'pageshow', 'visibilitychange'])
    addEventListener(type, () => send({ type: 'tabs.changed' }), { signal: listening.signal })
  return () => listening.abort()
}

/** A place in localStorage, for a save or a record. */
export function slotFor(id: string): SaveSlot {
  return new SaveSlot(id, () => localStorage)
}

/** A game's places in this browser: its save in localStorage, and a copy in IndexedDB. */
export function storageFor(game: Game): Storage {
  let isReturning = false
  const slot = slotFor(game.id)
  async function readCopy(): Promise<unknown> {
    isReturning = true
    const late = new Promise((resolve) => setTimeout(resolve, COPY_TIMEOUT_MS))
    return Promise.race([get(game.id, copies), late])
  }
  return {
    slot,
    format: game.save,
    newWriter,
    watch: onOtherTabs,
    async loadReader(recovers) {
      const [{ readerFor }, rules] = await Promise.all([import('./reader'), loadSaveRules(game)])
      return readerFor(rules, slot, recovers ? readCopy : undefined)
    },
    async writeCopy(text) {
      askToPersist(isReturning)
      await set(game.id, text, copies)
    },
  }
}

/** False too if storage is blocked, which the table reports. */
export function hasSave(game: Game): boolean {
  try {
    return slotFor(game.id).read() !== null
  } catch {
    return false
  }
}
