// Marks any solution, or with no target Statehouse itself. See docs/marking.md.
import { parseArgs } from 'node:util'
import { runCommand } from './command'
import { ensureCypress } from './install-cypress'
import { inScratchFolder, markTargets } from './marking/mark-targets'
import { isFull } from './marking/marks'
import { BOTH_GAMES } from './marking/scheme'
import { closeTarget, openStatehouse, openTarget } from './marking/targets'
import { writeReports } from './marking/write-reports'
import { npm } from './npm'

const USAGE = `Usage: npm run mark -- [<address or folder> ...] [--game cards|craps]

Runs the marking scheme in Cypress, and writes reports/marking.html.
With no address or folder it marks Statehouse. It exits with 0 only for full marks.`

await runCommand(async () => {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: { game: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) {
    console.log(USAGE)
    return true
  }
  const games = BOTH_GAMES.filter((game) => game === (values.game ?? game))
  if (games.length === 0)
    throw new Error(`--game is cards or craps, not “${values.game}”.\n\n${USAGE}`)

  if (names.length === 0) npm('.', 'run', 'build')
  const targets = await Promise.all(names.length ? names.map(openTarget) : [openStatehouse()])
  return inScratchFolder(async (folder) => {
    if (targets.some(({ site }) => site.ok)) {
      ensureCypress()
      console.log('Marking in Cypress. Each solution takes about a minute.')
    }
    const marks = await markTargets(
      targets.map((target) => ({ ...target, games })),
      folder,
    )
    console.log(writeReports(marks))
    return marks.every(isFull)
  }).finally(() => targets.forEach(closeTarget))
})
