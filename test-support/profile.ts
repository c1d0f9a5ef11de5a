import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { openDB, unwrap } from 'idb'
import { vi } from 'vitest'
import { openDatabase } from '../src/table/store/database'

const { add, put } = IDBObjectStore.prototype
const { transaction: begin } = IDBDatabase.prototype

/**
 * Puts a new browser profile in place, whose `localStorage` holds these entries. Its tabs hear nothing of
 * each other until they are told. `written` has every value that IndexedDB was given.
 */
export function newProfile(entries = {}) {
  const pending = new Set()
  function track(promise) {
    const done = () => pending.delete(promise)
    pending.add(promise)
    promise.then(done, done)
    return promise
  }
  const session = new Map()
  const listeners = []
  const profile = {
    local: new Map(Object.entries(entries)),
    written: [],
    /** Whether there is room for a value. */
    takes: () => true,
    /** One tab's connection. */
    connect() {
      const database = openDatabase('statehouse-player')
      for (const name of ['post', 'write', 'outline', 'contents', 'update']) {
        const call = database[name]
        database[name] = (...given) => track(call(...given))
      }
      return database
    },
    /** Waits until no tab is reading or writing. */
    async settle() {
      do {
        await Promise.allSettled(pending)
        await vi.dynamicImportSettled()
      } while (pending.size)
    },
    /** All the values in one of the database's stores. */
    async all(store) {
      await profile.settle()
      const database = await openDB('statehouse-player')
      return database.getAll(store).finally(() => database.close())
    },
    /** Sends every tab's window an event, and says whether any prevented its default. */
    fire(type) {
      const event = new Event(type, { cancelable: true })
      for (const [heard, listener] of listeners) if (heard === type) listener(event)
      return event.defaultPrevented
    },
    /** Keeps the database busy, as a stranger's transaction would, until what this gives is called. */
    async hold() {
      const database = unwrap(await openDB('statehouse-player'))
      const inbox = begin.call(database, 'inbox', 'readwrite').objectStore('inbox')
      let isHeld = true
      const keepBusy = () => (isHeld ? (inbox.count().onsuccess = keepBusy) : database.close())
      keepBusy()
      return () => ((isHeld = false), profile.settle())
    },
  }
  IDBDatabase.prototype.transaction = function (...given) {
    const transaction = begin.apply(this, given)
    track(
      new Promise((resolve) => {
        for (const type of ['complete', 'abort']) transaction.addEventListener(type, resolve)
      }),
    )
    return transaction
  }
  for (const [name, real] of Object.entries({ add, put }))
    IDBObjectStore.prototype[name] = function (value, key) {
      const { transaction } = this
      if (profile.takes(value)) profile.written.push(value)
      else queueMicrotask(() => transaction.error ?? transaction._abort('QuotaExceededError'))
      return real.call(this, value, key)
    }
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('localStorage', { getItem: (key) => profile.local.get(key) ?? null })
  vi.stubGlobal('BroadcastChannel', function () {
    return { postMessage() {} }
  })
  vi.stubGlobal('sessionStorage', {
    getItem: (key) => session.get(key) ?? null,
    setItem: (key, text) => session.set(key, text),
    removeItem: (key) => session.delete(key),
  })
  vi.stubGlobal('addEventListener', (...heard) => listeners.push(heard))
  vi.stubGlobal('navigator', { userAgent: '' })
  return profile
}
