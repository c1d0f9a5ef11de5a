import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runCypress } from '../run-cypress'
import { lintSource } from './lint-source'
import { isFinished, marksFor, unmarked, type Marks } from './marks'
import type { Finding, Job, MarkedGame } from './scheme'
import type { Target } from './targets'

/** A target, and the games to mark it on. */
export interface Entry extends Target {
  games: readonly MarkedGame[]
}

/** No check takes half this long, nor does starting Cypress. */
const STALL_MS = 90_000

/** Gives `work` a folder for findings and screenshots, and removes it afterwards. */
export async function inScratchFolder<Value>(
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-marking-'))
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }))
}

/** The spec's jobs: one for each game of each entry that can be opened. */
export function jobsFor(entries: readonly Entry[]): Job[] {
  return entries.flatMap(({ site, games }, id) =>
    site.ok ? games.map((game) => ({ id, url: site.value.url, game })) : [],
  )
}

/** Each entry's marks, from what the spec found and, for Statehouse, from the linter. */
export async function addUp(
  entries: readonly Entry[],
  findings: readonly Finding[],
): Promise<Marks[]> {
  return Promise.all(
    entries.map(async ({ name, site, games, isStatehouse }, job) => {
      if (!site.ok)
        return { name, home: '', games: games.map((game) => unmarked(game, site.problem)) }
      const own = findings.filter((finding) => finding.job === job)
      if (isStatehouse && games.includes('cards')) own.push({ job, ...(await lintSource()) })
      return { name, home: site.value.home, games: games.map((game) => marksFor(game, own)) }
    }),
  )
}

function unfinished(jobs: readonly Job[], findings: readonly Finding[]): Job[] {
  return jobs.filter(
    ({ id, game }) =>
      !isFinished(
        game,
        findings.filter(({ job }) => job === id),
      ),
  )
}

/** Marks every entry in one start of Cypress, and starts it again past any page that hangs it. */
export async function markTargets(entries: readonly Entry[], folder: string): Promise<Marks[]> {
  const config = JSON.stringify({ screenshotsFolder: folder, trashAssetsBeforeRuns: false })
  const flags = ['run', '--spec', 'cypress/e2e/marking.cy.ts', '--no-runner-ui', '--config', config]
  const findings: Finding[] = []
  const all = jobsFor(entries)
  let jobs = all
  let done = 0
  function tell(found: Finding[]): void {
    const now = all.length - unfinished(jobs, found).length
    if (now > done && all.length > 2) console.log(`  ${now} of ${all.length} games marked`)
    done = now
  }
  while (jobs.length > 0) {
    const run = await runCypress({ flags, jobs, folder, stallMs: STALL_MS, onProgress: tell })
    if (!run.output.includes('Running:')) throw new Error(`Cypress could not run.\n${run.output}`)
    findings.push(...run.findings)
    jobs = unfinished(jobs, run.findings).slice(1)
  }
  return addUp(entries, findings)
}
