import type { Cents } from '../core/money'

const DECADES = 16
const STEPS = 900 * DECADES + 1000

/** Numbers the distances that have three significant figures, rounding down. */
function stepOf(distance: Cents): number {
  let decade = 0
  let unit = 1
  while (distance >= 1000 * unit && decade < DECADES) {
    decade += 1
    unit *= 10
  }
  return 900 * decade + Math.min(999, Math.floor(distance / unit))
}

function distanceOf(step: number): Cents {
  const decade = Math.max(0, Math.floor((step - 100) / 900))
  return (step - 900 * decade) * 10 ** decade
}

/**
 * Counts amounts of money in fixed memory. Each keeps three significant figures of its distance
 * from the starting money, or from nothing if that is nearer.
 */
export class Histogram {
  /** In rising order: up from nothing, down from the start, and up from the start. */
  private readonly counts = new Uint32Array(3 * STEPS)
  private size = 0

  /** `start` is the starting money. */
  constructor(private readonly start: Cents) {}

  /** Counts an amount in its bucket, after which its exact value is gone. */
  add(amount: Cents): void {
    const gain = amount - this.start
    const bucket =
      amount < -gain ? stepOf(amount) : 2 * STEPS + Math.sign(gain) * stepOf(Math.abs(gain))
    this.counts[bucket] = (this.counts[bucket] ?? 0) + 1
    this.size += 1
  }

  /** For each of these rising shares, the least amount that so many are at or below. */
  quantiles(shares: readonly number[]): Cents[] {
    let bucket = -1
    let reached = 0
    return shares.map((share) => {
      while (reached < Math.max(1, share * this.size)) reached += this.counts[++bucket] ?? Infinity
      return this.amountOf(bucket)
    })
  }

  /** The share of amounts in each of `count` bins. The last takes all above it too. */
  bins(from: Cents, width: Cents, count: number): number[] {
    const bins = new Array<number>(count).fill(0)
    this.counts.forEach((found, bucket) => {
      if (found === 0) return
      const index = Math.min(count - 1, Math.floor((this.amountOf(bucket) - from) / width))
      bins[index] = (bins[index] ?? 0) + found
    })
    return bins.map((found) => found / this.size)
  }

  private amountOf(bucket: number): Cents {
    if (bucket < STEPS) return distanceOf(bucket)
    const steps = bucket - 2 * STEPS
    return this.start + Math.sign(steps) * distanceOf(Math.abs(steps))
  }
}
