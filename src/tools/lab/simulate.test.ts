import { expect, test } from 'vitest'
import { randomFrom } from '../../core/random'
import { generatorFromSeed } from '../../core/seed'
import { toCsv } from './csv'
import { estimateChance } from './estimates'
import { figuresOf } from './exact'
import { gameNamed, loadLabGames } from './games'
import { simulate as simulateAt } from './simulate'

const games = await loadLabGames()
const simulate = (plan, onProgress) => simulateAt(gameNamed(games, plan.game), plan, onProgress)
const setup = (play, more = {}) => ({
  play,
  deck: 'fresh',
  staking: 'flat',
  amount: 10_00,
  ...more,
})
const experiment = (setups, more = {}) => ({
  game: 'cards',
  money: 100_00,
  goal: null,
  rounds: 50,
  runs: 50,
  seed: 'test',
  setups,
  ...more,
})
const find = (...args) => simulate(experiment(...args)).findings

/** Twice the 95% interval, which a sound simulator misses about once in 10,000 seeds. */
function expectNear({ value, low, high }, truth) {
  expect(Math.abs(value - truth)).toBeLessThanOrEqual(high - low)
}

test('the chance of $200 before $0 agrees with theory', () => {
  const [never, best] = find([setup('never'), setup('best')], {
    goal: 200_00,
    rounds: 2000,
    runs: 20_000,
  })
  expectNear(never.goal, 0.31962)
  expectNear(never.ruin, 1 - 0.31962)
  expectNear(best.goal, 0.998045)
})

test('the exact figures give that theory, and the Kelly fraction', () => {
  const [never, , best] = figuresOf(gameNamed(games, 'cards')).rows
  const doubles = ({ win }) => 1 / (1 + ((1 - win) / win) ** 10)
  expect([doubles(never).toFixed(6), doubles(best).toFixed(6)]).toEqual(['0.319620', '0.998045'])
  expect([never.kelly, best.kelly.toFixed(4)]).toEqual([0, '0.3020'])
})

test.each(games.flatMap(({ id, plays }) => plays.map((play) => [id, play])))(
  'at %s, %s measures its exact return',
  (game, play) => {
    const [finding] = find([setup(play, { amount: 30_00 })], {
      game,
      money: 1e10,
      rounds: 400_000,
      runs: 1,
    })
    if (play === 'inside-press') expect(finding.whyNoExact).toContain('too many ways')
    else expectNear(finding.measuredReturn, finding.exactReturn)
  },
)

test('a Pass bet takes 557/165 rolls', () => {
  const player = gameNamed(games, 'casino-craps').players('pass', { flatStake: 100 })(
    randomFrom(generatorFromSeed('rolls')),
  )
  const resolved = Array.from({ length: 300_000 }, () => player.play(100, 1e6)).filter(
    ({ stake }) => stake,
  )
  expect(300_000 / resolved.length).toBeCloseTo(557 / 165, 1)
})

test('dealing down changes nothing for a player who never replaces', () => {
  const [never] = find([setup('never', { deck: 'dealt-down' })], {
    money: 1e10,
    rounds: 100_000,
    runs: 1,
  })
  expectNear(never.measuredReturn, 0.962242)
})

test('the same seed gives the same report, and a set-up meets the same cards wherever it stands', () => {
  const setups = [setup('thumb'), setup('best', { deck: 'dealt-down' }), setup('thumb')]
  const findings = find(setups, { runs: 10 })
  expect(find(setups, { runs: 10 })).toEqual(findings)
  expect(findings[2]).toEqual(findings[0])
  expect(find(setups, { runs: 10, seed: 'other' })).not.toEqual(findings)
})

test.each([
  ['flat', 30_00, () => 30],
  ['fraction', 0.29, (money) => Math.max(1, Math.floor((money * 29) / 100))],
  ['kelly', 0, () => 1],
  ['martingale', 10_00, (_, losses) => 10 * 2 ** losses],
])('%s stakes whole dollars, from $1 to the money', (staking, amount, wanted) => {
  const course = (more) =>
    find([setup('never', more)], { rounds: 12, runs: 1, seed: 'stakes' })[0].course.map(
      ({ money }) => money[2] / 100,
    )
  const signs = course({ amount: 100 })
    .map((money, round, all) => money - all[round - 1])
    .slice(1)
  const expected = [100]
  let losses = 0
  for (const sign of signs) {
    const money = expected.at(-1)
    expected.push(money + sign * Math.min(money, wanted(money, losses)))
    losses = sign < 0 ? losses + 1 : 0
  }
  expect(course({ staking, amount })).toEqual(expected)
})

test('progress rises, even within one long run', () => {
  const shares = []
  simulate(
    experiment([setup('roll')], { game: 'craps', money: 1e10, rounds: 50_000, runs: 1 }),
    (share) => shares.push(share),
  )
  expect(shares.length).toBeGreaterThan(5)
  expect(shares).toEqual(shares.toSorted((a, b) => a - b))
  expect(shares.at(-1)).toBeGreaterThan(0.9)
})

test('a casino run plays out its open bets, so stopping early cannot beat the house', () => {
  const [short] = find([setup('pass')], { game: 'casino-craps', rounds: 2, runs: 20_000 })
  expectNear(short.measuredReturn, 1 - 7 / 495)
  const [greedy] = find([setup('pass-come')], {
    game: 'casino-craps',
    goal: 110_00,
    rounds: 5000,
    runs: 4000,
  })
  expect(greedy.goal.value).toBeLessThan(100 / 110)
})

test('Wilson’s interval stays inside 0 to 1', () => {
  expect(estimateChance(0, 10)).toEqual({ value: 0, low: 0, high: expect.closeTo(0.2775, 4) })
  expect(estimateChance(50, 100)).toEqual({
    value: 0.5,
    low: expect.closeTo(0.4038, 4),
    high: expect.closeTo(0.5962, 4),
  })
})

test('the CSV is one rectangular table', () => {
  const rows = toCsv(simulate(experiment([setup('never')], { goal: 120_00 })))
    .trim()
    .split('\r\n')
  expect(new Set(rows.map((row) => row.split(',').length))).toEqual(new Set([13]))
  expect(rows).toContain(
    '1,cards,never,fresh,flat,10,money_p50_after_round,0,100,,,"test",money=100&goal=120&rounds=50&runs=50',
  )
})
