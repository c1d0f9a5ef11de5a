// Each solution's marks are kept beside the reports, so that a later run need not mark it again.
import { createHash } from 'node:crypto'
import { mkdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { memoize } from '../../src/core/memoize'
import { filesUnder, writeWhole } from './files'
import type { Entry } from './mark-targets'
import type { Marks } from './marks'

function digestOf(folder: string): string {
  const hash = createHash('sha256')
  for (const path of filesUnder(folder))
    hash.update(`${path}\0`).update(readFileSync(join(folder, path)))
  return hash.digest('hex')
}

/** Marks hold only for the same files, judged by the same marker. It is read once, before marking. */
const keyOf = memoize(({ name, games, site }: Entry): string => {
  const marker = ['cypress/marking', 'scripts/marking'].map(digestOf)
  const spec = readFileSync('cypress/e2e/marking.cy.ts', 'utf8')
  const files = site.ok && site.value.folder ? digestOf(site.value.folder) : ''
  return createHash('sha256')
    .update(JSON.stringify([name, games, marker, spec, files]))
    .digest('hex')
})

const fileFor = (entry: Entry, out: string): string => join(out, '.marks', `${keyOf(entry)}.json`)

/** What an earlier run gave this very solution, if anything. */
export function keptMarks(entry: Entry, out: string): Marks | undefined {
  const file = fileFor(entry, out)
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Marks
  } catch {
    return undefined
  }
}

/** Keeps marks, unless a game could not be marked: that may have been the machine's fault. */
export function keepMarks(entry: Entry, marks: Marks, out: string): void {
  if (marks.games.some(({ problem }) => problem)) return
  mkdirSync(dirname(fileFor(entry, out)), { recursive: true })
  writeWhole(fileFor(entry, out), JSON.stringify(marks))
}

/** An address or a lone page may change unseen, so its marks are kept only until the run has finished. */
export function forgetUncheckable(entries: readonly Entry[], out: string): void {
  for (const entry of entries)
    if (entry.site.ok && !entry.site.value.folder) rmSync(fileFor(entry, out), { force: true })
}
