/// <reference types="cypress" />
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { missingDocComments } from './marking/lint-source'
import { jobsFor, marksOf } from './marking/mark-targets'
import { isFull } from './marking/marks'
import { BOTH_GAMES, type Finding, type Job } from './marking/scheme'
import { openAddress, openStatehouse } from './marking/targets'
import { setAsideOthers, whereReportsAre, writeReports } from './marking/write-reports'
import { FILES, FOLDER_VARIABLE } from './run-cypress'

type Config = Cypress.PluginConfigOptions

function addTasks(
  on: Cypress.PluginEvents,
  record: (finding: Finding) => void,
  noteStart = (): void => {},
): void {
  on('task', {
    missingDocComments,
    print: (text: string) => (console.log(text), null),
    started: () => (noteStart(), null),
    record: (finding: Finding) => (record(finding), null),
  })
}

/** Under `npm run mark`, which serves the solutions and writes the reports itself. */
function forMarker(on: Cypress.PluginEvents, folder: string): { markingJobs: Job[] } {
  // A line at a time, so that what was found outlasts a page that hangs the browser.
  addTasks(
    on,
    (found) => appendFileSync(join(folder, FILES.findings), `${JSON.stringify(found)}\n`),
    () => writeFileSync(join(folder, FILES.started), ''),
  )
  return { markingJobs: JSON.parse(readFileSync(join(folder, FILES.jobs), 'utf8')) as Job[] }
}

/** Gives the specs a host and their tasks, and writes the marking report when a run ends. */
export async function setUpCypress(
  on: Cypress.PluginEvents,
  config: Config,
): Promise<Partial<Config> & { markingJobs: Job[] }> {
  const folder = process.env[FOLDER_VARIABLE]
  if (folder) return forMarker(on, folder)

  const target = await (config.baseUrl ? openAddress(config.baseUrl) : openStatehouse())
  if (!target.site.ok) throw new Error(target.site.problem)
  const entry = { ...target, games: BOTH_GAMES }
  const findings: Finding[] = []
  addTasks(on, (finding) => findings.push(finding))

  on('after:run', (run) => {
    if ('totalPassed' in run && run.totalPassed + run.totalFailed === 0)
      throw new Error('No test ran, so the run has not passed.')
    // A run of chosen specs need not include the marking.
    if (findings.length === 0) return
    const marks = marksOf(entry, findings)
    console.log(setAsideOthers([marks.name], 'reports') + writeReports([marks], 'reports'))
    console.log(whereReportsAre('reports'))
    if ('totalFailed' in run && run.totalFailed === 0 && !isFull(marks))
      throw new Error('Not every row of the marking scheme was marked.')
  })
  return { baseUrl: config.baseUrl ?? target.site.value.urls.cards, markingJobs: jobsFor([entry]) }
}
