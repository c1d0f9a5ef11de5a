// A transaction holds up every other tab's until it ends, and a frozen or slow page cannot be relied on to
// end one. So each transaction here makes all of its requests at once and commits, and needs no more of the page.
import { openDB } from 'idb'
import type { DBSchema, IDBPDatabase, IDBPTransaction, StoreNames } from 'idb'
import type { Post } from './unconfirmed'

/** A save without its history, or a record, as JSON text. docs/formats.md describes the other fields. */
export interface Stored {
  text: string
  stamps?: string[]
  attachment?: string | null
  pages?: [page: string, latest: number][]
}

/** The database's object stores. docs/formats.md describes each. */
export interface Schema extends DBSchema {
  records: { key: string; value: Stored }
  rounds: { key: [table: string, number: number]; value: string }
  inbox: { key: number; value: Post; indexes: { id: string } }
  aside: { key: string; value: string }
  taken: { key: string | [id: string, rewrite: number]; value: unknown }
}

/** The name of every object store. */
export const STORES: StoreNames<Schema>[] = ['records', 'rounds', 'inbox', 'aside', 'taken']

/** An open connection to the player's database. */
export type Connection = IDBPDatabase<Schema>

/** A transaction on the player's database. */
export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  Mode
>

/** Whether this browser is Firefox, whose storage differs in two ways that matter here. */
export function isFirefox(): boolean {
  return navigator.userAgent.includes('Firefox')
}

/** Makes a transaction's requests, and commits it. `request` must make them all before it first waits. */
export async function commit<Mode extends IDBTransactionMode, Value>(
  transaction: Transaction<Mode>,
  request: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  // If the transaction is aborted, it knows the cause, and its requests do not.
  const ended = transaction.done.catch(() => {})
  let answer: Promise<Value>
  try {
    answer = request(transaction)
  } catch (error) {
    transaction.abort()
    throw error
  }
  // Once it is told to commit, Firefox aborts only if the last request fails, and would keep half of a rewrite.
  const isRewrite = transaction.mode === 'readwrite' && transaction.objectStoreNames.length > 1
  if (!(isRewrite && isFirefox())) transaction.commit()
  try {
    return (await Promise.all([answer, transaction.done]))[0]
  } catch (error) {
    await ended
    throw transaction.error ?? error
  }
}

function createStores(database: Connection): void {
  for (const name of STORES.filter((one) => one !== 'inbox')) database.createObjectStore(name)
  database.createObjectStore('inbox', { autoIncrement: true }).createIndex('id', 'id')
}

/** A connection that has died gives one of these errors, and may fire no event. */
const DEAD = ['InvalidStateError', 'UnknownError']

/** Runs work on a database's connection. Works start in the order that they were given. */
export type Connected = <Value>(work: (connection: Connection) => Promise<Value>) => Promise<Value>

/** Connects when it is first used. If work finds the connection dead, it connects again and repeats that work once. */
export function connectTo(name: string, onOpen: (isNew: boolean) => void): Connected {
  let current: Promise<Connection> | undefined

  async function open(): Promise<Connection> {
    let isNew = false
    const connection = await openDB<Schema>(name, 1, {
      upgrade(empty) {
        isNew = true
        createStores(empty)
      },
      // A later release wants to upgrade it, or a test to delete it.
      blocking: () => connection.close(),
    })
    onOpen(isNew)
    return connection
  }

  async function run<Value>(
    work: (connection: Connection) => Promise<Value>,
    isRepeat: boolean,
  ): Promise<Value> {
    const opening = (current ??= open())
    let connection: Connection | undefined
    try {
      return await work((connection = await opening))
    } catch (error) {
      if (connection && !DEAD.includes((error as Error).name)) throw error
      connection?.close()
      if (current === opening) current = undefined
      if (!connection || isRepeat) throw error
      return run(work, true)
    }
  }

  return (work) => run(work, false)
}
