// The marker and the spec are separate processes, which talk through the files of one folder.
/// <reference types="cypress" />
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CheckResult, MarkingJob } from './scheme'

/** Names that folder, in Cypress's environment. */
export const FOLDER_VARIABLE = 'STATEHOUSE_MARKING_FOLDER'

/** The files in that folder. */
export const FILES = { jobs: 'jobs.json', findings: 'findings.jsonl', started: 'started' }

/** Inside Cypress: gives the spec its tasks, and returns the config that holds its jobs. */
export function tasksForMarker(on: Cypress.PluginEvents): { markingJobs: MarkingJob[] } {
  const pathOf = (name: string): string => join(process.env[FOLDER_VARIABLE] ?? '', name)
  on('task', {
    started: () => (writeFileSync(pathOf(FILES.started), ''), null),
    // A line at a time, so that what was found outlasts a page that hangs the browser.
    record: (found: CheckResult) => (
      appendFileSync(pathOf(FILES.findings), `${JSON.stringify(found)}\n`),
      null
    ),
  })
  return { markingJobs: JSON.parse(readFileSync(pathOf(FILES.jobs), 'utf8')) as MarkingJob[] }
}
