import { computed, shallowReactive, shallowRef, type Ref } from 'vue'
import { ok, type Result } from '../../core/result'
import type { Visit } from '../../ui/visit'
import { PATIENCE_MS } from '../storage-events'
import { clearInbox, type Contents, type Write } from './contents'
import { databaseOf, troubleIn, type Database } from './database'
import { earlierText, setAsideDamaged } from './earlier-stores'
import { parseRecord, type RecordFault, type RecordFormat } from './record-format'
import { withoutRepeats } from './unconfirmed'

/** A record in use. */
export interface Kept<Value, Change = Value> {
  /** As it is stored, with this tab's changes, whether or not they could be. */
  value: Readonly<Ref<Value>>
  /** What is wrong with the record, if anything. It is `blocked` too while storage is taking too long to answer. */
  trouble: Readonly<Ref<RecordFault | null>>
  change(change: Change): void
  /** Resolves once `value` holds what is stored now, or `trouble` says why it does not. */
  refresh(): Promise<void>
}

/** A record as it stands, and the writes that would store it so. */
interface Merged<Value> {
  value: Value
  wasDamaged: boolean
  writes: Write[]
}

/** What an earlier release's text adds to the one that was last taken up, as a record's JSON. */
function newsIn<Value>(format: RecordFormat<Value>, text: string, known?: string): string {
  if (format.fromEarlier) return JSON.stringify(format.fromEarlier(text))
  const [before, now] = [parseRecord(format, known), parseRecord(format, text)]
  if (!format.addedSince || !before.ok || !now.ok) return text
  return JSON.stringify(format.addedSince(before.value, now.value))
}

/** A record with all that waits for it: the inbox, anything new in an earlier release's text, and then `added`. */
export function mergeRecord<Value>(
  contents: Contents,
  format: RecordFormat<Value>,
  earlier: string | null,
  added: Value[] = [],
): Result<Merged<Value>, RecordFault> {
  const { id, stored, posts } = contents
  const known = contents.taken as string | undefined
  const isFresh = earlier !== null && earlier !== known
  const texts = stored ? [String(stored.text)] : []
  if (isFresh) texts.push(newsIn(format, earlier, known))

  const [sound, damaged]: [Value[], string[]] = [[], []]
  for (const text of texts) {
    const read = parseRecord(format, text)
    if (read.ok) sound.push(read.value)
    else if (read.problem === 'newer') return read
    else damaged.push(text)
  }
  const [first = format.empty, ...rest] = sound
  const { changes, pages } = withoutRepeats(posts, stored?.pages)
  const value = [...(changes as Value[]), ...rest, ...added].reduce(format.merge, first)

  const writes = [...setAsideDamaged(contents, damaged), ...clearInbox(contents)]
  if (isFresh) writes.push({ store: 'taken', key: id, value: earlier })
  if (isFresh || changes.length + added.length + damaged.length > 0)
    writes.push({ store: 'records', key: id, value: { text: JSON.stringify(value), pages } })
  return ok({ value, wasDamaged: damaged.length > 0, writes })
}

/** Reads a record, and follows it from then on. A damaged one is set aside, and a newer one is left alone. */
export function keepRecord<Value, Change extends Value>(
  database: Database,
  format: RecordFormat<Value, Change>,
): Kept<Value, Change> {
  const value = shallowRef<Value>(format.empty)
  /** What the latest read or write ran into. */
  const fault = shallowRef<RecordFault | null>(null)
  /** The reads and writes that are taking too long. */
  const late = shallowReactive(new Set<Promise<void>>())
  /** The changes that could not be stored. The next one tries them again. */
  const failed: Change[] = []
  const storing = new Set<Promise<void>>()
  /** An earlier release's text, from the latest `refresh` until it has been taken up. */
  let earlier: string | null = null
  let wasDamaged = false
  let changesMade = 0

  function note(error: unknown): void {
    fault.value = troubleIn(error) === 'newer' ? 'newer' : 'blocked'
  }

  /** Resolves when the work is done, or is late. */
  function timed(work: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(void late.add(work)), PATIENCE_MS)
      void work.then(() => {
        clearTimeout(timer)
        resolve(void late.delete(work))
      })
    })
  }

  async function read(tidies: boolean): Promise<void> {
    const before = changesMade
    const [contents, rewrite] = await database.contents(format.id)
    // A change that was made meanwhile reads it again.
    if (changesMade !== before) return
    if (contents.taken === earlier) earlier = null
    const merged = mergeRecord(contents, format, earlier)
    if (!merged.ok) return void (fault.value = merged.problem)
    wasDamaged ||= merged.value.wasDamaged
    const now = failed.reduce<Value>(format.merge, merged.value.value)
    if (JSON.stringify(now) !== JSON.stringify(value.value)) value.value = now
    fault.value = failed.length ? 'blocked' : wasDamaged ? 'damaged' : null
    // If there is no room, or another tab got in first, the next read finds it all again.
    if (tidies) await rewrite(merged.value.writes).catch(() => {})
  }

  const reread = (tidies: boolean): Promise<void> => timed(read(tidies).catch(note))

  function refresh(): Promise<void> {
    earlier = earlierText(format.id)
    return reread(true)
  }

  async function store(change: Change): Promise<void> {
    const work = database.post(format.id, change).catch((error: unknown) => {
      failed.push(change)
      note(error)
    })
    storing.add(work)
    void timed(work)
    await work
    storing.delete(work)
  }

  function change(made: Change): void {
    changesMade += 1
    value.value = format.merge(value.value, made)
    if (fault.value === 'newer') return void failed.push(made)
    void Promise.all([...failed.splice(0), made].map(store)).then(() => reread(true))
  }

  database.watch(format.id, () => void reread(false))
  addEventListener('beforeunload', (event) => {
    if (failed.length > 0 || [...storing].some((work) => late.has(work))) event.preventDefault()
  })
  const trouble = computed(() => (late.size > 0 ? 'blocked' : fault.value))
  return { value, trouble, change, refresh }
}

const keptInVisit = (): Map<string, unknown> => new Map()

/** The visit's one copy of a record. Await its `refresh` before trusting its value. */
export function recordOf<Value, Change extends Value>(
  visit: Visit,
  format: RecordFormat<Value, Change>,
): Kept<Value, Change> {
  const kept = visit.once(keptInVisit)
  if (!kept.has(format.id)) kept.set(format.id, keepRecord(visit.once(databaseOf), format))
  return kept.get(format.id) as Kept<Value, Change>
}
