import type { PassedOver } from './class-download'
import { forgetUncheckable, keepMarks, keptMarks, type Shelf } from './kept-marks'
import { marksOf, type Candidate } from './mark-targets'
import { unmarked, type Marks } from './marks'
import { plain, scoresOf } from './report-text'
import { setAsideOthers, whereReportsAre, writeReports } from './write-reports'

/** Where a run's reports go, and who does its marking. */
export interface ClassRun extends Shelf {
  /** The files of a class's download that are in nobody's row. */
  passedOver: readonly PassedOver[]
  /** Whether to mark what an earlier run has marked already. */
  isAfresh: boolean
  say(text: string): void
  /** Marks the entries, and reports each as it ends. If it is interrupted, it returns before all are marked. */
  mark(entries: Candidate[], onMarked: (entry: Candidate, marks: Marks) => void): Promise<void>
}

const WAITING = 'Not marked yet. The same command goes on from here.'

/** Marks whatever no earlier run has, and brings the reports up to date after each solution. */
export async function markClass(entries: readonly Candidate[], run: ClassRun): Promise<Marks[]> {
  const { out, passedOver, isAfresh, say } = run
  const done = new Map<Candidate, Marks>()
  for (const entry of entries) {
    const marks = entry.site.ok ? keptMarks(entry, run) : marksOf(entry, [])
    if (marks && !(isAfresh && entry.site.ok)) done.set(entry, marks)
  }
  const all = (): Marks[] =>
    entries.map((entry) => ({
      name: entry.name,
      home: '',
      games: entry.games.map((game) => unmarked(game, WAITING)),
      ...done.get(entry),
      student: entry.student,
    }))
  const kept = [...done.keys()].filter(({ site }) => site.ok).length
  if (kept)
    say(`${kept} of ${entries.length} were marked by an earlier run. --again marks them afresh.`)

  const names = entries.map(({ name }) => name)
  const aside = setAsideOthers(names, out)
  if (aside) say(aside.trim())
  const left = entries.filter((entry) => !done.has(entry))
  if (left.length)
    await run.mark(left, (entry, marks) => {
      done.set(entry, marks)
      keepMarks(entry, marks, run)
      writeReports(all(), out, passedOver)
      if (entries.length > 1)
        say(plain(`  ${done.size} of ${entries.length}  ${marks.name}: ${scoresOf(marks)}`))
    })

  if (done.size < entries.length) {
    say(
      `Stopped with ${done.size} of ${entries.length} marked. The same command goes on from here.`,
    )
    return all()
  }
  forgetUncheckable(entries, run)
  say(`${writeReports(all(), out, passedOver)}\n${whereReportsAre(out)}`)
  return all()
}
