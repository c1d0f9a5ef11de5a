import type { Cents } from '../../rules/money'

const DECADES = 16

function bucketOf(amount: Cents): number {
  let decade = 0
  let unit = 1
  while (amount >= 1000 * unit && decade < DECADES) {
    decade += 1
    unit *= 10
  }
  return 900 * decade + Math.min(999, Math.floor(amount / unit))
}

function amountOf(bucket: number): Cents {
  const decade = Math.max(0, Math.floor((bucket - 100) / 900))
  return (bucket - 900 * decade) * 10 ** decade
}

/** Counts amounts of money in fixed memory, by rounding each down to three significant figures. */
export class Histogram {
  private readonly counts = new Uint32Array(900 * DECADES + 1000)
  private size = 0

  /** Counts one amount. */
  add(amount: Cents): void {
    const bucket = bucketOf(amount)
    this.counts[bucket] = (this.counts[bucket] ?? 0) + 1
    this.size += 1
  }

  /** For each of these rising shares, the least amount that so many are at or below. */
  quantiles(shares: readonly number[]): Cents[] {
    let bucket = -1
    let reached = 0
    return shares.map((share) => {
      while (reached < Math.max(1, share * this.size)) reached += this.counts[++bucket] ?? Infinity
      return amountOf(bucket)
    })
  }

  /** The share of amounts in each of `count` bins of one width. The last takes all above it too. */
  bins(width: Cents, count: number): number[] {
    const bins = new Array<number>(count).fill(0)
    this.counts.forEach((found, bucket) => {
      const index = Math.min(count - 1, Math.floor(amountOf(bucket) / width))
      bins[index] = (bins[index] ?? 0) + found
    })
    return bins.map((found) => found / this.size)
  }
}
