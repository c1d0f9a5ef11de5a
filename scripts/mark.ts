// Marks any solution, or with no target Statehouse itself. See docs/marking.md.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { interruption, runCommand } from './command'
import { ensureCypress } from './install-cypress'
import { markClass } from './marking/mark-class'
import { inScratchFolder, markTargets } from './marking/mark-targets'
import { isFull } from './marking/marks'
import { BOTH_GAMES } from './marking/scheme'
import { closeTarget, openStatehouse, openTargets, typedPath } from './marking/targets'

const USAGE = `Usage: npm run mark -- [<address, folder, zip or page> ...] [options]

Runs the marking scheme in Cypress, and writes reports/marking.html.
With no target it marks Statehouse. It exits with 0 only for full marks.

  --game cards|craps  Mark one game alone
  --out <folder>      Write the reports there
  --again             Mark afresh what an earlier run has marked`

await runCommand(async () => {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      game: { type: 'string' },
      out: { type: 'string' },
      again: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) {
    console.log(USAGE)
    return true
  }
  const games = BOTH_GAMES.filter((game) => game === (values.game ?? game))
  if (games.length === 0)
    throw new Error(`--game is cards or craps, not “${values.game}”.\n\n${USAGE}`)
  if (values.out === '') throw new Error(`--out needs a folder.\n\n${USAGE}`)
  const out = values.out ? typedPath(values.out) : resolve('reports')
  const stop = interruption()

  return inScratchFolder(async (folder) => {
    const { targets, passedOver } = names.length
      ? await openTargets(names, folder)
      : { targets: [await openStatehouse()], passedOver: [] }
    const marks = await markClass(
      targets.map((target) => ({ ...target, games })),
      {
        out,
        passedOver,
        isAfresh: values.again ?? false,
        say: console.log,
        mark(entries, onMarked) {
          ensureCypress()
          console.log('Marking in Cypress. Each solution takes about a minute.')
          return markTargets(entries, folder, stop, onMarked)
        },
      },
    ).finally(() => targets.forEach(closeTarget))
    return marks.every(isFull)
  })
})
