/** A game that the scheme covers. */
export type MarkedGame = 'cards' | 'craps'

/** One row of the marking scheme. */
export interface SchemeRow {
  id: string
  game: MarkedGame
  points: number
  /** All that the row may demand. */
  what: string
  /** The names of its checks, which share its points equally. Most rows have one, with no name. */
  parts: readonly string[]
}

type Entry = [id: string, points: number, what: string, parts?: string[]]

const replacing = (place: number): string =>
  `Replace Card ${place} takes the top card; it is disabled once used, and all are after two`

const CARDS: Entry[] = [
  ['G1', 6, 'Six card images'],
  ['G2', 1, 'Three Replace buttons'],
  ['G3', 1, 'The label “Bet: $”'],
  ['G4', 1, 'A bet field that takes typing'],
  ['G5', 1, 'Start and Result'],
  ['G6', 1, 'Message and money labels, below the bet field, Start and Result'],
  ['G7', 1, 'A menu bar with the one menu Control and its one item Exit'],
  ['F1', 8, 'Start draws three cards from the top of the deck and shows them'],
  ['F2', 4, 'Result and the Replace buttons are disabled before Start'],
  ['F3a', 6, replacing(1)],
  ['F3b', 6, replacing(2)],
  ['F3c', 6, replacing(3)],
  ['F4', 4, 'Start is disabled during a round, and enabled after the result'],
  ['F5', 18, 'The winner, by which way the money moves', ['rule 1', 'rule 2', 'rule 3']],
  ['F6', 5, 'Result shows the dealer’s cards, and nothing does before'],
  ['F7', 3, 'A message for a win, and another for a loss'],
  ['F8', 3, 'The money rises and falls by the bet'],
  ['F9a', 7, 'Fresh starts deal differently, and no card comes twice in a round'],
  ['F9b', 3, 'A new game starts with $100'],
  ['F10', 3, 'At $0, a message unlike that for a loss, and the five game buttons disabled'],
  ['F11', 2, 'Control, Exit asks the window to close, or leaves no game control'],
  ['D1', 10, 'A doc comment on every export, and on every public member of a class'],
]

const CRAPS: Entry[] = [
  ['C1', 1, 'Two dice before any roll, with Roll and New Game'],
  ['C2', 1, 'The faces match each roll'],
  ['C3', 1, 'The Point label has a number only for a Point, and keeps it through other rolls'],
  ['C4', 1, 'The outcome tells an open game, a win and a loss apart, by the game’s rules'],
  ['C5', 1, 'Roll after a win or a loss rolls nothing, and new text appears'],
  ['C6', 1, 'New Game clears the Point and the outcome'],
  ['C7', 1, 'The panel and its subpanels share one background'],
  ['C8', 1, 'The bonus: an account from $500, and the four payouts'],
]

function rowsOf(game: MarkedGame, entries: Entry[]): SchemeRow[] {
  return entries.map(([id, points, what, parts = ['']]) => ({ id, game, points, what, parts }))
}

/** Every row, in the order of the report. */
export const SCHEME: readonly SchemeRow[] = [...rowsOf('cards', CARDS), ...rowsOf('craps', CRAPS)]

/** The one row that reads source and not a page, and so is marked only for Statehouse. */
export const SOURCE_ROW = 'D1'

/** The one row that a solution may leave out. */
export const BONUS_ROW = 'C8'

/** The title of a check's scenario. */
export function titleOf({ id, what }: SchemeRow, part: string): string {
  return `${id} ${what}${part && `: ${part}`}`
}

/** Stands for a row's id in the check that a game's page has the hooks at all. */
export const HOOKS = 'hooks'

/** The heading of each game's rows. */
export const GAME_NAMES: Record<MarkedGame, string> = { cards: 'The card game', craps: 'Craps' }

/** Both games, in the scheme's order. */
export const BOTH_GAMES: readonly MarkedGame[] = ['cards', 'craps']

/** A value for each game. */
export function forBothGames<Value>(
  valueFor: (game: MarkedGame) => Value,
): Record<MarkedGame, Value> {
  return { cards: valueFor('cards'), craps: valueFor('craps') }
}

/** One game of one solution, for the spec to mark. */
export interface MarkingJob {
  /** The solution's place among the targets. */
  id: number
  /** The page's address, with no `#`. */
  url: string
  game: MarkedGame
  /** Whether the solution is Statehouse itself, which must have both games, the bonus, and doc comments. */
  isStatehouse?: true
  endsAtFirstLoss?: true
}

/** Why a check failed, and how to see it again. */
interface Failure {
  expected: string
  seen: string
  /** What follows the page's address: `#/cards?cards=…`. Empty if no link can show it again. */
  hash: string
  /** What was typed and pressed since that link was opened. */
  steps: string[]
  /** The path of a PNG. */
  screenshot?: string
  /** The screenshot as a PNG in base64, once it has been read. */
  picture?: string
}

/** What the spec reports of one check. Any text in it may come from the marked page. */
export interface CheckResult {
  job: number
  game: MarkedGame
  row: string
  part: string
  /** The page's own words, for a person to judge. */
  quotes: [when: string, text: string][]
  /** How the page was marked, as sentences. */
  notes: string[]
  failure?: Failure
  /** Why the page showed too little to earn the check or to lose it. */
  whyUnjudged?: string
  /** From the check of the hooks: each file that did not load and each script that failed at the start, as a sentence. */
  loadFaults?: string[]
  /** No more of this game's checks will be run. */
  isLast?: boolean
  /** From the check of the hooks: the rows that do not apply. */
  skips?: string[]
  /** From that check too: the page has no sign of this game. */
  isAbsent?: boolean
}
