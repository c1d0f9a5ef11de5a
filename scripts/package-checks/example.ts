import { execFileSync } from 'node:child_process'
import { whileServing } from './server'

/** Runs the Cypress test of a copy of examples/minimal, with its own Cypress and dev server. */
export async function checkOwnTest(project: string): Promise<void> {
  const vite = ['node_modules/vite/bin/vite.js', '--host', '127.0.0.1']
  await whileServing(project, vite, (url) => {
    const cypress = ['node_modules/cypress/bin/cypress', 'run', '--config', `baseUrl=${url}`]
    execFileSync(process.execPath, [...cypress, '--quiet'], { cwd: project, stdio: 'inherit' })
  })
}
