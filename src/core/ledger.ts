import type { Cents } from './money'
import type { Round, GameReport } from './round'

/** How many rounds a table's history keeps. Totals are never dropped. */
export const HISTORY_LIMIT = 1000

/** A table's lifetime figures. A round that broke even is neither won nor lost. */
interface Totals {
  rounds: number
  won: number
  lost: number
  staked: Cents
  net: Cents
  resets: number
}

/** A round in the history. `reset` marks that fresh money was taken after it. */
export type Entry<R extends Round = Round> = R & { reset?: true }

/** A table's past: its totals, and its latest rounds, oldest first. */
export interface Ledger<R extends Round = Round> {
  totals: Totals
  history: readonly Entry<R>[]
}

/** The ledger of a table that nobody has played. */
export const EMPTY_LEDGER: Ledger<never> = {
  totals: { rounds: 0, won: 0, lost: 0, staked: 0, net: 0, resets: 0 },
  history: [],
}

/** Enters what a machine reported. A reset with no round since the last one changes nothing. */
export function enter<R extends Round>(ledger: Ledger<R>, report: GameReport<R>): Ledger<R> {
  const { totals, history } = ledger
  if (report.type === 'money.reset') {
    const last = history.at(-1)
    if (!last || last.reset) return ledger
    return {
      totals: { ...totals, resets: totals.resets + 1 },
      history: [...history.slice(0, -1), { ...last, reset: true }],
    }
  }
  const { round } = report
  return {
    totals: {
      ...totals,
      rounds: totals.rounds + 1,
      won: totals.won + Number(round.net > 0),
      lost: totals.lost + Number(round.net < 0),
      staked: totals.staked + round.stake,
      net: totals.net + round.net,
    },
    history: [...history.slice(1 - HISTORY_LIMIT), round],
  }
}
