// Runs every spec against dist/, or against a `baseUrl` if one is given, and reports the marking.
// `--open` opens Cypress's window instead, and any other flag, such as `--spec`, goes to Cypress.
import { baseUrlIn } from './base-url'
import { runCommand } from './command'
import { ensureCypress } from './install-cypress'
import { addUp, inScratchFolder, jobsFor } from './marking/mark-targets'
import { isFull } from './marking/marks'
import { BOTH_GAMES } from './marking/scheme'
import { closeTarget, openStatehouse, openTarget } from './marking/targets'
import { writeReports } from './marking/write-reports'
import { runCypress } from './run-cypress'

await runCommand(async () => {
  const given = process.argv.slice(2)
  const address = baseUrlIn(given, process.env)
  const target = await (address ? openTarget(address) : openStatehouse())
  return inScratchFolder(async (folder) => {
    if (!target.site.ok) throw new Error(target.site.problem)
    ensureCypress()
    const entries = [{ ...target, games: BOTH_GAMES }]
    // Drawing the log of commands takes much of a run's time, and nobody is watching.
    const isWatched = given.some((flag) => ['--headed', '--runner-ui'].includes(flag))
    const flags = given.includes('--open')
      ? ['open', '--e2e', ...given.filter((flag) => flag !== '--open')]
      : ['run', ...(isWatched ? [] : ['--no-runner-ui']), ...given]
    const baseUrl = target.site.value.url
    const { passed, findings } = await runCypress({
      flags,
      jobs: jobsFor(entries),
      baseUrl,
      folder,
    })
    // A run of chosen specs need not include the marking.
    if (findings.length === 0 || given.includes('--open')) return passed
    const marks = await addUp(entries, findings)
    console.log(writeReports(marks))
    return passed && marks.every(isFull)
  }).finally(() => closeTarget(target))
})
