import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { npm } from '../npm'
import { followTutorial, type Step } from '../tutorial'
import { checkOwnTest } from './example'

const INSPECTOR = '@statelyai/inspect'

function write(folder: string, { files }: Step): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
}

/** In a copy of examples/minimal, type-checks the files as each step of the tutorial leaves them, and runs the reader's own tests. */
export async function checkTutorial(project: string): Promise<void> {
  npm(project, 'install', `${INSPECTOR}@${manifest.devDependencies[INSPECTOR]}`)
  const steps = followTutorial(readFileSync('docs/tutorial.md', 'utf8'))
  steps.forEach((step, at) => write(join(project, `src/steps/${at + 1}`), step))
  npm(project, 'exec', '--no', '--', 'vue-tsc')

  // The Inspector opens a window on stately.ai, so the tests run on the last step without it.
  const last = steps.findLast(({ files }) => !Object.values(files).join().includes(INSPECTOR))
  assert(last, 'the tutorial has no steps')
  write(project, last)
  await checkOwnTest(project)
}
