import { shallowRef, type ShallowRef } from 'vue'
import { ok, type Result } from '../../core/result'
import type { Visit } from '../../ui/visit'
import { databaseOf, inboxOf, setAside, troubleIn } from './database'
import type { Database, Reading, Transaction } from './database'
import { earlierDamaged, earlierText } from './earlier-stores'
import { parseRecord, type RecordFault, type RecordFormat } from './record-format'

/** A record in use. */
export interface Kept<Value, Change = Value> {
  /** As it is stored, with this tab's changes, whether or not they could be. */
  value: Readonly<ShallowRef<Value>>
  trouble: Readonly<ShallowRef<RecordFault | null>>
  change(change: Change): void
  /** Resolves once `value` holds what is stored now. */
  refresh(): Promise<void>
}

/** What an earlier release's text adds to the one that was last taken up, as a record's JSON. */
function newsIn<Value>(format: RecordFormat<Value>, text: string, known?: string): string {
  if (format.fromEarlier) return JSON.stringify(format.fromEarlier(text))
  const [before, now] = [parseRecord(format, known), parseRecord(format, text)]
  if (!format.addedSince || !before.ok || !now.ok) return text
  return JSON.stringify(format.addedSince(before.value, now.value))
}

/** A record with all that waits for it: the inbox, anything new from an earlier release, and then `added`. */
export async function catchUpRecord<Value>(
  transaction: Transaction,
  format: RecordFormat<Value>,
  { added = [], migrates = true }: { added?: Value[]; migrates?: boolean } = {},
): Promise<Reading<Result<{ value: Value; wasDamaged: boolean }, RecordFault>>> {
  const { id } = format
  const [records, taken] = [transaction.objectStore('records'), transaction.objectStore('taken')]
  const [held, [changes, clear]] = await Promise.all([
    records.get(id),
    inboxOf<Value>(transaction, id),
  ])
  const earlier = migrates ? earlierText(id) : null
  const known = (await taken.get(id)) as string | undefined
  const isFresh = earlier !== null && earlier !== known
  const texts = held ? [String(held.text)] : []
  if (isFresh) texts.push(newsIn(format, earlier, known))

  const [sound, damaged]: [Value[], string[]] = [[], []]
  for (const text of texts) {
    const read = parseRecord(format, text)
    if (read.ok) sound.push(read.value)
    else if (read.problem === 'newer') return [read]
    else damaged.push(text)
  }
  const [first = format.empty, ...rest] = sound
  const value = [...changes, ...rest, ...added].reduce(format.merge, first)

  async function tidy(): Promise<void> {
    for (const text of [...(migrates ? earlierDamaged(id) : []), ...damaged])
      await setAside(transaction, id, text)
    if (isFresh) await taken.put(earlier, id)
    if (isFresh || changes.length + added.length + damaged.length > 0)
      await records.put({ text: JSON.stringify(value) }, id)
    await clear()
  }
  return [ok({ value, wasDamaged: damaged.length > 0 }), tidy]
}

/** Reads a record, and follows it from then on. A damaged one is set aside, and a newer one is left alone. */
export function keepRecord<Value, Change extends Value>(
  database: Database,
  format: RecordFormat<Value, Change>,
): Kept<Value, Change> {
  const value = shallowRef<Value>(format.empty)
  const trouble = shallowRef<RecordFault | null>(null)
  /** The changes that could not be stored. The next one tries them again. */
  const failed: Change[] = []
  let wasDamaged = false
  let changesMade = 0

  function note(error: unknown): void {
    trouble.value = troubleIn(error) === 'newer' ? 'newer' : 'blocked'
  }

  async function refresh(migrates = true): Promise<void> {
    const before = changesMade
    try {
      const read = await database.read((all) => catchUpRecord(all, format, { migrates }))
      // A change that was made meanwhile reads it again.
      if (changesMade !== before) return
      if (!read.ok) return void (trouble.value = read.problem)
      wasDamaged ||= read.value.wasDamaged
      const now = failed.reduce<Value>(format.merge, read.value.value)
      if (JSON.stringify(now) !== JSON.stringify(value.value)) value.value = now
      trouble.value = failed.length ? 'blocked' : wasDamaged ? 'damaged' : null
    } catch (error) {
      note(error)
    }
  }

  async function store(change: Change): Promise<void> {
    try {
      await database.post(format.id, change)
      database.announce(format.id)
    } catch (error) {
      failed.push(change)
      note(error)
    }
  }

  function change(made: Change): void {
    changesMade += 1
    value.value = format.merge(value.value, made)
    if (trouble.value === 'newer') return void failed.push(made)
    void Promise.all([...failed.splice(0), made].map(store)).then(() => refresh(false))
  }

  // An earlier release stores a draft at every key, and each would be taken for a draft of its own.
  database.watch(format.id, () => void refresh(!format.fromEarlier))
  addEventListener('beforeunload', (event) => failed.length > 0 && event.preventDefault())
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
