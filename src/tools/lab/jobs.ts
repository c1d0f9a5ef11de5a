import { DOLLAR } from '../../core/money'
import { randomFrom, type Random } from '../../core/random'
import { at } from '../../core/result'
import { generatorFromSeed } from '../../core/seed'
import type { Conditions, LabGame, Player, Theory } from '../../games/listing'
import type { Experiment, Setup } from './experiment'
import { SimulatedRun } from './run'
import { Study, type Counts } from './study'

/** Some consecutive runs of one set-up, by its index. With none, it asks for the set-up's theory. */
export interface Job {
  setup: number
  first: number
  runs: number
}

/** What a job comes to. */
export type Done = { counts: Counts } | { theory: Theory }

/** Progress is reported about once in this many rounds. */
const STRIDE = 4096

/** A job is at most this share of the runs, and if it can be, this many rounds. */
const LARGEST = { share: 1 / 24, rounds: 20_000_000 }

/**
 * Cuts an experiment into jobs. They start small, so that something can soon be shown. The cuts depend
 * on the experiment alone, so the report is the same however many workers share them.
 */
export function jobsFor({ runs, rounds, setups }: Experiment): Job[] {
  const largest = Math.ceil(Math.min(runs * LARGEST.share, LARGEST.rounds / rounds))
  const jobs = setups.map((_, setup) => ({ setup, first: 0, runs: 0 }))
  for (
    let first = 0, size = Math.ceil(largest / 16);
    first < runs;
    first += size, size = Math.min(2 * size, largest)
  )
    for (const setup of setups.keys())
      jobs.push({ setup, first, runs: Math.min(size, runs - first) })
  return jobs
}

function conditionsOf({ casino }: Experiment, { deck, staking, amount }: Setup): Conditions {
  return {
    ...casino,
    isDealtDown: deck === 'dealt-down',
    flatStake: staking === 'flat' ? amount : undefined,
    leastStake: staking === 'flat' || staking === 'martingale' ? amount : DOLLAR,
  }
}

/** Gives a way to do an experiment's jobs, in any order. It tells `onProgress` its share of the one in hand. */
export function jobRunner(
  game: LabGame,
  experiment: Experiment,
): (job: Job, onProgress?: (share: number) => void) => Done {
  const seats: ((random: Random) => Player)[] = []
  const theories: Theory[] = []
  /** For each set-up, the generator as it stands after the jump for a run. */
  const sources: { random: Random; run: number }[] = []

  // Each run has its own stretch of the generator, so a short run does not shift the next one's cards.
  function randomFor(index: number, run: number): Random {
    let source = sources[index]
    if (!source || source.run > run)
      source = sources[index] = { random: randomFrom(generatorFromSeed(experiment.seed)), run: -1 }
    for (; source.run < run; source.run++) source.random.jump()
    return source.random.clone()
  }

  return ({ setup: index, first, runs }, onProgress = () => {}) => {
    const setup = at(experiment.setups, index)
    const conditions = conditionsOf(experiment, setup)
    const theory = (): Theory => (theories[index] ??= game.theory(setup.play, conditions))
    if (runs === 0) return { theory: theory() }

    const seat = (seats[index] ??= game.players(setup.play, conditions))
    const share =
      setup.staking === 'kelly'
        ? theory().kelly
        : setup.staking === 'fraction'
          ? setup.amount
          : null
    const study = new Study(experiment)
    let reportAt = STRIDE
    for (let done = 0; done < runs; done++) {
      const run = new SimulatedRun(experiment, setup, share, seat(randomFor(index, first + done)))
      for (const { round, tally } of study.checkpoints) {
        while (run.rounds < round && !run.hasStopped) {
          run.playTo(Math.min(round, run.rounds + STRIDE), study.meter)
          if (study.totals.rounds + run.rounds < reportAt) continue
          reportAt += STRIDE
          onProgress((done + run.rounds / experiment.rounds) / runs)
        }
        tally.add(run.money)
      }
      study.add(run)
    }
    return { counts: study.counts }
  }
}
