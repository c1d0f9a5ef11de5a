import type { Experiment, Setup } from '../../rules/lab/experiment'
import { PERCENTILES, type Finding, type Report } from '../../rules/lab/report'
import { BET_LIMIT, DOLLAR, mostToBet, wholeDollars, type Cents } from '../../rules/money'
import { randomFrom } from '../../rules/random'
import { at } from '../../rules/result'
import { generatorFromSeed } from '../../rules/seed'
import { estimateChance, ReturnMeter } from './estimates'
import { theoryOf } from './exact'
import { Histogram } from './histogram'
import { seatPlayer, type Player } from './players'

const CHECKPOINTS = 64
const BINS = 21
/** Progress is reported about once in this many rounds. */
const STRIDE = 4096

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

/** One run, which can be paused at a checkpoint. */
class Run {
  /** All that the player has. */
  money: Cents
  /** How many have been played. */
  rounds = 0
  /** Of the dice, in all those rounds. */
  rolls = 0
  private wanted: Cents

  /** `share` is the part of the money to bet, or null to bet the set-up's amount. */
  constructor(
    money: Cents,
    private readonly goal: Cents,
    private readonly setup: Setup,
    private readonly share: number | null,
    private readonly player: Player,
  ) {
    this.money = money
    this.wanted = setup.amount
  }

  /** Under a dollar, or at the goal. */
  get hasStopped(): boolean {
    return this.money < DOLLAR || this.money >= this.goal
  }

  /** Plays until `last` rounds are done, or the run stops. */
  playTo(last: number, meter: ReturnMeter): void {
    const { player, share, goal, setup } = this
    const doubles = setup.staking === 'martingale'
    let { money, rounds, rolls, wanted } = this
    for (; rounds < last && money >= DOLLAR && money < goal; rounds++) {
      // The nudge keeps 29% of $100 from being $28.999… and so rounding down to $28.
      if (share !== null) wanted = Math.max(DOLLAR, wholeDollars(money * share + 1e-6))
      const played = player(
        wanted <= money && wanted <= BET_LIMIT ? wanted : mostToBet(money),
        money,
      )
      meter.add(played.stake, played.net)
      money += played.net
      rolls += played.rolls
      if (doubles && played.net !== 0)
        wanted = played.net > 0 ? setup.amount : Math.min(2 * wanted, BET_LIMIT)
    }
    this.money = money
    this.rounds = rounds
    this.rolls = rolls
    this.wanted = wanted
  }
}

function study(experiment: Experiment, setup: Setup, onProgress: (share: number) => void): Finding {
  const { game, goal, runs, rounds } = experiment
  const theory = theoryOf(game, setup)
  const share = { flat: null, martingale: null, fraction: setup.amount, kelly: theory.kelly }[
    setup.staking
  ]
  const checkpoints = checkpointsFor(rounds).map((round) => ({ round, histogram: new Histogram() }))
  const meter = new ReturnMeter()
  const totals = { ruined: 0, reached: 0, rounds: 0, rolls: 0 }
  // Each run has its own stretch of the generator, so a short run does not shift the next one's cards.
  const source = randomFrom(generatorFromSeed(experiment.seed))
  let reportAt = STRIDE

  for (let index = 0; index < runs; index++) {
    source.jump()
    const run = new Run(
      experiment.money,
      goal ?? Infinity,
      setup,
      share,
      seatPlayer(game, setup, source.clone()),
    )
    for (const { round, histogram } of checkpoints) {
      while (run.rounds < round && !run.hasStopped) {
        run.playTo(Math.min(round, run.rounds + STRIDE), meter)
        if (totals.rounds + run.rounds < reportAt) continue
        reportAt += STRIDE
        onProgress((index + run.rounds / rounds) / runs)
      }
      histogram.add(run.money)
    }
    totals.ruined += Number(run.money < DOLLAR)
    totals.reached += Number(goal !== null && run.money >= goal)
    totals.rounds += run.rounds
    totals.rolls += run.rolls
  }

  const final = at(checkpoints, checkpoints.length - 1).histogram
  const width = roundWidth(at(final.quantiles([0.99]), 0) / (BINS - 1))
  const shares = PERCENTILES.map((percentile) => percentile / 100)
  return {
    setup,
    course: checkpoints.map(({ round, histogram }) => ({
      round,
      money: histogram.quantiles(shares),
    })),
    spread: { width, shares: final.bins(width, BINS) },
    ruin: estimateChance(totals.ruined, runs),
    goal: goal === null ? null : estimateChance(totals.reached, runs),
    measuredReturn: meter.estimate(),
    exactReturn: theory.meanReturn,
    rounds: totals.rounds,
    rolls: totals.rolls,
  }
}

/** Runs an experiment in fixed memory. The same experiment always gives the same report. */
export function simulate(
  experiment: Experiment,
  onProgress: (share: number) => void = () => {},
): Report {
  const { setups } = experiment
  const findings = setups.map((setup, index) =>
    study(experiment, setup, (share) => onProgress((index + share) / setups.length)),
  )
  return { experiment, findings }
}
