// The coach and the simulator, each beside its baseline.
import { Bench } from 'tinybench'
import { advise } from '../src/games/cards/odds'
import { simulate } from '../src/tools/lab/simulate'
import { FULL_DECK, type Card } from '../src/games/cards/card'
import type { Hand } from '../src/games/cards/score'
import { rollDice, totalOf } from '../src/core/dice'
import type { Experiment, Setup } from '../src/tools/lab/experiment'
import { gameNamed, loadLabGames } from '../src/tools/lab/games'
import type { Report } from '../src/tools/lab/report'
import { STARTING_MONEY_LIMIT } from '../src/core/money'
import { randomFrom, randomGenerator, shuffleTop } from '../src/core/random'
import { at } from '../src/core/result'
import { timeOnHelpers } from './helpers'
import { report } from './report'

const ROUNDS = 1_000_000
const games = await loadLabGames()

function run(plan: Experiment, onProgress?: (share: number) => void): Report {
  return simulate(gameNamed(games, plan.game), plan, onProgress)
}

/** The median milliseconds of one call, once warm. */
function time(work: () => unknown, iterations = 5): number {
  const bench = new Bench({ time: 0, iterations, warmupTime: 0, warmupIterations: 2, throws: true })
  const [task] = bench.add('work', work, { async: false }).runSync()
  if (task?.result.state !== 'completed') throw new Error('The benchmark did not finish')
  return task.result.latency.p50
}

function experiment(
  game: string,
  play: Setup['play'],
  rounds = ROUNDS,
  deck: Setup['deck'] = 'fresh',
): Experiment {
  return {
    game,
    money: STARTING_MONEY_LIMIT,
    goal: null,
    rounds,
    runs: 1,
    seed: 'bench',
    setups: [{ play, deck, staking: 'flat', amount: 1000 }],
  }
}

/** Millions a second. */
function rate(plan: Experiment, unit: 'rolls' | 'rounds'): number {
  return at(run(plan).findings, 0)[unit] / time(() => run(plan)) / 1000
}

function drawDice(): number {
  const random = randomFrom(randomGenerator())
  let sum = 0
  for (let roll = 0; roll < ROUNDS; roll++) sum += totalOf(rollDice(random))
  return sum
}

function drawEight(): Card[] {
  const random = randomFrom(randomGenerator())
  const deck = [...FULL_DECK]
  for (let round = 0; round < ROUNDS; round++) shuffleTop(deck, random, 8)
  return deck
}

/** The most memory in use during a simulation, after collecting, in megabytes. */
function memoryDuring(plan: Experiment): number {
  let most = 0
  let next = 0
  run(plan, (share) => {
    if (share < next) return
    next += 0.25
    // Buffers are freed in the background, and a second collection waits for the first's.
    gc?.()
    gc?.()
    const { heapUsed, arrayBuffers } = process.memoryUsage()
    most = Math.max(most, (heapUsed + arrayBuffers) / 1e6)
  })
  return most
}

const beside = (figure: number, baseline: number): string =>
  `${figure.toFixed(1)} M/s, ${((100 * figure) / baseline).toFixed(1)}% of its baseline’s ${baseline.toFixed(1)} M/s`

// Every kind of hand: one suit for each place, and ranks in order.
const ranks = [...'A23456789TK']
const hands = ranks.flatMap((a, i) =>
  ranks
    .slice(i)
    .flatMap((b, j) =>
      ranks.slice(i + j).map((c) => [`${a}S`, `${b}H`, `${c}D`] as unknown as Hand),
    ),
)
const adviseOn = (opening: Hand): unknown => advise({ seen: [], opening, moves: [] })
const firstCall = performance.now()
adviseOn(['2S', '3H', '4D'])
const cold = performance.now() - firstCall
const times = hands.map((hand) => time(() => adviseOn(hand)))
const hardest = Math.max(...times)
report(
  'Advice, hardest of 286 hands, no cache',
  `${hardest.toFixed(2)} ms; the first call, uncompiled, ${cold.toFixed(1)} ms`,
  'at most 5 ms',
  hardest <= 5,
)

const dice = ROUNDS / time(drawDice) / 1000
const craps = rate(experiment('craps', 'roll'), 'rolls')
report('Craps rolls', beside(craps, dice), 'at least 25%', craps >= dice / 4)

const eight = ROUNDS / time(drawEight) / 1000
const best = rate(experiment('cards', 'best'), 'rounds')
report(
  'Best-play card rounds, fresh decks',
  beside(best, eight),
  'at least 10%',
  best >= eight / 10,
)

const pass = rate(experiment('casino-craps', 'pass'), 'rolls')
report('Casino rolls, flat Pass', beside(pass, dice), 'at least 12%', pass >= dice * 0.12)
const [slowest, itsRate] = at(
  gameNamed(games, 'casino-craps')
    .plays.map((play) => [play, rate(experiment('casino-craps', play), 'rolls')] as const)
    .sort((a, b) => a[1] - b[1]),
  0,
)
report(
  `Casino rolls, the slowest strategy (${slowest})`,
  beside(itsRate, dice),
  'at least 1.5%; aim 2%',
  itsRate >= dice * 0.015,
)

const counted = rate(experiment('cards', 'best', 10_000, 'dealt-down'), 'rounds')
report(
  'Best-play card rounds, dealt down',
  `${(counted * 1000).toFixed(1)} thousand/s, ${((100 * counted) / eight).toFixed(2)}% of its baseline’s`,
  'at least 0.5%; aim 1%',
  counted >= eight * 0.005,
)

const shared = { ...experiment('casino-craps', 'three-point-molly', 20_000), runs: 2000 }
const [alone, paired] = await timeOnHelpers(shared)
const speedUp = alone.ms / paired.ms
const isSame = JSON.stringify(alone.report) === JSON.stringify(paired.report)
report(
  'Two workers beside one',
  `${speedUp.toFixed(2)} times as fast, with ${isSame ? 'the same' : 'ANOTHER'} report`,
  'at least 1.4; aim 1.6',
  speedUp >= 1.4 && isSame,
)

const [small, large] = [experiment('craps', 'roll'), experiment('craps', 'roll', 10 * ROUNDS)]
const slower = time(() => run(large)) / time(() => run(small))
report(
  'Ten times the rounds: time',
  `${slower.toFixed(1)} times as long`,
  'at most 13; aim 11',
  slower <= 13,
)
for (const [game, play] of [
  ['craps', 'roll'],
  ['casino-craps', 'inside-press'],
] as const) {
  const [before = 0, after = 0] = [ROUNDS, 10 * ROUNDS].map((rounds) =>
    memoryDuring(experiment(game, play, rounds)),
  )
  report(
    `Ten times the rounds: memory, ${play}`,
    `${after.toFixed(1)} MB, beside ${before.toFixed(1)} MB`,
    'within 10%',
    after <= before * 1.1,
  )
}
