import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import kill from 'tree-kill'
import type { Finding, Job } from './marking/scheme'

/** One start of Cypress. */
export interface CypressRun {
  /** What follows `cypress` on its command line. */
  flags: string[]
  /** What the marking spec is to mark. */
  jobs: readonly Job[]
  baseUrl?: string
  /** An empty folder, for the findings. */
  folder: string
  /** With this, Cypress's own output is kept back, and it is ended if it finds nothing for so long. */
  stallMs?: number
  /** Told every second of all that has been found so far. */
  onProgress?(findings: Finding[]): void
}

/** What a run of Cypress came to. `output` is empty unless it was kept back. */
export interface CypressOutcome {
  passed: boolean
  findings: Finding[]
  output: string
}

/** Runs Cypress as a process of its own, so that a page that hangs it can be ended. */
export async function runCypress(run: CypressRun): Promise<CypressOutcome> {
  const { flags, jobs, baseUrl, folder, stallMs, onProgress } = run
  const file = join(folder, 'findings.jsonl')
  writeFileSync(file, '')
  const child = spawn(process.execPath, ['node_modules/cypress/bin/cypress', ...flags], {
    stdio: stallMs ? ['ignore', 'pipe', 'pipe'] : 'inherit',
    env: {
      ...process.env,
      CYPRESS_BASE_URL: baseUrl,
      CYPRESS_jobs: JSON.stringify(jobs),
      CYPRESS_findings: file,
    },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text))
  const found = (): Finding[] =>
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line) as Finding)
  const watchdog = setInterval(() => {
    onProgress?.(found())
    if (stallMs && child.pid && Date.now() - statSync(file).mtimeMs > stallMs)
      kill(child.pid, 'SIGKILL')
  }, 1000)
  const [status] = await once(child, 'exit').finally(() => clearInterval(watchdog))
  return { passed: status === 0, findings: found(), output }
}
