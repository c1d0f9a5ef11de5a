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

/** How far a table's earlier stores have been taken up. It is written with what was taken. */
interface Taken {
  /** Of the texts last seen in each store. */
  checksums: string[]
  latest?: Lineage
  /** The write that it became, or the name that it was set aside under. */
  stamp?: string
  aside?: string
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

/** Takes up one text that has not been seen before. */
async function takeUp(
  transaction: Transaction,
  id: string,
  text: string,
  taken: Taken,
): Promise<Taken> {
  const latest = lineageOf(text)
  // A crash puts localStorage back to an earlier move.
  if (latest && taken.latest && follows(taken.latest, latest)) return taken
  const stored = await wholeSave(transaction, id)
  if (stored.text !== undefined && !latest) return setAside(transaction, id, text).then(() => taken)
  const isSameGame = latest && taken.latest && follows(latest, taken.latest)
  const keep = (save: string): Promise<string> =>
    lineageOf(save)
      ? setAside(transaction, id, writeBackup([[id, save]]), 'older-tab')
      : setAside(transaction, id, save)

  if (stored.text !== undefined && stored.stamp !== taken.stamp) {
    // Both have played on, so this release's game stands, and the other becomes a backup.
    if (isSameGame && taken.aside) await transaction.objectStore('aside').delete(taken.aside)
    return { checksums: [], latest, aside: await keep(text) }
  }
  if (stored.text !== undefined && !isSameGame) await keep(stored.text)
  return { checksums: [], latest, stamp: await replaceSave(transaction, id, text) }
}

/**
 * Takes up whatever an earlier release has stored for a table since the last call, all of it or none. It
 * is true if a game had to be set aside, because both releases had played on.
 */
export async function migrateSave(database: Database, id: string): Promise<boolean> {
  // If IndexedDB does not answer, this gives up, and asking for the copy would not.
  await database.update(async () => {})
  const texts = [await earlierCopy(id), earlierText(id)].filter((text) => text !== null)
  const checksums = texts.map(checksumOf)
  const [typed, damaged] = [earlierText(`${id}:typed`), earlierDamaged(id)]
  return database.update(async (transaction) => {
    const store = transaction.objectStore('taken')
    const known = (await store.get(id)) as Taken | undefined
    const before = known ?? { checksums: [] }
    for (const text of damaged) await setAside(transaction, id, text)
    let taken = before
    for (const text of new Set(
      texts.filter((_, index) => !before.checksums.includes(String(checksums[index]))),
    ))
      taken = await takeUp(transaction, id, text, taken)
    if (typed !== null && (!known || taken.stamp !== before.stamp))
      await putTyped(transaction, id, typed, taken.stamp ?? null)
    if (JSON.stringify(known) !== JSON.stringify({ ...taken, checksums }))
      await store.put({ ...taken, checksums }, id)
    return taken !== before && taken.aside !== undefined
  })
}
