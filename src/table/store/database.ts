import {
  commit,
  connectTo,
  isFirefox,
  STORES,
  type Connection,
  type Transaction,
} from './connection'
import { requestContents, requestOutline, requestWrite } from './contents'
import type { Contents, StoredSummary, Write } from './contents'
import { claimRewrite } from './rewrites'
import { leaveUnconfirmed, takeUnconfirmed, type Post } from './unconfirmed'

/** Why a watcher is called: something has changed, or this tab is back and may have missed a change. */
type News = 'changed' | 'woke'

/** What was read, and a way to rewrite it that fails if another tab has rewritten it first. */
export type Read<Value> = [value: Value, rewrite: (writes: readonly Write[]) => Promise<void>]

/** All that a player makes. Each promise rejects if storage is blocked, full or newer, and may be slow to do either. */
export interface Database {
  /** Leaves a change in the inbox. It is stored even if the page is reloaded at once. */
  post(id: string, change: unknown): Promise<void>
  /** Makes a write that depends on nothing that is stored. */
  write(write: Write): Promise<void>
  outline(id: string): Promise<Read<StoredSummary>>
  contents(id: string): Promise<Read<Contents>>
  /** Makes all the writes that `plan` works out, or none. If another tab gets in first, it plans again. */
  update(ids: readonly string[], plan: (contents: Contents) => Write[]): Promise<void>
  /** The names of the files that were set aside. */
  asideNames(): Promise<string[]>
  asideText(name: string): Promise<string | undefined>
  /** Tells the other tabs of a change, and with `andHere` this one too. */
  announce(id: string, andHere?: boolean): void
  /** Calls the listener whenever a save or record may have changed, until what this returns is called. */
  watch(id: string, listener: (news: News) => void): () => void
}

/** Why a promise of the database's was rejected. */
export function troubleIn(error: unknown): 'full' | 'newer' | 'blocked' {
  const { name } = Object(error) as Partial<DOMException>
  if (name === 'QuotaExceededError') return 'full'
  return name === 'VersionError' ? 'newer' : 'blocked'
}

/** A short random name, which no other tab will pick. This works over plain http too. */
export function randomName(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('')
}

/** On another connection than the read's, the database might have been deleted and made again meanwhile. */
async function rewrite(
  connection: Connection,
  read: readonly StoredSummary[],
  writes: readonly Write[],
): Promise<void> {
  if (writes.length === 0) return
  await commit(connection.transaction(STORES, 'readwrite'), (transaction) =>
    Promise.all([
      ...read.flatMap(({ id, rewrites }) => claimRewrite(transaction, id, rewrites)),
      ...writes.map((write) => requestWrite(transaction, write)),
    ]),
  )
}

/** Opens the database of this name for one page. It connects when it is first used. */
export function openDatabase(name: string): Database {
  const watchers = new Set<{ id: string; listener(news: News): void }>()
  const unconfirmed = new Set<Post>()
  const page = randomName()
  let postCount = 0
  let channel: BroadcastChannel | undefined
  let mayAskToPersist = true

  const connected = connectTo(name, (isNew) => {
    // Firefox answers that request with a prompt, so there it waits for a return visit.
    if (isNew && isFirefox()) mayAskToPersist = false
    channel ??= new BroadcastChannel(name)
    // A hidden tab may be frozen at any moment, so it leaves the database alone until it wakes.
    channel.onmessage = ({ data }: MessageEvent<string>) => document.hidden || tell('changed', data)
  })

  function tell(news: News, id?: string): void {
    for (const watcher of watchers) if (!id || watcher.id === id) watcher.listener(news)
  }

  function announce(id: string, andHere?: boolean): void {
    channel?.postMessage(id)
    if (andHere) tell('changed', id)
  }

  /** Asks the browser not to evict the database. Plain http has no `navigator.storage`. */
  function askToPersist(): void {
    if (mayAskToPersist && 'storage' in navigator) navigator.storage.persist().catch(() => false)
    mayAskToPersist = false
  }

  /** Adds a change to the inbox. It reads nothing first, since a write that waits on a read is lost if the page goes. */
  async function addToInbox(post: Post): Promise<void> {
    unconfirmed.add(post)
    await connected((connection) =>
      commit(connection.transaction(['inbox'], 'readwrite'), (transaction) =>
        transaction.objectStore('inbox').add(post),
      ),
    )
    unconfirmed.delete(post)
    announce(post.id)
  }

  function read<Value extends StoredSummary>(
    request: (transaction: Transaction<'readonly'>, id: string) => Promise<Value>,
    id: string,
  ): Promise<Read<Value>> {
    return connected(async (connection) => {
      const value = await commit(connection.transaction(STORES), (all) => request(all, id))
      return [value, (writes) => rewrite(connection, [value], writes)]
    })
  }

  function update(ids: readonly string[], plan: (contents: Contents) => Write[]): Promise<void> {
    return connected(async (connection) => {
      const readAll = (): Promise<Contents[]> =>
        commit(connection.transaction(STORES), (all) =>
          Promise.all(ids.map((id) => requestContents(all, id))),
        )
      for (let contents = await readAll(); ;) {
        const writes = contents.flatMap(plan)
        try {
          return await rewrite(connection, contents, writes)
        } catch (error) {
          const before = contents
          contents = await readAll()
          if (contents.every(({ rewrites }, at) => rewrites === before[at]?.rewrites)) throw error
        }
      }
    })
  }

  function readAside<Value>(
    request: (transaction: Transaction<'readonly'>) => Promise<Value>,
  ): Promise<Value> {
    return connected((connection) => commit(connection.transaction(['aside']), request))
  }

  // These go ahead of every read. One that fails stays unconfirmed, for the page after this one.
  for (const left of takeUnconfirmed()) addToInbox(left).catch(console.warn)
  addEventListener('pagehide', () => leaveUnconfirmed([...unconfirmed]))
  addEventListener('pageshow', ({ persisted }) => persisted && tell('woke'))
  addEventListener('visibilitychange', () => document.hidden || tell('woke'))
  // This one goes to the document, and does not bubble.
  addEventListener('resume', () => tell('woke'), true)

  return {
    async post(id, change) {
      const post: Post = { id, change, from: [page, ++postCount] }
      await addToInbox(post).finally(() => unconfirmed.delete(post))
      askToPersist()
    },
    async write(write) {
      await connected((connection) =>
        commit(connection.transaction([write.store], 'readwrite'), (one) =>
          requestWrite(one, write),
        ),
      )
    },
    outline: (id) => read(requestOutline, id),
    contents: (id) => read(requestContents, id),
    update,
    asideNames: () => readAside((all) => all.objectStore('aside').getAllKeys()),
    asideText: (file) => readAside((all) => all.objectStore('aside').get(file)),
    announce,
    watch(id, listener) {
      const watcher = { id, listener }
      watchers.add(watcher)
      return () => watchers.delete(watcher)
    },
  }
}

/** The player's own database. Get it with `visit.once(databaseOf)`. */
export function databaseOf(): Database {
  return openDatabase('statehouse-player')
}
