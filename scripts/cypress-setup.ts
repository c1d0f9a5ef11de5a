/// <reference types="cypress" />
import { jobsFor, marksOf } from '../marker/mark-targets'
import { isFull } from '../marker/marks'
import { BOTH_GAMES, type CheckResult, type MarkingJob } from '../marker/scheme'
import { openAddress } from '../marker/targets'
import { FOLDER_VARIABLE, tasksForMarker } from '../marker/tasks'
import { setAsideOthers, whereReportsAre, writeReports } from '../marker/write-reports'
import { openStatehouse } from './checkout-marker'
import { missingDocComments } from './lint-source'

type Config = Cypress.PluginConfigOptions

/** Gives the specs a host and their tasks, and writes the marking report when a run ends. */
export async function setUpCypress(
  on: Cypress.PluginEvents,
  config: Config,
): Promise<Partial<Config> & { markingJobs: MarkingJob[] }> {
  on('task', { missingDocComments, print: (text: string) => (console.log(text), null) })
  // `npm run mark` serves the solutions and writes the reports itself.
  if (process.env[FOLDER_VARIABLE]) return tasksForMarker(on)

  const target = await (config.baseUrl ? openAddress(config.baseUrl) : openStatehouse())
  if (!target.site.ok) throw new Error(target.site.problem)
  const entry = { ...target, games: BOTH_GAMES }
  const findings: CheckResult[] = []
  on('task', { started: () => null, record: (found: CheckResult) => (findings.push(found), null) })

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
