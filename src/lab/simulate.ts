import type { Experiment, Setup } from './experiment'
import { PERCENTILES, type Finding, type Report } from './report'
import { DOLLAR, type Cents } from '../core/money'
import { randomFrom } from '../core/random'
import { at } from '../core/result'
import { generatorFromSeed } from '../core/seed'
import type { LabGame } from '../games/listing'
import { estimateChance, ReturnMeter } from './estimates'
import { Run } from './run'
import { Tally } from './tally'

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

/** Bins from the least final money to the 99th percentile, so that one lucky run cannot crush them. */
function spreadOf(final: Tally): Finding['spread'] {
  const [least = 0, most = 0] = final.percentiles([0, 99])
  let width = roundWidth((most - least) / (BINS - 1))
  // A bin finer than the tally would count runs that belong to the next one.
  while (width < final.grainAt(least + BINS * width)) width = roundWidth(width + 1)
  const from = Math.floor(least / width) * width
  return { from, width, shares: final.bins(from, width, BINS) }
}

function study(
  game: LabGame,
  experiment: Experiment,
  setup: Setup,
  onProgress: (share: number) => void,
): Finding {
  const { goal, runs, rounds } = experiment
  const theory = game.theory(setup.play)
  const share = { flat: null, martingale: null, fraction: setup.amount, kelly: theory.kelly }[
    setup.staking
  ]
  const checkpoints = checkpointsFor(rounds).map((round) => ({
    round,
    tally: new Tally([experiment.money, goal ?? Infinity]),
  }))
  const meter = new ReturnMeter()
  const totals = { ruined: 0, reached: 0, rounds: 0, rolls: 0 }
  // Each run has its own stretch of the generator, so a short run does not shift the next one's cards.
  const source = randomFrom(generatorFromSeed(experiment.seed))
  let reportAt = STRIDE

  for (let index = 0; index < runs; index++) {
    source.jump()
    const player = game.player(setup.play, source.clone(), {
      isDealtDown: setup.deck === 'dealt-down',
      isFlat: setup.staking === 'flat',
    })
    const run = new Run(experiment, setup, share, player)
    for (const { round, tally } of checkpoints) {
      while (run.rounds < round && !run.hasStopped) {
        run.playTo(Math.min(round, run.rounds + STRIDE), meter)
        if (totals.rounds + run.rounds < reportAt) continue
        reportAt += STRIDE
        onProgress((index + run.rounds / rounds) / runs)
      }
      tally.add(run.money)
    }
    totals.ruined += Number(run.money < DOLLAR)
    totals.reached += Number(goal !== null && run.money >= goal)
    totals.rounds += run.rounds
    totals.rolls += run.rolls
  }

  const figures = checkpoints.flatMap(({ tally }) => tally.figuresKept ?? [])
  return {
    setup,
    course: checkpoints.map(({ round, tally }) => ({
      round,
      money: tally.percentiles(PERCENTILES),
    })),
    figuresKept: figures.length ? Math.min(...figures) : null,
    spread: spreadOf(at(checkpoints, checkpoints.length - 1).tally),
    ruin: estimateChance(totals.ruined, runs),
    goal: goal === null ? null : estimateChance(totals.reached, runs),
    measuredReturn: meter.estimate(),
    exactReturn: theory.meanReturn,
    rounds: totals.rounds,
    rolls: totals.rolls,
  }
}

/** Runs an experiment in bounded memory. The same experiment always gives the same report. */
export function simulate(
  game: LabGame,
  experiment: Experiment,
  onProgress: (share: number) => void = () => {},
): Report {
  const { setups } = experiment
  const findings = setups.map((setup, index) =>
    study(game, experiment, setup, (share) => onProgress((index + share) / setups.length)),
  )
  return { experiment, findings }
}
