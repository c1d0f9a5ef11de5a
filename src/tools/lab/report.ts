import type { Cents } from '../../core/money'
import type { Experiment, Setup } from './experiment'

/** The percentiles of money that a report holds for each checkpoint. */
export const PERCENTILES = [5, 25, 50, 75, 95]

/** A measured figure, with its 95% confidence interval. */
export interface Estimate {
  value: number
  low: number
  high: number
}

/** How one set-up fared. */
export interface SetupResult {
  setup: Setup
  /** The money at each of `PERCENTILES` after a round. A run that has stopped keeps its money. */
  course: { round: number; money: Cents[] }[]
  /** The significant figures that `course` is rounded down to, or null if it is exact. */
  figuresKept: number | null
  /** The share of runs that ended in each bin. The last bin has no upper end. */
  spread: { from: Cents; width: Cents; shares: number[] }
  ruin: Estimate
  goal: Estimate | null
  /** Null if too few bets were played out to estimate it. */
  measuredReturn: Estimate | null
  /** Null if there is none, and `whyNoExact` then says why. */
  exactReturn: number | null
  whyNoExact?: string
  /** A run's furthest fall from a peak: the median of the runs, and the 95th percentile. */
  drawdown: { median: Cents; bad: Cents }
  /** How many runs this is from, which until the end is fewer than were asked for. */
  runs: number
  /** How many of them ended with no bet to make, at a table that needs one to roll. */
  stuck: number
  /** In all runs together. */
  rounds: number
  rolls: number
  shooters: number
}

/** An experiment with its findings, one for each set-up. */
export interface Report {
  experiment: Experiment
  findings: SetupResult[]
}
