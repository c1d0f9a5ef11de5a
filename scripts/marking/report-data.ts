import { textCell } from '../../src/core/csv'
import { scoreText, type Check, type GameMarks, type MarkedRow, type Marks } from './marks'
import { markup, type Markup } from './markup'
import { plain, remarksOn } from './report-text'

/** A target's marks as JSON. `total` and `outOf` are the first game's: craps has no points of the 100. */
export function marksJson({ name, home, games }: Marks): object {
  const failuresOf = ({ part, failure }: Check): object[] =>
    failure
      ? [
          {
            part,
            expected: failure.expected,
            seen: failure.seen,
            link: home + failure.hash,
            steps: failure.steps,
          },
        ]
      : []
  return {
    name,
    total: games[0]?.total,
    outOf: games[0]?.outOf,
    games: games.map(({ game, total, outOf, problem }) => ({ game, total, outOf, problem })),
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
  ]
  const table = all.map(columnsOf)
  const heading = (table[0] ?? []).map(([name]) => name)
  const lines = table.map((columns) => columns.map(([, value]) => cell(value)))
  return `\ufeff${[heading, ...lines].map((cells) => `${cells.join()}\r\n`).join('')}`
}

function testCases({ id, game, what, checks }: MarkedRow, home: string): Markup[] {
  const testCase = (part: string, inside: Markup | ''): Markup =>
    markup`    <testcase classname="${game}" name="${id} ${what}${part && `: ${part}`}">${inside}</testcase>\n`
  if (checks.length === 0) return [testCase('', markup`<skipped message="not marked"/>`)]
  return checks.map(({ part, failure }) =>
    testCase(
      part,
      failure
        ? markup`<failure message="Expected: ${failure.expected}">Seen: ${failure.seen}\nLink: ${home + failure.hash}\nSteps: ${failure.steps.join(', ')}</failure>`
        : '',
    ),
  )
}

function testSuite(
  { name, home }: Marks,
  { game, total, outOf, rows, problem }: GameMarks,
): Markup {
  const cases = problem
    ? [
        markup`    <testcase classname="${game}" name="It can be marked"><error message="${problem}"/></testcase>\n`,
      ]
    : rows.flatMap((row) => testCases(row, home))
  const failures = rows.flatMap(({ checks }) => checks).filter(({ failure }) => failure).length
  const skipped = problem ? 0 : rows.filter(({ earned }) => earned === null).length
  return markup`  <testsuite name="${name}: ${game}, ${scoreText(total, outOf)}" tests="${cases.length}" failures="${failures}" errors="${problem ? 1 : 0}" skipped="${skipped}">\n${cases}  </testsuite>\n`
}

/** JUnit XML: a suite for each game of each target, and a case for each check. */
export function junitXml(all: readonly Marks[]): string {
  const suites = all.flatMap((marks) => marks.games.map((game) => testSuite(marks, game)))
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="Marking scheme">\n${suites}</testsuites>\n`
    .markup
}
