import { DOLLAR, type Cents } from '../../core/money'
import { at } from '../../core/result'
import type { Theory } from '../../games/listing'
import { estimateChance, ReturnMeter } from './estimates'
import type { Experiment, Setup } from './experiment'
import { PERCENTILES, type SetupResult } from './report'
import type { SimulatedRun } from './run'
import { Tally, type TallyEntries } from './tally'

const CHECKPOINTS = 64
const BINS = 21

/** Some runs of one set-up, as plain data that can leave a worker. */
export interface Counts {
  tallies: TallyEntries[]
  sums: ReturnMeter['sums']
  totals: Study['totals']
}

/** The rounds at which money is recorded. They crowd the start, since many runs end early. */
function checkpointsFor(rounds: number): number[] {
  const spaced = Array.from({ length: CHECKPOINTS + 1 }, (_, index) =>
    Math.ceil(rounds * (index / CHECKPOINTS) ** 2),
  )
  return [...new Set(spaced)]
}

/** 1, 2 or 5 times a power of ten, and at least a dollar. */
function roundWidth(least: Cents): Cents {
  const power = 10 ** Math.floor(Math.log10(Math.max(DOLLAR, least)))
  return power * ([1, 2, 5].find((step) => step * power >= least) ?? 10)
}

/** Bins from the least final money to the 99th percentile, so that one lucky run cannot crush them. */
function spreadOf(final: Tally): SetupResult['spread'] {
  const [least = 0, most = 0] = final.percentiles([0, 99])
  let width = roundWidth((most - least) / (BINS - 1))
  // A bin finer than the tally would count runs that belong to the next one.
  while (width < final.grainAt(least + BINS * width)) width = roundWidth(width + 1)
  const from = Math.floor(least / width) * width
  return { from, width, shares: final.bins(from, width, BINS) }
}

function addTo<Name extends string>(sums: Record<Name, number>, more: Record<Name, number>): void {
  for (const name in sums) sums[name] += more[name]
}

/** All that is counted of one set-up's runs, in bounded memory. */
export class Study {
  /** The money of every run after each of these rounds. */
  readonly checkpoints: { round: number; tally: Tally }[]
  /** Every bet of every run. */
  readonly meter = new ReturnMeter()
  /** Over the runs that have ended. */
  readonly totals = { runs: 0, ruined: 0, reached: 0, stuck: 0, rounds: 0, rolls: 0, shooters: 0 }
  private readonly drawdowns = new Tally([])

  /** Starts a study that has no runs yet. */
  constructor(private readonly experiment: Experiment) {
    const marks = [experiment.money, experiment.goal ?? Infinity]
    this.checkpoints = checkpointsFor(experiment.rounds).map((round) => ({
      round,
      tally: new Tally(marks),
    }))
  }

  /** To be merged into another study. */
  get counts(): Counts {
    return {
      tallies: this.tallies.map(({ entries }) => entries),
      sums: this.meter.sums,
      totals: this.totals,
    }
  }

  private get tallies(): Tally[] {
    return [...this.checkpoints.map(({ tally }) => tally), this.drawdowns]
  }

  /** Counts a run that has ended. */
  add({ isRuined, isStuck, money, rounds, rolls, shooters, drawdown }: SimulatedRun): void {
    const { totals } = this
    totals.runs += 1
    totals.ruined += Number(isRuined)
    totals.reached += Number(money >= (this.experiment.goal ?? Infinity))
    totals.stuck += Number(isStuck)
    totals.rounds += rounds
    totals.rolls += rolls
    totals.shooters += shooters
    this.drawdowns.add(drawdown)
  }

  /** Adds the runs of another study of the same set-up. */
  merge({ tallies, sums, totals }: Counts): void {
    this.tallies.forEach((tally, index) => tally.merge(at(tallies, index)))
    addTo(this.meter.sums, sums)
    addTo(this.totals, totals)
  }

  /** What the runs so far come to. */
  finding(setup: Setup, { meanReturn, whyNone }: Theory): SetupResult {
    const { checkpoints } = this
    const { runs, ruined, reached, stuck, rounds, rolls, shooters } = this.totals
    const figures = checkpoints.flatMap(({ tally }) => tally.figuresKept ?? [])
    const [median = 0, bad = 0] = this.drawdowns.percentiles([50, 95])
    return {
      setup,
      course: checkpoints.map(({ round, tally }) => ({
        round,
        money: tally.percentiles(PERCENTILES),
      })),
      figuresKept: figures.length ? Math.min(...figures) : null,
      spread: spreadOf(at(checkpoints, checkpoints.length - 1).tally),
      ruin: estimateChance(ruined, runs),
      goal: this.experiment.goal === null ? null : estimateChance(reached, runs),
      measuredReturn: this.meter.estimate(),
      exactReturn: meanReturn,
      whyNoExact: whyNone,
      drawdown: { median, bad },
      runs,
      stuck,
      rounds,
      rolls,
      shooters,
    }
  }
}
