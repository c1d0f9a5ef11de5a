import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import kill from 'tree-kill'
import type { CheckResult, MarkingJob } from './scheme'
import { FILES, FOLDER_VARIABLE } from './tasks'

/** Cypress's command, for Node to run, and the flags that give it the marking spec. */
export interface Runner {
  cypress: string
  flags: readonly string[]
}

/** A runner, a folder for findings and screenshots, and a signal that ends the run. */
export interface RunSetting extends Runner {
  folder: string
  stop: AbortSignal
}

/** No check takes half this long. */
const STALL_MS = 90_000

/** Starting Cypress can take minutes on a slow machine, and that is never a solution's fault. */
const START_MS = 900_000

/** The linter reads the whole project for row D1, and says nothing meanwhile. */
const LINT_MS = 300_000

/**
 * Runs the marking spec in a process of its own, so that a page that hangs it can be ended, as it is by
 * `stop`. `onProgress` is told every second, and at the end, of all that has been found so far.
 */
export async function runMarkingSpec(
  jobs: readonly MarkingJob[],
  { cypress, flags, folder, stop }: RunSetting,
  onProgress: (findings: CheckResult[]) => void,
): Promise<void> {
  const file = join(folder, FILES.findings)
  const [started, since] = [join(folder, FILES.started), Date.now()]
  writeFileSync(file, '')
  rmSync(started, { force: true })
  writeFileSync(join(folder, FILES.jobs), JSON.stringify(jobs))
  const config = JSON.stringify({ screenshotsFolder: folder, trashAssetsBeforeRuns: false })
  const args = [cypress, 'run', ...flags, '--no-runner-ui', '--config', config]
  const child = spawn(process.execPath, args, {
    stdio: ['ignore', 'pipe', 'pipe'],
    env: { ...process.env, CYPRESS_BASE_URL: undefined, [FOLDER_VARIABLE]: folder },
  })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const found = (): CheckResult[] =>
    readFileSync(file, 'utf8')
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line) as CheckResult)
  const end = (): void => void (child.pid && kill(child.pid, 'SIGKILL'))
  const patience = jobs.some(({ isStatehouse }) => isStatehouse) ? LINT_MS : STALL_MS
  const watchdog = setInterval(() => {
    onProgress(found())
    const heard = existsSync(started) && Math.max(statSync(file).mtimeMs, statSync(started).mtimeMs)
    if (heard ? Date.now() - heard > patience : Date.now() - since > START_MS) end()
  }, 1000)
  stop.addEventListener('abort', end)
  await once(child, 'exit').finally(() => {
    clearInterval(watchdog)
    stop.removeEventListener('abort', end)
  })
  onProgress(found())
  if (!stop.aborted && !existsSync(started))
    throw new Error(`Cypress could not start, so nothing more was marked.\n${output}`)
}
