// Each solution's marks are kept beside the reports, so that a later run need not mark it again.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { memoize } from '../src/core/memoize'
import { filesUnder, writeWhole } from './files'
import type { Candidate } from './mark-targets'
import type { Marks } from './marks'

function digestOf(folder: string): string {
  const hash = createHash('sha256')
  for (const path of filesUnder(folder))
    hash.update(`${path}\0`).update(readFileSync(join(folder, path)))
  return hash.digest('hex')
}

/** The reports' folder, and the folders of the marker's own code. */
export interface Shelf {
  out: string
  source: readonly string[]
}

const markerIn = memoize((source: Shelf['source']) => source.map(digestOf))

/** A digest of a hand-in's files, which is worked out once, before marking. */
const filesOf = memoize(({ site }: Candidate) =>
  site.ok && site.value.folder ? digestOf(site.value.folder) : '',
)

/** Marks hold only for the same files, judged by the same marker. */
function fileFor(entry: Candidate, { out, source }: Shelf): string {
  const key = JSON.stringify([entry.name, entry.games, markerIn(source), filesOf(entry)])
  return join(out, '.marks', `${createHash('sha256').update(key).digest('hex')}.json`)
}

/** What an earlier run gave this very solution, if anything. */
export function keptMarks(entry: Candidate, shelf: Shelf): Marks | undefined {
  const file = fileFor(entry, shelf)
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Marks
  } catch {
    return undefined
  }
}

/** Keeps marks, unless a game could not be marked: that may have been the machine's fault. */
export function keepMarks(entry: Candidate, marks: Marks, shelf: Shelf): void {
  if (marks.games.some(({ problem }) => problem)) return
  mkdirSync(dirname(fileFor(entry, shelf)), { recursive: true })
  writeWhole(fileFor(entry, shelf), JSON.stringify(marks))
}

/** An address or a lone page may change unseen, so its marks are kept only until the run has finished. */
export function forgetUncheckable(entries: readonly Candidate[], shelf: Shelf): void {
  for (const entry of entries)
    if (entry.site.ok && !entry.site.value.folder) rmSync(fileFor(entry, shelf), { force: true })
}
