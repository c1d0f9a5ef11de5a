import { textCell } from '../src/core/csv'
import type { Check, GameMarks, Marks } from './marks'
import { markup, type Markup } from './markup'
import { plain, remarksOn } from './report-text'
import { GAME_NAMES, titleOf } from './scheme'

/** A target's marks as JSON. `total` and `outOf` are those of the first game that it has: craps has no points of the 100. */
export function marksJson({ name, student, home, games }: Marks): object {
  const failuresOf = ({ part, failure }: Check): object[] =>
    failure
      ? [
          {
            part,
            expected: failure.expected,
            seen: failure.seen,
            link: failure.hash && home + failure.hash,
            steps: failure.steps,
          },
        ]
      : []
  const first = games.find(({ isAbsent }) => !isAbsent)
  return {
    name,
    student,
    total: first?.total,
    outOf: first?.outOf,
    games: games.map(({ game, total, outOf, problem, isAbsent, notes }) => ({
      game,
      total,
      outOf,
      problem,
      isAbsent,
      notes,
    })),
    rows: games
      .flatMap(({ rows }) => rows)
      .map(({ id, points, earned, game, what, checks }) => ({
        id,
        points,
        earned,
        game,
        what,
        quotes: checks.flatMap(({ quotes }) => quotes.map(([when, text]) => ({ when, text }))),
        failures: checks.flatMap(failuresOf),
        whyUnjudged: checks.find(({ whyUnjudged }) => whyUnjudged)?.whyUnjudged,
      })),
  }
}

function cell(value: string | number | null): string {
  return typeof value === 'string' ? textCell(plain(value)) : String(value ?? '')
}

/** A line for each target, with an empty cell for what was not marked. The BOM is for Excel. */
export function gradebookCsv(all: readonly Marks[]): string {
  const columnsOf = (marks: Marks): [heading: string, value: string | number | null][] => [
    ['solution', marks.name],
    ...marks.games.flatMap(({ game, total, outOf }): [string, number | null][] => [
      [`${game}_total`, total],
      [`${game}_out_of`, total === null ? null : outOf],
    ]),
    ...marks.games.flatMap(({ rows }) =>
      rows.map(({ id, earned }): [string, number | null] => [id, earned]),
    ),
    ['remarks', remarksOn(marks)],
    ['student_name', marks.student?.name ?? null],
    ['student_id', marks.student?.id ?? null],
  ]
  const table = all.map(columnsOf)
  const heading = (table[0] ?? []).map(([name]) => name)
  const lines = table.map((columns) => columns.map(([, value]) => cell(value)))
  return `\ufeff${[heading, ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`
}

function failureOf({ failure, whyUnjudged }: Check, home: string): Markup | '' {
  if (whyUnjudged) return markup`<skipped message="${whyUnjudged}"/>`
  if (!failure) return ''
  const { expected, seen, hash, steps } = failure
  const again = hash ? markup`\nLink: ${home + hash}\nSteps: ${steps.join(', ')}` : ''
  return markup`<failure message="Expected: ${expected}">Expected: ${expected}\nSeen: ${seen}${again}</failure>`
}

/** `prefix` keeps one solution's test names apart from another's. */
function testSuite({ name, home }: Marks, marks: GameMarks, prefix: string): Markup {
  const { game, rows, problem } = marks
  const testCase = (title: string, inside: Markup | ''): Markup =>
    markup`    <testcase classname="${game}" name="${prefix}${title}">${inside}</testcase>\n`
  const cases = problem
    ? [
        testCase(
          `${GAME_NAMES[game]} can be marked`,
          markup`<error message="${problem}">${problem}</error>`,
        ),
      ]
    : rows.flatMap((row) =>
        row.checks.length
          ? row.checks.map((check) => testCase(titleOf(row, check.part), failureOf(check, home)))
          : testCase(titleOf(row, ''), markup`<skipped message="not marked"/>`),
      )
  const failures = rows.flatMap(({ checks }) => checks).filter(({ failure }) => failure).length
  const skipped = problem ? 0 : rows.filter(({ earned }) => earned === null).length
  return markup`  <testsuite name="${name}: ${game}" tests="${cases.length}" failures="${failures}" errors="${problem ? 1 : 0}" skipped="${skipped}">\n${cases}  </testsuite>\n`
}

/** JUnit XML: a suite for each game of each target, and a case for each check. */
export function junitXml(all: readonly Marks[]): string {
  const suites = all.flatMap((marks) =>
    marks.games.map((game) => testSuite(marks, game, all.length > 1 ? `${marks.name}: ` : '')),
  )
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Marking scheme">\n${suites}</testsuites>\n`
    .markup
}
