import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb'
import { leaveUnconfirmed, takeUnconfirmed, type Post } from './unconfirmed'

/** A save without its history, or a record, as JSON. A save has the stamps of its latest writes, oldest first. */
export interface Stored {
  text: string
  stamps?: string[]
}

/** docs/saves.md describes each store. */
interface Schema extends DBSchema {
  records: { key: string; value: Stored }
  rounds: { key: [table: string, number: number]; value: string }
  inbox: { key: number; value: Post; indexes: { id: string } }
  aside: { key: string; value: string }
  taken: { key: string; value: unknown }
}

const STORES = ['records', 'rounds', 'inbox', 'aside', 'taken'] as const

/** Over every store, so that no two overlap in any tab. */
export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>

/** What was read, and the writes that would tidy it. */
export type Reading<Value> = [value: Value, tidy?: () => Promise<unknown>]

/** All that a player makes. Each promise rejects if storage is blocked, full or newer. */
export interface Database {
  /** Leaves a change in the inbox. It is stored even if the page is reloaded at once. */
  post(id: string, change: unknown): Promise<void>
  /** Does all of the work, or none. */
  update<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value>
  /** Gives what was read even if there is no room to tidy it. */
  read<Value>(work: (transaction: Transaction) => Promise<Reading<Value>>): Promise<Value>
  /** Tells the other tabs of a change, and with `andHere` this one too. */
  announce(id: string, andHere?: boolean): void
  /** Calls the listener whenever a save or record may have changed, until what this returns is called. */
  watch(id: string, listener: () => void): () => void
}

/** Safari has been known never to answer, and a table waits for this. */
const PATIENCE_MS = 5000

/** Why a promise of the database's was rejected. */
export function troubleIn(error: unknown): 'full' | 'newer' | 'blocked' {
  const { name } = Object(error) as Partial<DOMException>
  if (name === 'QuotaExceededError') return 'full'
  return name === 'VersionError' ? 'newer' : 'blocked'
}

/** Waits for some work and its transaction. If that was aborted, it knows the cause, and the work does not. */
async function outcomeOf<Value>(
  transaction: Pick<Transaction, 'done' | 'error'>,
  work: Promise<Value>,
): Promise<Value> {
  try {
    return (await Promise.all([work, transaction.done]))[0]
  } catch (error) {
    throw transaction.error ?? error
  }
}

/** It reads nothing, since a write that waits on a read is lost if the page goes. */
function addToInbox(database: IDBPDatabase<Schema>, post: Post): Promise<unknown> {
  const transaction = database.transaction('inbox', 'readwrite')
  const stored = outcomeOf(transaction, transaction.store.add(post))
  transaction.commit()
  return stored
}

function createStores(database: IDBPDatabase<Schema>): void {
  for (const name of STORES.filter((one) => one !== 'inbox')) database.createObjectStore(name)
  database.createObjectStore('inbox', { autoIncrement: true }).createIndex('id', 'id')
}

