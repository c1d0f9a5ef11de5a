// Proves the marker: both examples get every mark, and each mistake planted in the plain one loses just
// its own rows. `--quick` plants only two, and words such as `F5` choose the mistakes for those rows.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'vite'
import { runCommand } from './command'
import { ensureCypress } from './install-cypress'
import { inScratchFolder, markTargets, type Entry } from './marking/mark-targets'
import type { Marks } from './marking/marks'
import { MISTAKES, plant, type Mistake } from './marking/mistakes'
import { BOTH_GAMES } from './marking/scheme'
import { closeTarget, openTarget } from './marking/targets'
import { writeReports } from './marking/write-reports'

const EXAMPLE = 'examples/plain/index.html'
const CLEAN: Mistake = { name: 'no mistake', loses: [], edits: [] }

/** The rows lost, written as a mistake lists them, or what stopped the marking. */
function lossesOf({ games }: Marks): string[] {
  return games.flatMap(
    ({ problem, rows }) =>
      problem ??
      rows.flatMap(({ id, checks }) =>
        checks.flatMap(({ failure }, at) =>
          failure ? id + (checks.length > 1 ? `:${at + 1}` : '') : [],
        ),
      ),
  )
}

async function entryFor(mistake: Mistake, path: string): Promise<Entry> {
  writeFileSync(path, plant(readFileSync(EXAMPLE, 'utf8'), mistake))
  // The two games share no code that a mistake touches, but for chance, which craps' links replace.
  const own = mistake.loses[0]?.startsWith('C') ? 'craps' : 'cards'
  const games = mistake === CLEAN ? BOTH_GAMES : ([own] as const)
  return { ...(await openTarget(path)), name: mistake.name, games }
}

async function minimalEntry(outDir: string): Promise<Entry> {
  await build({
    configFile: 'scripts/example.config.ts',
    logLevel: 'warn',
    build: { outDir, emptyOutDir: true },
  })
  return { ...(await openTarget(outDir)), name: 'examples/minimal', games: ['cards'] }
}

await runCommand(async () => {
  const { values, positionals: rows } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: 'boolean' } },
  })
  const chosen = rows.length
    ? MISTAKES.filter(({ loses }) => loses.some((lost) => rows.includes(lost.replace(/:.*/, ''))))
    : [CLEAN, ...MISTAKES.filter(({ isQuick }) => isQuick || !values.quick)]
  if (chosen.length === 0) throw new Error(`No mistake is planted for ${rows.join(', ')}.`)
  ensureCypress()
  return inScratchFolder(async (folder) => {
    const entries = await Promise.all(
      chosen.map((one, at) => entryFor(one, join(folder, `${at}.html`))),
    )
    if (chosen.includes(CLEAN)) entries.push(await minimalEntry(join(folder, 'minimal')))
    console.log(`Marking ${entries.length} solutions in Cypress.`)
    const marks = await markTargets(entries, folder).finally(() => entries.forEach(closeTarget))
    const verdicts = marks.map((one, at) => {
      const [lost, due] = [lossesOf(one), chosen[at]?.loses ?? []].map(
        (ids) => ids.join(' ') || 'nothing',
      )
      console.log(
        `  ${lost === due ? '✓' : '✗'} ${one.name.padEnd(42)} loses ${lost}${lost === due ? '' : `, and should lose ${due}`}`,
      )
      return lost === due
    })
    const wrong = marks.filter((_, at) => !verdicts[at])
    if (wrong.length) console.log(writeReports(wrong, 'reports/marker'))
    return wrong.length === 0
  })
})
