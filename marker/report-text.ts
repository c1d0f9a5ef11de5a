import { stripVTControlCharacters } from 'node:util'
import type { PassedOver } from './class-download'
import {
  gameHeading,
  gameScore,
  isLost,
  isUnjudged,
  scoreText,
  type MarkedRow,
  type Marks,
} from './marks'
import { GAME_NAMES } from './scheme'

/** Takes out what a terminal would obey, and what XML cannot hold. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, ' ')
}

function rowLines({ id, what, earned, points, checks }: MarkedRow): string[] {
  return [
    `  ${id.padEnd(4)} ${scoreText(earned, points).padStart(10)}  ${what}`,
    ...checks
      .flatMap(({ failure, whyUnjudged = [] }) =>
        failure ? [`Expected: ${failure.expected}`, `Seen: ${failure.seen}`] : whyUnjudged,
      )
      .map((line) => ' '.repeat(19) + line),
  ]
}

/** One target's rows, for the terminal. */
export function rowsText({ name, games }: Marks): string {
  const lines = games.flatMap((marks) => [
    '',
    `${name} · ${gameHeading(marks)}`,
    ...(marks.total === null
      ? []
      : [...marks.rows.flatMap(rowLines), `  Total: ${marks.total}/${marks.outOf}`]),
    ...[marks.problem ?? [], marks.notes].flat().map((line) => `  ${line}`),
  ])
  return lines.map(plain).join('\n')
}

/** Why marks are missing: the rows that were lost, and whatever stopped the marking. */
export function remarksOn({ games }: Marks): string {
  const rows = games.flatMap((game) => game.rows)
  const listed = (words: string, some: MarkedRow[]): string[] =>
    some.length ? [`${words} ${some.map(({ id }) => id).join(', ')}.`] : []
  const problems = new Set(games.flatMap(({ problem }) => problem ?? []))
  return [
    ...listed('Lost', rows.filter(isLost)),
    ...listed('Could not judge', rows.filter(isUnjudged)),
    ...problems,
  ].join(' ')
}

/** Each game's score, on one line. */
export function scoresOf({ games }: Marks): string {
  return games.map((marks) => `${marks.game} ${gameScore(marks)}`).join(', ')
}

/** Several targets, a line each. */
export function summaryText(all: readonly Marks[]): string {
  const heading = ['Solution', ...(all[0]?.games ?? []).map(({ game }) => GAME_NAMES[game]), '']
  const rows = all.map((marks) =>
    [marks.name, ...marks.games.map(gameScore), remarksOn(marks)].map(plain),
  )
  const table = [heading, ...rows]
  const width = (column: number): number =>
    Math.max(...table.map((cells) => cells[column]?.length ?? 0))
  return `\n${table
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(width(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')}`
}

/** The files of a class's download that are in nobody's row, a line each. It is empty if there are none. */
export function passedOverText(passedOver: readonly PassedOver[]): string {
  const lines = passedOver.map(({ file, why }) => `\n  ${plain(file)}: ${why}`)
  return lines.length ? `\n\nPassed over:${lines.join('')}` : ''
}
