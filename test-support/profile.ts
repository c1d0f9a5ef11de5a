import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { vi } from 'vitest'
import { openDatabase } from '../src/table/store/database'

const { add, put } = IDBObjectStore.prototype

/**
 * Puts a new browser profile in place, whose `localStorage` holds these entries. Its tabs hear nothing of
 * each other until they are told. `written` has every value that IndexedDB was given.
 */
export function newProfile(entries = {}) {
  const pending = new Set()
  const profile = {
    local: new Map(Object.entries(entries)),
    written: [],
    /** Whether there is room for a value. */
    takes: () => true,
    /** One tab's connection. */
    connect() {
      const database = openDatabase('statehouse-player')
      for (const name of ['post', 'update', 'read']) {
        const call = database[name]
        database[name] = (...given) => {
          const promise = call(...given)
          const done = () => pending.delete(promise)
          pending.add(promise)
          promise.then(done, done)
          return promise
        }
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
    all: (store) => profile.connect().update((all) => all.objectStore(store).getAll()),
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
  vi.stubGlobal('addEventListener', () => {})
  vi.stubGlobal('navigator', { userAgent: '' })
  return profile
}
