import type { Estimate } from './report'
import type { Cents } from '../../core/money'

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
  /** The running sums, as plain data that can leave a worker. */
  readonly sums = { bets: 0, stakes: 0, nets: 0, stakeSquares: 0, netSquares: 0, products: 0 }

  /** A round that staked nothing adds to the sums, but does not count as a bet. */
  add(stake: Cents, net: Cents): void {
    const { sums } = this
    if (stake > 0) sums.bets += 1
    sums.stakes += stake
    sums.nets += net
    sums.stakeSquares += stake * stake
    sums.netSquares += net * net
    sums.products += stake * net
  }

  /** All that came back over all that was staked, by the delta method. That needs 30 bets. */
  estimate(): Estimate | null {
    const { bets, stakes, nets, stakeSquares, netSquares, products } = this.sums
    if (bets < 30) return null
    const gain = nets / stakes
    const squares = netSquares - 2 * gain * products + gain ** 2 * stakeSquares
    const reach = (Z * Math.sqrt(Math.max(0, squares))) / stakes
    return { value: 1 + gain, low: Math.max(0, 1 + gain - reach), high: 1 + gain + reach }
  }
}
