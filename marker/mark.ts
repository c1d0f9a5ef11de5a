// The `mark` command, as the repository and the installed package both run it. See docs/marking.md.
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { interruption } from './command'
import { markClass } from './mark-class'
import { inScratchFolder, markTargets } from './mark-targets'
import { isFull } from './marks'
import type { Runner } from './run-spec'
import { BOTH_GAMES } from './scheme'
import { closeTarget, openTargets, typedPath, type Target } from './targets'

/** What differs between the repository's command and the package's. */
export interface Host {
  /** The command, as it is typed. */
  command: string
  /** The folders that hold the marker's own code. Marks that another version gave are not kept. */
  source: readonly string[]
  /** Finds Cypress and the spec, and may put files in this scratch folder. It throws, saying what to do, if it cannot. */
  runnerIn(folder: string): Runner
  /** What is marked when nothing is named, if anything. */
  openOwn?(): Promise<Target>
}

function usageOf({ command, openOwn }: Host): string {
  return `Usage: ${command} <address, folder, zip or page> ... [options]

Runs the marking scheme in Cypress, and writes reports/marking.html.
${openOwn ? 'With no target it marks Statehouse. ' : ''}It exits with 0 only for full marks.

  --game cards|craps  Mark one game alone
  --out <folder>      Write the reports there
  --again             Mark afresh what an earlier run has marked`
}

/** Marks what some arguments name, and gives whether all of it has full marks. It throws at a mistake in them. */
export async function mark(args: string[], host: Host): Promise<boolean> {
  const { values, positionals: names } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      game: { type: 'string' },
      out: { type: 'string' },
      again: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) {
    console.log(usageOf(host))
    return true
  }
  function refuse(why: string): never {
    throw new Error(`${why}\n\n${usageOf(host)}`)
  }
  const games = BOTH_GAMES.filter((game) => game === (values.game ?? game))
  if (games.length === 0) refuse(`--game is cards or craps, not “${values.game}”.`)
  if (values.out === '') refuse('--out needs a folder.')
  const out = values.out ? typedPath(values.out) : resolve('reports')
  const stop = interruption()

  return inScratchFolder(async (folder) => {
    const { targets, passedOver } = names.length
      ? await openTargets(names, folder)
      : { targets: [(await host.openOwn?.()) ?? refuse('Name something to mark.')], passedOver: [] }
    const marks = await markClass(
      targets.map((target) => ({ ...target, games })),
      {
        out,
        passedOver,
        source: host.source,
        isAfresh: values.again ?? false,
        say: console.log,
        mark(entries, onMarked) {
          const runner = host.runnerIn(folder)
          console.log('Marking in Cypress. Each solution takes about a minute.')
          return markTargets(entries, { ...runner, folder, stop }, onMarked)
        },
      },
    ).finally(() => targets.forEach(closeTarget))
    return marks.every(isFull)
  })
}
