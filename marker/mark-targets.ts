import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runMarkingSpec, type RunSetting } from './run-spec'
import { isFinished, marksFor, unmarked, type Marks } from './marks'
import type { CheckResult, MarkingJob, MarkedGame } from './scheme'
import type { Target } from './targets'

/** A target, and the games to mark it on. */
export interface Candidate extends Target {
  games: readonly MarkedGame[]
  /** Only whether it has full marks is wanted, so its marking ends at the first row that it does not earn. */
  endsAtFirstLoss?: true
}

/** Gives `work` a folder for hand-ins, findings and screenshots, and removes it afterwards. */
export async function inScratchFolder<Value>(
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), 'statehouse-marking-'))
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
}

/** The spec's jobs: one for each game of each entry that can be opened. */
export function jobsFor(entries: readonly Candidate[]): MarkingJob[] {
  return entries.flatMap(({ site, games, isStatehouse, endsAtFirstLoss }, id) =>
    site.ok
      ? games.map((game) => ({
          id,
          url: site.value.urls[game],
          game,
          isStatehouse,
          endsAtFirstLoss,
        }))
      : [],
  )
}

/** A screenshot's file lasts only as long as the run. */
function withPicture(finding: CheckResult): CheckResult {
  const { failure } = finding
  if (!failure?.screenshot || !existsSync(failure.screenshot)) return finding
  return {
    ...finding,
    failure: {
      ...failure,
      screenshot: undefined,
      picture: readFileSync(failure.screenshot, 'base64'),
    },
  }
}

/** An entry's marks, from what the spec found of it. */
export function marksOf({ name, site, games }: Candidate, findings: readonly CheckResult[]): Marks {
  if (!site.ok) return { name, home: '', games: games.map((game) => unmarked(game, site.problem)) }
  const found = findings.map(withPicture)
  const marked = games.map((game) => marksFor(game, found))
  // Having one of the games is enough, but having none is a fault.
  const hasNone = marked.every(({ isAbsent }) => isAbsent)
  return {
    name,
    home: site.value.home,
    games: marked.map((game) =>
      hasNone
        ? { ...game, isAbsent: false }
        : game.isAbsent
          ? { ...unmarked(game.game), isAbsent: true }
          : game,
    ),
  }
}

/** Cypress keeps about 25 MB of each game that it has marked, and slows as that grows. */
const JOBS_PER_START = 20

/**
 * Marks every entry, starting Cypress afresh for each batch and past any page that hangs it. `onMarked`
 * hears of each entry as soon as it is done, and of none that `stop` has cut short.
 */
export async function markTargets(
  entries: readonly Candidate[],
  setting: RunSetting,
  onMarked: (entry: Candidate, marks: Marks) => void,
): Promise<void> {
  const { stop } = setting
  const waiting = new Map(entries.entries())
  const findings = new Map<MarkingJob, CheckResult[]>()
  let jobs = jobsFor(entries)
  function tellOfFinished(): void {
    for (const [id, entry] of waiting) {
      if (jobs.some((job) => job.id === id)) continue
      waiting.delete(id)
      const own = [...findings].flatMap(([job, found]) => (job.id === id ? found : []))
      onMarked(entry, marksOf(entry, own))
    }
  }
  function note(found: CheckResult[]): void {
    for (const job of jobs)
      findings.set(
        job,
        found.filter((one) => one.job === job.id && one.game === job.game),
      )
    jobs = jobs.filter((job) => !isFinished(job.game, findings.get(job) ?? []))
    tellOfFinished()
  }
  tellOfFinished()
  while (jobs.length > 0 && !stop.aborted) {
    const batch = jobs.slice(0, JOBS_PER_START)
    await runMarkingSpec(batch, setting, note)
    if (stop.aborted) return
    const hung = batch.find((job) => jobs.includes(job))
    jobs = jobs.filter((job) => job !== hung)
    tellOfFinished()
  }
}
