// `cypress run`, or with `--open` `cypress open`, once Cypress is installed. Other flags go to Cypress.
import { spawnSync } from 'node:child_process'
import { runCommand } from '../marker/command'
import { CYPRESS, ensureCypress } from './install-cypress'

await runCommand(async () => {
  ensureCypress()
  const given = process.argv.slice(2)
  // Drawing the log of commands takes much of a run's time, and nobody is watching.
  const isWatched = given.some((flag) => ['--headed', '--runner-ui'].includes(flag))
  const flags = given.includes('--open')
    ? ['open', '--e2e', ...given.filter((flag) => flag !== '--open')]
    : ['run', ...(isWatched ? [] : ['--no-runner-ui']), ...given]
  return spawnSync(process.execPath, [CYPRESS, ...flags], { stdio: 'inherit' }).status === 0
})
