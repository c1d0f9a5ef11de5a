// Proves the marker: both examples get every mark, and each change to the plain one loses just its own
// rows. So do the course's lessons. `--quick` leaves out most planted mistakes, and words such as `F5` or `dialog` choose by row or name.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { build } from 'vite'
import { checkoutRunner, openStatehouse } from '../../scripts/checkout-marker'
import { ok } from '../../src/core/result'
import { interruption, runCommand } from '../command'
import { COURSE_WORK, type CourseWork } from './course-work'
import { inScratchFolder, markTargets, type Candidate } from '../mark-targets'
import type { Marks } from '../marks'
import { MISTAKES, plant, type Mistake } from './mistakes'
import { scoresOf } from '../report-text'
import { BOTH_GAMES, forBothGames } from '../scheme'
import { STUDENT_WORK } from './student-work'
import { closeTarget, openTargets, type Target } from '../targets'
import { writeReports } from '../write-reports'

const PLAIN: Mistake = { name: 'examples/plain', loses: [], games: BOTH_GAMES, edits: [] }

/** The minimal example. It has only the card game, which must cost it nothing. */
const MINIMAL: Mistake = { ...PLAIN, name: 'examples/minimal' }

/** The rows not earned, written as a mistake lists them, or what stopped the marking. */
function lossesOf({ games }: Marks): string[] {
  return games.flatMap(
    ({ problem, rows }) =>
      problem ??
      rows.flatMap(({ id, checks }) =>
        checks.flatMap(({ failure, whyUnjudged }, at) =>
          failure || whyUnjudged ? id + (checks.length > 1 ? `:${at + 1}` : '') : [],
        ),
      ),
  )
}

/** Built once, for all the lessons. */
let app: Promise<Target> | undefined

async function entryForLesson({ name, games, search }: CourseWork): Promise<Candidate> {
  const { site } = await (app ??= openStatehouse())
  if (!site.ok) return { name, games, site }
  const urls = forBothGames((game) => site.value.urls[game] + search)
  return { name, games, site: ok({ ...site.value, urls }) }
}

async function entriesFor(
  mistake: Mistake | CourseWork,
  scratch: string,
  at: number,
): Promise<Candidate[]> {
  if ('search' in mistake) return [await entryForLesson(mistake)]
  const path = join(scratch, mistake === MINIMAL ? 'minimal' : `${at}.html`)
  if (mistake === MINIMAL)
    await build({
      configFile: 'scripts/example.config.ts',
      logLevel: 'warn',
      build: { outDir: path, emptyOutDir: true },
    })
  else writeFileSync(path, plant(readFileSync('examples/plain/index.html', 'utf8'), mistake))
  const { targets } = await openTargets([path], scratch)
  return targets.map((target) => ({ ...target, name: mistake.name, games: mistake.games }))
}

await runCommand(async () => {
  const { values, positionals: words } = parseArgs({
    allowPositionals: true,
    options: { quick: { type: 'boolean' } },
  })
  const isChosen = ({ name, loses }: Mistake): boolean =>
    words.some((word) => name.includes(word) || loses.some((lost) => lost.split(':')[0] === word))
  const planted = [...MISTAKES, ...COURSE_WORK].filter(({ isQuick }) => isQuick || !values.quick)
  const chosen = [PLAIN, MINIMAL, ...STUDENT_WORK, ...planted].filter(
    (one) => !words.length || isChosen(one),
  )
  if (chosen.length === 0) throw new Error(`No solution is for ${words.join(', ')}.`)
  const runner = checkoutRunner()
  const stop = interruption()
  return inScratchFolder(async (folder) => {
    const entries = (await Promise.all(chosen.map((one, at) => entriesFor(one, folder, at)))).flat()
    console.log(`Marking ${entries.length} solutions in Cypress.`)
    const wrong: Marks[] = []
    await markTargets(entries, { ...runner, folder, stop }, (entry, marks) => {
      const [lost = '', due] = [lossesOf(marks), chosen[entries.indexOf(entry)]?.loses ?? []].map(
        (ids) => ids.join(' ') || 'nothing',
      )
      const line = `${marks.name.padEnd(42)} loses ${lost}; ${scoresOf(marks)}`
      const cause = chosen[entries.indexOf(entry)]?.isUnmarkedFor
      if (
        cause
          ? lost.includes(cause) && marks.games.every(({ total }) => total === null)
          : lost === due
      )
        return console.log(`  ✓ ${line}`)
      wrong.push(marks)
      writeReports(wrong, 'reports/marker')
      console.log(`  ✗ ${line}. It should lose ${due}: see reports/marker/marking.html`)
    }).finally(() => entries.forEach(closeTarget))
    return wrong.length === 0 && !stop.aborted
  })
})
