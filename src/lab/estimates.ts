import type { Estimate } from './report'
import type { Cents } from '../core/money'

/** The normal quantile for 95% confidence. */
const Z = 1.959964

/** A chance, with Wilson's interval, which stays sensible at 0 and at 1. */
export function estimateChance(hits: number, trials: number): Estimate {
  const value = hits / trials
  const weight = Z ** 2 / trials
  const centre = (value + weight / 2) / (1 + weight)
  const reach = Math.sqrt(weight * value * (1 - value) + weight ** 2 / 4) / (1 + weight)
  return {
    value,
    low: Math.max(0, Math.min(value, centre - reach)),
    high: Math.min(1, Math.max(value, centre + reach)),
  }
}

/** Running sums from which the return on each dollar staked is estimated. */
export class ReturnMeter {
  private bets = 0
  private stakes = 0
  private nets = 0
  private stakeSquares = 0
  private netSquares = 0
  private products = 0

  /** A round that staked nothing adds to the sums, but does not count as a bet. */
  add(stake: Cents, net: Cents): void {
    if (stake > 0) this.bets += 1
    this.stakes += stake
    this.nets += net
    this.stakeSquares += stake * stake
    this.netSquares += net * net
    this.products += stake * net
  }

  /** All that came back over all that was staked, by the delta method. That needs 30 bets. */
  estimate(): Estimate | null {
    if (this.bets < 30) return null
    const gain = this.nets / this.stakes
    const squares = this.netSquares - 2 * gain * this.products + gain ** 2 * this.stakeSquares
    const reach = (Z * Math.sqrt(Math.max(0, squares))) / this.stakes
    return { value: 1 + gain, low: Math.max(0, 1 + gain - reach), high: 1 + gain + reach }
  }
}
