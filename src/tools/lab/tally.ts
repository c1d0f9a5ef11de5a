import type { Cents } from '../../core/money'

/** The most different amounts that a tally holds. Those of three significant figures all fit. */
export const TALLY_LIMIT = 16_000

/** Enough significant figures for any amount. */
const ALL_FIGURES = 16

/** What one tally hands to another. */
export interface TallyEntries {
  figures: number
  counts: ReadonlyMap<Cents, number>
}

/**
 * Counts amounts of money in bounded memory. It is exact until it has met too many different ones,
 * and then rounds them all down to as many significant figures as fit.
 */
export class Tally {
  private counts = new Map<Cents, number>()
  private size = 0
  private figures = ALL_FIGURES
  /** The least amount with more figures than are kept. */
  private roundsFrom = 10 ** ALL_FIGURES

  /** Rounding never takes an amount below one of the `marks`, such as the goal, that it reached. */
  constructor(private readonly marks: readonly Cents[]) {}

  /** The significant figures that amounts keep, or null while every one is exact. */
  get figuresKept(): number | null {
    return this.figures < ALL_FIGURES ? this.figures : null
  }

  /** Counts one run's money. */
  add(amount: Cents): void {
    this.size += 1
    this.count(amount, 1)
    while (this.counts.size > TALLY_LIMIT) this.dropFigure()
  }

  /** The tally's counts, as plain data that can leave a worker. */
  get entries(): TallyEntries {
    return { figures: this.figures, counts: this.counts }
  }

  /** Adds another tally's runs. The result does not depend on how the runs were shared out. */
  merge({ figures, counts }: TallyEntries): void {
    if (figures < this.figures) this.keep(figures)
    for (const [amount, times] of counts) {
      this.size += times
      this.count(amount, times)
    }
    while (this.counts.size > TALLY_LIMIT) this.dropFigure()
  }

  /** For each percentile, the least amount that so many in a hundred are at or below. */
  percentiles(wanted: readonly number[]): Cents[] {
    const amounts = Float64Array.from(this.counts.keys()).sort()
    return wanted.map((percentile) => {
      let reached = 0
      const isEnough = (amount: Cents): boolean =>
        100 * (reached += this.counts.get(amount) ?? 0) >= percentile * this.size
      return amounts.find(isEnough) ?? 0
    })
  }

  /** The power of ten that an amount is rounded down to a multiple of. */
  grainAt(amount: Cents): Cents {
    let grain = 1
    while (amount >= this.roundsFrom * grain) grain *= 10
    return grain
  }

  /**
   * The share of amounts in each of `count` bins. The last takes all above it too. They are exact if
   * every edge is a multiple of the grain there.
   */
  bins(from: Cents, width: Cents, count: number): number[] {
    const bins = new Array<number>(count).fill(0)
    for (const [amount, found] of this.counts) {
      const index = Math.min(count - 1, Math.floor((amount - from) / width))
      bins[index] = (bins[index] ?? 0) + found
    }
    return bins.map((found) => found / this.size)
  }

  private count(amount: Cents, times: number): void {
    const kept = amount < this.roundsFrom ? amount : this.rounded(amount)
    this.counts.set(kept, (this.counts.get(kept) ?? 0) + times)
  }

  private rounded(amount: Cents): Cents {
    let kept = amount - (amount % this.grainAt(amount))
    for (const mark of this.marks) if (kept < mark && mark <= amount) kept = mark
    return kept
  }

  private dropFigure(): void {
    this.keep(Math.min(this.figures, String(Math.max(...this.counts.keys())).length) - 1)
  }

  private keep(figures: number): void {
    const finer = this.counts
    this.counts = new Map()
    this.figures = figures
    this.roundsFrom = 10 ** this.figures
    for (const [amount, times] of finer) this.count(amount, times)
  }
}
