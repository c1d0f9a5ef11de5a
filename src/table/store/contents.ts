// What is read of a save or a record, and how a change to it is described. Working out a change is then a plain
// function from contents to writes, which runs while no transaction is open.
import type { StoreKey, StoreNames } from 'idb'
import type { Schema, Stored, Transaction } from './connection'
import { countRewrites } from './rewrites'
import type { Post } from './unconfirmed'

/** Enough of a save or record to tell which write is its latest. */
export interface StoredSummary {
  id: string
  stored: Stored | undefined
  /** The changes that wait for it in the inbox, oldest first. */
  posts: Post[]
  postKeys: number[]
  rewrites: number
}

/** All that the database holds of one save or record. */
export interface Contents extends StoredSummary {
  rounds: string[]
  typed: Stored | undefined
  /** The texts that were set aside, by their file names. */
  aside: ReadonlyMap<string, string>
  /** How far an earlier release's text has been taken up, and how many of its damaged texts have. */
  taken: unknown
  damagedTaken: number
}

/** Puts a value under a key in one store. With no value, it deletes the key, or a range of keys. */
export type Write = {
  [Store in StoreNames<Schema>]:
    | { store: Store; key: StoreKey<Schema, Store>; value: Schema[Store]['value'] }
    | { store: Store; key: StoreKey<Schema, Store> | IDBKeyRange }
}[StoreNames<Schema>]

/** Why a text was set aside. It is part of the file's name. */
export type AsideKind = 'damaged' | 'older-tab'

/** The keys of a table's rounds, from its first to round number `last`. */
export function roundsUpTo(id: string, last = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([id, -Infinity], [id, last])
}

/** Requests the outline of a save or record. */
export async function requestOutline(
  transaction: Transaction<'readonly'>,
  id: string,
): Promise<StoredSummary> {
  const inbox = transaction.objectStore('inbox').index('id')
  const [stored, posts, postKeys, rewrites] = await Promise.all([
    transaction.objectStore('records').get(id),
    inbox.getAll(id),
    inbox.getAllKeys(id),
    countRewrites(transaction, id),
  ])
  return { id, stored, posts, postKeys, rewrites }
}

/** Requests all that is held of a save or record. */
export async function requestContents(
  transaction: Transaction<'readonly'>,
  id: string,
): Promise<Contents> {
  const files = IDBKeyRange.bound(`statehouse-${id}-`, `statehouse-${id}-\uffff`)
  const [outline, rounds, typed, names, texts, taken, damagedTaken] = await Promise.all([
    requestOutline(transaction, id),
    transaction.objectStore('rounds').getAll(roundsUpTo(id)),
    transaction.objectStore('records').get(`${id}:typed`),
    transaction.objectStore('aside').getAllKeys(files),
    transaction.objectStore('aside').getAll(files),
    transaction.objectStore('taken').get(id),
    transaction.objectStore('taken').get(`${id}:damaged`),
  ])
  const aside = new Map(names.map((name, index) => [name, String(texts[index])]))
  return { ...outline, rounds, typed, aside, taken, damagedTaken: Number(damagedTaken ?? 0) }
}

/** Requests one write. */
export function requestWrite(transaction: Transaction, write: Write): Promise<unknown> {
  const store = transaction.objectStore(write.store)
  return 'value' in write ? store.put(write.value, write.key) : store.delete(write.key)
}

/** The writes that take the changes that were read out of the inbox. */
export function clearInbox({ postKeys }: StoredSummary): Write[] {
  return postKeys.map((key) => ({ store: 'inbox', key }))
}

/** The writes that keep texts as files for Saves to offer. A text that is already there is not kept twice. */
export function setAside(
  { id, aside }: Contents,
  texts: readonly string[],
  kind: AsideKind = 'damaged',
): Write[] {
  const held = new Set(aside.values())
  let number = 0
  return [...new Set(texts).values()]
    .filter((text) => !held.has(text))
    .map((value) => {
      let key: string
      while (aside.has((key = `statehouse-${id}-${kind}-${++number}.json`)));
      return { store: 'aside', key, value }
    })
}
