/** One test's result, as Cypress reports it. */
export interface TestResult {
  title: string
  passed: boolean
}

/** A row's id, its points, and what it marks. */
type Row = readonly [id: string, points: number, what: string]

const CARD_ROWS: readonly Row[] = [
  ['G1', 6, 'six card images'],
  ['G2', 1, 'three Replace buttons'],
  ['G3', 1, 'the bet label'],
  ['G4', 1, 'the bet field'],
  ['G5', 1, 'Start and Result'],
  ['G6', 1, 'message and money below the bet row'],
  ['G7', 1, 'the Control menu with Exit'],
  ['F1', 8, 'Start deals from the top of the deck'],
  ['F2', 4, 'Result and Replace are off before Start'],
  ['F3a', 6, 'Replace Card 1'],
  ['F3b', 6, 'Replace Card 2'],
  ['F3c', 6, 'Replace Card 3'],
  ['F4', 4, 'Start is off during a round'],
  ['F5', 18, 'the winner by rules 1, 2 and 3'],
  ['F6', 5, 'Result shows the dealer’s cards'],
  ['F7', 3, 'winning and losing messages'],
  ['F8', 3, 'the money moves by the bet'],
  ['F9a', 7, 'a new game has 52 cards in a new order'],
  ['F9b', 3, 'a new game has $100'],
  ['F10', 3, 'game over at $0'],
  ['F11', 2, 'Exit closes the game'],
  ['D1', 10, 'doc comments, by the linter'],
]

const CRAPS_ROWS: readonly Row[] = [
  ['C1', 1, 'dice and buttons before any roll'],
  ['C2', 1, 'faces and total'],
  ['C3', 1, 'the Point label'],
  ['C4', 1, 'the outcome label'],
  ['C5', 1, 'Roll after the game has ended'],
  ['C6', 1, 'New Game clears the game'],
  ['C7', 1, 'one background'],
  ['C8', 1, 'the account'],
]

function mark(
  heading: string,
  rows: readonly Row[],
  results: readonly TestResult[],
): { lines: string[]; isFull: boolean } {
  let earned = 0
  let possible = 0
  const lines = rows.map(([id, points, what]) => {
    const tests = results.filter(({ title }) => title.startsWith(`${id} `))
    const status =
      tests.length === 0 ? 'MISSING' : tests.every(({ passed }) => passed) ? 'pass' : 'FAIL'
    const score = status === 'pass' ? points : 0
    earned += score
    possible += points
    return `  ${id.padEnd(4)} ${what.padEnd(42)} ${`${score}/${points}`.padStart(5)}  ${status}`
  })
  return {
    lines: [heading, ...lines, `  Total: ${earned}/${possible}`],
    isFull: earned === possible,
  }
}

/** The marking tables. A row scores only if it has a test, titled with its id, and all such pass. */
export function markingReport(results: readonly TestResult[]): { text: string; isFull: boolean } {
  const parts = [
    mark('Marking scheme: the card game', CARD_ROWS, results),
    mark('Craps', CRAPS_ROWS, results),
  ]
  return {
    text: parts.map(({ lines }) => lines.join('\n')).join('\n\n'),
    isFull: parts.every(({ isFull }) => isFull),
  }
}
