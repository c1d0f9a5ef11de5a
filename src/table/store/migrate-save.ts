import * as v from 'valibot'
import { checksumOf } from '../../core/checksum'
import { writeBackup } from '../save'
import { setAside, type Contents, type Write } from './contents'
import { randomName, type Database } from './database'
import { earlierCopy, earlierText, setAsideDamaged } from './earlier-stores'
import { applyInbox, keepTyped, replaceSave } from './saves'

/** `writers` has the last revision that each recent tab wrote, oldest first. Version 1 had none. */
const lineage = v.object({
  revision: v.number(),
  writers: v.optional(v.array(v.tuple([v.string(), v.number()])), []),
})
type Lineage = v.InferOutput<typeof lineage>

/** What the `taken` store holds for a table. It is written with what was taken. */
interface Taken {
  /** Of the texts last seen in the earlier release's two stores. */
  checksums: string[]
  latest?: Lineage
}

function lineageOf(text: string): Lineage | undefined {
  const read = v.safeParse(v.pipe(v.string(), v.parseJson(), lineage), text)
  return read.success ? read.output : undefined
}

/** Whether a game is the earlier one, or was played on from it. */
function follows(later?: Lineage, earlier?: Lineage): boolean {
  if (!later || !earlier) return false
  const [writer, revision] = earlier.writers.at(-1) ?? []
  if (revision === undefined) return later.revision > earlier.revision
  return later.writers.some(([name, last]) => name === writer && last >= revision)
}

/** The texts that hold something new, games first. A crash can leave either store behind the other. */
function newAmong(texts: readonly string[], { checksums, latest }: Taken): string[] {
  const unseen = texts.filter((text) => !checksums.includes(checksumOf(text)))
  const games = unseen.map(lineageOf)
  const isBehind = (game?: Lineage): boolean =>
    follows(latest, game) || games.some((other) => follows(other, game) && !follows(game, other))
  return [
    ...unseen.filter((_, index) => games[index] && !isBehind(games[index])),
    ...unseen.filter((_, index) => !games[index]),
  ]
}

function takeUp(contents: Contents, texts: readonly string[]): Write[] {
  const { id } = contents
  const before = (contents.taken as Taken | undefined) ?? { checksums: [] }
  const found = newAmong(texts, before)
  const taken: Taken = {
    checksums: texts.map(checksumOf),
    latest: lineageOf(found[0] ?? '') ?? before.latest,
  }
  const writes: Write[] = []
  if (JSON.stringify(taken) !== JSON.stringify(contents.taken))
    writes.push({ store: 'taken', key: id, value: taken })

  if (!applyInbox(contents).head) {
    const [text, typed, stamp] = [found.shift(), earlierText(`${id}:typed`), randomName()]
    if (text !== undefined) writes.push(...replaceSave(contents, text, stamp))
    if (typed !== null && !contents.taken)
      writes.push(keepTyped(id, typed, text === undefined ? null : stamp))
  }
  const backups = found.filter(lineageOf).map((text) => writeBackup([[id, text]]))
  const damaged = found.filter((text) => !lineageOf(text))
  return [
    ...writes,
    ...setAside(contents, backups, 'older-tab'),
    ...setAsideDamaged(contents, damaged),
  ]
}

/**
 * Takes up whatever an earlier release has stored for a table since the last call, all of it or none. Its game
 * becomes the save if there is none, and is otherwise set aside as a backup.
 */
export async function migrateSave(database: Database, id: string): Promise<void> {
  const texts = new Set([earlierText(id), await earlierCopy(id)].filter((text) => text !== null))
  await database.update([id], (contents) => takeUp(contents, [...texts]))
}