/** Connects when it is first used, and again whenever the browser or another tab has closed it. */
export function openDatabase(name: string): Database {
  const watchers = new Set<{ id: string; listener(): void }>()
  const unconfirmed = new Set<Post>()
  let connection: Promise<IDBPDatabase<Schema>> | undefined
  let channel: BroadcastChannel | undefined
  let hasAskedToPersist = false
  let isNew = false

  function tell(id?: string): void {
    for (const watcher of watchers) if (!id || watcher.id === id) watcher.listener()
  }

  function forget(): void {
    connection = undefined
  }

  function untilConfirmed(post: Post, storing: Promise<unknown>): Promise<unknown> {
    unconfirmed.add(post)
    return storing.finally(() => unconfirmed.delete(post))
  }

  async function open(): Promise<IDBPDatabase<Schema>> {
    const database = await openDB<Schema>(name, 1, {
      upgrade(empty) {
        isNew = true
        createStores(empty)
      },
      // A later release wants to upgrade it, or a test to delete it.
      blocking() {
        database.close()
        forget()
      },
      terminated: forget,
    })
    channel ??= new BroadcastChannel(name)
    channel.onmessage = ({ data }: MessageEvent<string>) => tell(data)
    // These are ahead of every read, since nothing else has the connection yet.
    for (const left of takeUnconfirmed())
      untilConfirmed(left, addToInbox(database, left)).then(
        () => channel?.postMessage(left.id),
        console.warn,
      )
    return database
  }

  function connect(): Promise<IDBPDatabase<Schema>> {
    return (connection ??= new Promise((resolve, reject) => {
      const opening = open()
      const timer = setTimeout(() => {
        reject(new Error('IndexedDB did not answer'))
        opening.then(() => (connection = opening)).then(() => tell(), forget)
      }, PATIENCE_MS)
      opening.then(resolve, reject).then(() => clearTimeout(timer))
      opening.catch(forget)
    }))
  }

  /** Asks the browser not to evict it. Firefox shows a prompt, so there it waits for a return visit. */
  function askToPersist(): void {
    if (hasAskedToPersist || (isNew && navigator.userAgent.includes('Firefox'))) return
    hasAskedToPersist = true
    // Plain http has no `navigator.storage`.
    if ('storage' in navigator) navigator.storage.persist().catch(() => false)
  }

  async function post(id: string, change: unknown): Promise<void> {
    const made = { id, change }
    await untilConfirmed(
      made,
      connect().then((database) => addToInbox(database, made)),
    )
    askToPersist()
  }

  async function update<Value>(work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    const transaction = (await connect()).transaction(STORES, 'readwrite')
    const working = work(transaction)
    // This throws only if a request has failed, which has aborted it already.
    working.catch(() => transaction.abort()).catch(() => {})
    return outcomeOf(transaction, working)
  }

  async function read<Value>(
    work: (transaction: Transaction) => Promise<Reading<Value>>,
  ): Promise<Value> {
    let reading: Reading<Value> | undefined
    try {
      return await update(async (transaction) => {
        reading = await work(transaction)
        await reading[1]?.()
        return reading[0]
      })
    } catch (error) {
      if (reading) return reading[0]
      throw error
    }
  }

  // A page that the browser froze or cached hears nothing, and a tab of an earlier release only writes localStorage.
  for (const type of ['pageshow', 'visibilitychange', 'storage'])
    addEventListener(type, () => tell())
  addEventListener('pagehide', () => leaveUnconfirmed([...unconfirmed]))

  return {
    post,
    update,
    read,
    announce(id, andHere) {
      channel?.postMessage(id)
      if (andHere) tell(id)
    },
    watch(id, listener) {
      const watcher = { id, listener }
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },
  }
}

/** The player's own. Get it with `visit.once(databaseOf)`. */
export function databaseOf(): Database {
  return openDatabase('statehouse-player')
}

/** The changes that wait for a save or record, oldest first, and a way to clear them. */
export async function inboxOf<Change>(
  transaction: Transaction,
  id: string,
): Promise<[changes: Change[], clear: () => Promise<unknown>]> {
  const inbox = transaction.objectStore('inbox')
  const index = inbox.index('id')
  const [keys, posts] = await Promise.all([index.getAllKeys(id), index.getAll(id)])
  return [
    posts.map(({ change }) => change as Change),
    () => Promise.all(keys.map((key) => inbox.delete(key))),
  ]
}

/** Keeps text that has no other place, and gives the name that Saves offers it under. */
export async function setAside(
  transaction: Transaction,
  id: string,
  text: string,
  kind = 'damaged',
): Promise<string> {
  const aside = transaction.objectStore('aside')
  for (let number = 1; ; number++) {
    const name = `statehouse-${id}-${kind}-${number}.json`
    const held = await aside.get(name)
    if (held === undefined) await aside.put(text, name)
    if (held === undefined || held === text) return name
  }
}
