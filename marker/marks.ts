import type { Student } from './class-download'
import { BONUS_ROW, GAME_NAMES, HOOKS, SCHEME } from './scheme'
import type { CheckResult, MarkedGame, SchemeRow } from './scheme'

/** One check of a row, as it came out. */
export type Check = Pick<CheckResult, 'part' | 'quotes' | 'failure' | 'whyUnjudged'>

/** A row with its marks. `earned` is null if it could not be judged, or does not apply, in which case it has no `checks`. */
export interface MarkedRow extends SchemeRow {
  earned: number | null
  checks: Check[]
}

/** One game's marks. `total` is null if the game could not be marked, and `problem` says why. */
export interface GameMarks {
  game: MarkedGame
  total: number | null
  outOf: number
  rows: MarkedRow[]
  problem?: string
  /** The solution does not have this game, which costs it nothing. */
  isAbsent?: boolean
  /** How it was marked, as sentences. */
  notes: string[]
  /** What the page looked like if it had no hooks, as a PNG in base64. */
  picture?: string
}

/** All that the reports say of one target. */
export interface Marks {
  name: string
  /** If it came in a class's download. */
  student?: Student
  /** Where the links in its failures lead. Empty for a hand-in, which its author must open. */
  home: string
  games: GameMarks[]
}

/** A game that could not be marked at all, which is not the same as earning nothing. */
export function unmarked(game: MarkedGame, problem?: string): GameMarks {
  const rows = SCHEME.filter((row) => row.game === game)
  return {
    game,
    total: null,
    outOf: 0,
    problem,
    notes: [],
    rows: rows.map((row) => ({ ...row, earned: null, checks: [] })),
  }
}

/** Whether every check of a game's page has been reported, or the page has been given up on. */
export function isFinished(game: MarkedGame, findings: readonly CheckResult[]): boolean {
  const own = findings.filter((finding) => finding.game === game)
  const hasEveryPart = ({ id, parts }: SchemeRow): boolean =>
    parts.every((part) => own.some((finding) => finding.row === id && finding.part === part))
  const hooks = own.find(({ row }) => row === HOOKS)
  return (
    own.some(({ isLast }) => isLast) ||
    SCHEME.every((row) => row.game !== game || hooks?.skips?.includes(row.id) || hasEveryPart(row))
  )
}

/** Adds up one target's findings for a game. A row with no finding counts for neither side. */
export function marksFor(game: MarkedGame, findings: readonly CheckResult[]): GameMarks {
  const own = findings.filter((finding) => finding.game === game)
  const {
    failure: noHooks,
    isAbsent,
    skips,
    loadFaults = [],
  } = own.find(({ row }) => row === HOOKS) ?? {}
  if (noHooks) {
    const advice = 'docs/marking.md lists the hooks.'
    const problem = `The page at ${noHooks.hash} cannot be marked. ${[`${noHooks.seen}.`, ...loadFaults, advice].join(' ')}`
    return { ...unmarked(game, problem), picture: noHooks.picture, isAbsent }
  }
  if (!isFinished(game, own)) {
    const when = own.length > 1 ? `after row ${own.at(-1)?.row}` : 'before the first row'
    return unmarked(
      game,
      `The browser stopped answering ${when}. The page may have an endless loop.`,
    )
  }
  const rows = SCHEME.filter((row) => row.game === game).map((row): MarkedRow => {
    const checks = own.filter((finding) => finding.row === row.id)
    const passed = checks.filter(({ failure }) => !failure).length
    const isJudged = checks.length > 0 && checks.every(({ whyUnjudged }) => !whyUnjudged)
    return { ...row, checks, earned: isJudged ? (row.points * passed) / checks.length : null }
  })
  // What a page that did not load whole gets wrong may be no fault of its rules.
  if (loadFaults.length && rows.some((row) => isLost(row) || isUnjudged(row)))
    return unmarked(
      game,
      `The page cannot be marked, because it does not load whole. ${loadFaults.join(' ')}`,
    )
  const marked = rows.filter(({ checks }) => checks.length > 0)
  const sum = (key: 'earned' | 'points'): number =>
    marked.reduce((all, row) => all + (row[key] ?? 0), 0)
  const notes = own.flatMap((finding) => finding.notes)
  if (skips?.includes(BONUS_ROW))
    notes.push('It has no account, so the optional bonus is not counted.')
  return { game, total: sum('earned'), outOf: sum('points'), rows, notes }
}

/** Whether every game that the solution has was marked, and lost nothing. */
export function isFull({ games }: Marks): boolean {
  return games.every(({ total, outOf, isAbsent }) => isAbsent || total === outOf)
}

/** Whether a row was marked, and lost some of its points. */
export function isLost({ earned, points }: MarkedRow): boolean {
  return earned !== null && earned < points
}

/** Whether a row applies, but the page showed too little to judge it. */
export function isUnjudged({ earned, checks }: MarkedRow): boolean {
  return earned === null && checks.length > 0
}

/** A score in words, such as `87/90` or `not marked`. */
export function scoreText(earned: number | null, outOf: number): string {
  return earned === null ? 'not marked' : `${earned}/${outOf}`
}

/** A game's score, or why it has none. */
export function gameScore({ total, outOf, isAbsent }: GameMarks): string {
  return isAbsent ? 'not handed in' : scoreText(total, outOf)
}

/** A game's name and score, such as `The card game: 87/90`. */
export function gameHeading(marks: GameMarks): string {
  return `${GAME_NAMES[marks.game]}: ${gameScore(marks)}`
}
