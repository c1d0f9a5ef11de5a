import { chanceOfWinning, theoryOf, type Payout } from '../../core/payouts'
import type { TableRules } from '../../games/casino-craps/table-rules'
import type { LoadedGame } from './games'

/** One bet's exact figures. */
interface Row {
  name: string
  win: number
  /** The chance of winning in lowest terms, such as `244/495`. */
  winFraction: string
  payouts: { returns: number; chance: number }[]
  meanReturn: number
  kelly: number
}

/** One game's exact figures, as plain data that can leave a worker. */
export interface Figures {
  name: string
  heading: string
  note: string
  rows: Row[]
}

function rowOf({ name, payouts }: { name: string; payouts: Payout[] }): Row {
  return {
    name,
    win: chanceOfWinning(payouts).valueOf(),
    winFraction: chanceOfWinning(payouts).toFraction(),
    payouts: payouts.map(({ returns, chance }) => ({
      returns: returns.valueOf(),
      chance: chance.valueOf(),
    })),
    ...theoryOf(payouts),
  }
}

/** Works them out from the game's rules. */
export function figuresOf(game: LoadedGame, rules?: TableRules): Figures {
  const { heading, note, rows } = game.figures(rules)
  return { name: game.name, heading, note, rows: rows.map(rowOf) }
}
