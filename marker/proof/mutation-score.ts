// A benchmark: what share of the plain example's mutants that change play fall short of full marks. Lines such as `180` choose mutants.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { checkoutRunner } from '../../scripts/checkout-marker'
import { interruption, runCommand } from '../command'
import { inScratchFolder, markTargets, type Candidate } from '../mark-targets'
import { isFull } from '../marks'
import { remarksOn } from '../report-text'
import { closeTarget, openTargets } from '../targets'
import { changingPlay } from './changing-play'
import { mutantsOf } from './mutants'

const AIM = 0.98

await runCommand(async () => {
  const page = readFileSync('examples/plain/index.html', 'utf8')
  const lines = process.argv.slice(2)
  const all = (await mutantsOf(page)).filter(
    ({ name }) => !lines.length || lines.some((line) => name.startsWith(`line ${line}:`)),
  )
  const changing = await changingPlay(page, all)
  console.log(`Of ${all.length} mutants, ${changing.length} change play. Marking those in Cypress.`)

  return inScratchFolder(async (folder) => {
    const entries: Candidate[] = []
    for (const [at, { name, page: text, game }] of changing.entries()) {
      const path = join(folder, `${at}.html`)
      writeFileSync(path, text)
      const { targets } = await openTargets([path], folder)
      entries.push(
        ...targets.map((one): Candidate => ({
          ...one,
          name,
          games: [game],
          endsAtFirstLoss: true,
        })),
      )
    }
    const counts = { 'lost a mark': 0, 'were not marked, in whole or in part': 0, escaped: 0 }
    await markTargets(
      entries,
      { ...checkoutRunner(), folder, stop: interruption() },
      (_, marks) => {
        const remarks = remarksOn(marks)
        const fate = isFull(marks)
          ? 'escaped'
          : remarks.startsWith('Lost')
            ? 'lost a mark'
            : 'were not marked, in whole or in part'
        counts[fate] += 1
        console.log(
          `  ${fate === 'escaped' ? '✗' : '✓'} ${marks.name}\n      ${remarks.slice(0, 110) || 'Full marks.'}`,
        )
      },
    ).finally(() => entries.forEach(closeTarget))
    for (const [fate, count] of Object.entries(counts))
      console.log(`${count} ${fate}: ${((100 * count) / changing.length).toFixed(1)}%`)
    return 1 - counts.escaped / changing.length >= AIM
  })
})
