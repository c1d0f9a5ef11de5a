import type { Ledger } from '../core/ledger'
import type { Cents } from '../core/money'
import type { Round } from '../core/round'

/** One game, from its fresh money to its latest round. */
export interface Summary {
  /** The rounds that are still kept in the history. */
  rounds: readonly Round[]
  count: number
  /** Whether it began before the oldest round that is kept, at a round that is not known. */
  isAtLeast: boolean
  peak: Cents
}

/** Sums up the rounds since the last reset. */
export function summaryOf({ totals, history }: Ledger): Summary {
  const rounds = history.slice(history.findLastIndex(({ reset }) => reset) + 1)
  const isCut = rounds.length === history.length && totals.rounds > history.length
  return {
    rounds,
    count: totals.resets === 0 ? totals.rounds : rounds.length,
    isAtLeast: isCut && totals.resets > 0,
    peak: Math.max(0, ...rounds.map(({ money, net }) => Math.max(money, money - net))),
  }
}
