import * as v from 'valibot'
import { writeBackup } from '../save'
import { setAside, type Database, type Transaction } from './database'
import { earlierCopy, earlierDamaged, earlierText } from './earlier-stores'
import { putTyped, replaceSave, wholeSave } from './saves'

/** `writers` has the last revision that each recent tab wrote, oldest first. Version 1 had none. */
const lineage = v.object({
  revision: v.number(),
  writers: v.optional(v.array(v.tuple([v.string(), v.number()])), []),
})
type Lineage = v.InferOutput<typeof lineage>

/** How far a table's earlier stores have been taken up. */
interface Progress {
  latest?: Lineage
  /** The write that it became, or the name that it was set aside under. */
  stamp?: string
  aside?: string
}

/** What the `taken` store holds for a table. It is written with what was taken. */
interface Taken extends Progress {
  /** Of the texts last seen in each store. */
  checksums: string[]
}

function checksumOf(text: string): string {
  let sum = 0
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 16777619)
  return `${text.length} ${sum}`
}

function lineageOf(text: string): Lineage | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), lineage), text)
  return read.success ? read.output : undefined
}

/** Whether a game is the earlier one, or was played on from it. */
function follows(later: Lineage, earlier: Lineage): boolean {
  const [writer, revision] = earlier.writers.at(-1) ?? []
  if (revision === undefined) return later.revision > earlier.revision
  return later.writers.some(([name, last]) => name === writer && last >= revision)
}

/** Sets a game aside as a backup that can be imported, or as it is if it is no save. Gives its name. */
function keepAside(transaction: Transaction, id: string, text: string): Promise<string> {
  return lineageOf(text)
    ? setAside(transaction, id, writeBackup([[id, text]]), 'older-tab')
    : setAside(transaction, id, text)
}

/** Takes up one text that has not been seen before. It gives `before` itself if the table is no further on. */
async function takeUp(
  transaction: Transaction,
  id: string,
  text: string,
  before: Progress,
): Promise<Progress> {
  const latest = lineageOf(text)
  // A crash puts localStorage back to an earlier move.
  if (latest && before.latest && follows(before.latest, latest)) return before

  const stored = await wholeSave(transaction, id)
  if (stored.text === undefined) return { latest, stamp: await replaceSave(transaction, id, text) }
  if (!latest) {
    await keepAside(transaction, id, text)
    return before
  }

  const isSameGame = before.latest && follows(latest, before.latest)
  const isPlayedHere = stored.stamp !== before.stamp
  if (isPlayedHere) {
    // Both have played on, so this release's game stands, and the other becomes a backup.
    if (isSameGame && before.aside) await transaction.objectStore('aside').delete(before.aside)
    return { latest, aside: await keepAside(transaction, id, text) }
  }
  if (!isSameGame) await keepAside(transaction, id, stored.text)
  return { latest, stamp: await replaceSave(transaction, id, text) }
}

/**
 * Takes up whatever an earlier release has stored for a table since the last call, all of it or none. It
 * is true if a game had to be set aside, because both releases had played on.
 */
export async function migrateSave(database: Database, id: string): Promise<boolean> {
  // If IndexedDB does not answer, this gives up, and asking for the copy would not.
  await database.update(async () => {})
  const texts = [await earlierCopy(id), earlierText(id)].filter((text) => text !== null)
  const [typed, damaged] = [earlierText(`${id}:typed`), earlierDamaged(id)]
  return database.update(async (transaction) => {
    const store = transaction.objectStore('taken')
    const known = (await store.get(id)) as Taken | undefined
    const before: Taken = known ?? { checksums: [] }
    for (const text of damaged) await setAside(transaction, id, text)

    const unseen = new Set(texts.filter((text) => !before.checksums.includes(checksumOf(text))))
    let after: Progress = before
    for (const text of unseen) after = await takeUp(transaction, id, text, after)
    if (typed !== null && (!known || after.stamp !== before.stamp))
      await putTyped(transaction, id, typed, after.stamp ?? null)

    const taken: Taken = { ...after, checksums: texts.map(checksumOf) }
    if (JSON.stringify(taken) !== JSON.stringify(known)) await store.put(taken, id)
    return after !== before && after.aside !== undefined
  })
}
