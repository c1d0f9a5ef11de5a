// `statehouse mark`. It is built into lib/marker/, beside the spec and the Cypress config that it runs.
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { devDependencies } from '../../package.json'
import { runCommand } from '../command'
import { mark } from '../mark'
import type { Runner } from '../run-spec'

const HERE = dirname(fileURLToPath(import.meta.url))

const HOW_TO_GET = `In this project, run:

  npm install --save-dev --save-exact cypress@${devDependencies.cypress}
  npx cypress install`

/** The command of the Cypress in the project that the user is in, or else beside this package. */
function findCypress(): string {
  try {
    const paths = [process.cwd(), HERE]
    const manifest = createRequire(import.meta.url).resolve('cypress/package.json', { paths })
    return join(dirname(manifest), 'bin/cypress')
  } catch {
    throw new Error(
      `The marker plays each solution in Cypress, which is not installed. ${HOW_TO_GET}`,
    )
  }
}

/** Cypress writes into its project's folder, so it is given a copy. */
function runnerIn(folder: string): Runner {
  const cypress = findCypress()
  const { status, stdout, stderr } = spawnSync(process.execPath, [cypress, 'verify'], {
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(`${stdout}${stderr}\nCypress cannot start. ${HOW_TO_GET}`)
  const project = join(folder, 'project')
  cpSync(join(HERE, 'project'), project, { recursive: true })
  return { cypress, flags: ['--project', project] }
}

/** Runs `statehouse mark` with the arguments that follow it. */
export function run(args: string[]): Promise<void> {
  return runCommand(() => mark(args, { command: 'statehouse mark', source: [HERE], runnerIn }))
}
