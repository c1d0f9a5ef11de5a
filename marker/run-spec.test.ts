import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { scratchFolder } from '../test-support/scratch-folder'
import { runMarkingSpec } from './run-spec'
import { FILES, FOLDER_VARIABLE } from './tasks'

/** Runs a stand-in for Cypress, which takes these steps, each once the marker's clock has gone on by its minutes. */
async function findingsAfter(...steps) {
  const folder = scratchFolder()
  const cypress = join(folder, 'cypress.cjs')
  writeFileSync(
    cypress,
    `const { existsSync, readFileSync } = require('node:fs')
    process.chdir(process.env.${FOLDER_VARIABLE})
    let at = 0
    setInterval(() => existsSync('step' + at) && eval(readFileSync('step' + at++, 'utf8')), 10)`,
  )
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
  onTestFinished(() => vi.useRealTimers())
  let found
  const setting = { cypress, flags: [], folder, stop: new AbortController().signal }
  const run = runMarkingSpec([], setting, (now) => (found = now))
  for (const [at, [minutes, code]] of steps.entries()) {
    vi.advanceTimersByTime(minutes * 60_000)
    writeFileSync(join(folder, `step${at}`), code)
  }
  await run
  return found
}

const write = (file, text) => `require('node:fs').writeFileSync('${file}', '${text}');`
const FINISH = `${write(FILES.started, '')} ${write(FILES.findings, '1\\n')} process.exit()`

test('a Cypress that takes minutes to start is waited for', async () => {
  expect(await findingsAfter([5, FINISH])).toEqual([1])
})

test('one that never starts is the marker’s trouble, and no solution’s', async () => {
  await expect(findingsAfter([20, ''])).rejects.toThrow('Cypress could not start')
})
