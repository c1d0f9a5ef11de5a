// A solved chart's figures as exact fractions, for the lab.
import Fraction from 'fraction.js'
import type { Payout } from '../../core/payouts'
import { at } from '../../core/result'
import { waysTo, type CrapsSolution } from './stages'

/** The share of games that go on to each stage, by its index, or end on each multiple, as `×1.5`. Under `rolls` is their mean count. */
type Shares = Map<number | string, Fraction>

function add(shares: Shares, key: number | string, share: Fraction): void {
  shares.set(key, share.add(shares.get(key) ?? 0))
}

/** How the best play ends from a new table. Each later stage is taken out in turn, and its shares passed back. */
function endings({ stages }: CrapsSolution): Shares {
  const all = stages.map((stage): Shares => {
    if (stage.best.stops !== undefined) return new Map([[`×${stage.best.stops}`, new Fraction(1)]])
    const shares: Shares = new Map([['rolls', new Fraction(1)]])
    stage.landings.forEach(({ pays, next }, index) =>
      add(shares, next ?? `×${pays}`, new Fraction(waysTo(stage, index), 36)),
    )
    return shares
  })
  for (let index = all.length - 1; index >= 0; index--) {
    const own = at(all, index)
    const leaves = new Fraction(1).sub(own.get(index) ?? 0)
    own.delete(index)
    for (const [key, share] of own) own.set(key, share.div(leaves))
    for (const earlier of all.slice(0, index)) {
      const reaches = earlier.get(index)
      earlier.delete(index)
      if (reaches) for (const [key, share] of own) add(earlier, key, share.mul(reaches))
    }
  }
  return at(all, 0)
}

/** How a stake can end under the best play, with one entry for each multiple, and the mean length of a game in rolls. */
export function crapsFigures(solution: CrapsSolution): { payouts: Payout[]; meanRolls: Fraction } {
  const shares = endings(solution)
  const order = [...solution.payments.map(({ multiple }) => `×${multiple}`), '×0']
  const payouts = [...new Set(order)].flatMap((key) => {
    const chance = shares.get(key)
    return chance ? { returns: new Fraction(key.slice(1)), chance } : []
  })
  return { payouts, meanRolls: shares.get('rolls') ?? new Fraction(0) }
}
