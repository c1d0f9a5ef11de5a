import { expect, test } from 'vitest'
import { parseQuery } from '../../core/address'
import { toCsv } from './csv'
import { checkExperiment } from './experiment'
import { gameNamed, loadLabGames } from './games'
import { parseLabLink } from './link'
import { PERCENTILES } from './report'
import { simulate } from './simulate'

const games = await loadLabGames()

/** Simulates a link, and notes every run's money after every round as the game pays it. */
function watch(link) {
  const experiment = checkExperiment(parseLabLink(games, parseQuery(link)).value).value
  const game = gameNamed(games, experiment.game)
  const runs = []
  const players =
    (...args) =>
    (random) => {
      const real = game.players(...args)(random)
      const course = [experiment.money]
      runs.push(course)
      return {
        play(stake, money) {
          const played = real.play(stake, money)
          course.push(course.at(-1) + played.net)
          return played
        },
        leave() {
          const played = real.leave?.() ?? { stake: 0, net: 0, rolls: 0 }
          course[course.length - 1] += played.net
          return played
        },
      }
    }
  const report = simulate({ ...game, players }, experiment)
  const after = (round) => runs.map((run) => run[round] ?? run.at(-1)).sort((a, b) => a - b)
  const shareEnding = (low, high) =>
    runs.filter((run) => run.at(-1) >= low && run.at(-1) < high).length / runs.length
  const percentilesAfter = (round) => {
    const amounts = after(round)
    return PERCENTILES.map((share) => amounts[Math.ceil((share * runs.length) / 100) - 1])
  }
  return { report, finding: report.findings[0], shareEnding, percentilesAfter }
}

const rowsOf = (report, measure) =>
  toCsv(report)
    .split('\r\n')
    .map((row) => row.split(','))
    .filter((cells) => cells[6] === measure)
    .map((cells) => [Number(cells[7]), Number(cells[8])])

function expectExactCounts({ report, finding, shareEnding }) {
  const { from, width, shares } = finding.spread
  const edges = shares.map((_, index) => from + index * width)
  const counted = edges.map((edge, index) => shareEnding(edge, edges[index + 1] ?? Infinity))
  expect(shareEnding(0, from)).toBe(0)
  expect(shares).toEqual(counted)
  expect(rowsOf(report, 'share_ending_from_dollars')).toEqual(
    edges.map((edge, index) => [edge / 100, counted[index]]),
  )
  expect(finding.ruin.value).toBe(shareEnding(0, 100))
  expect(finding.goal?.value ?? 0).toBe(shareEnding(report.experiment.goal ?? Infinity, Infinity))
}

test.each([
  'game=cards&money=25&goal=2000&rounds=5000&runs=200&setup=best,fresh,flat,5',
  'game=cards&money=1&rounds=20&runs=60&setup=never,fresh,flat,1',
  'game=cards&money=7&rounds=3000&runs=40&setup=thumb,fresh,kelly',
  'game=cards&money=1234&goal=54321&rounds=9000&runs=20&setup=thumb,fresh,flat,37',
  'game=craps&money=1000000000&rounds=200&runs=300&setup=martingale,7',
  'game=craps&money=999&goal=12345&rounds=500&runs=300&setup=fraction,12.5',
  'game=casino-craps&money=333&goal=777&rounds=400&runs=300&setup=iron-cross,martingale,7',
  'game=casino-craps&money=5000&rounds=1&runs=1&setup=pass-odds,flat,1111',
])('%s reports its runs to the cent', (link) => {
  const watched = watch(link)
  const { report, finding, percentilesAfter } = watched
  expectExactCounts(watched)
  for (const { round, money } of finding.course) expect(money).toEqual(percentilesAfter(round))
  expect(rowsOf(report, 'money_p50_after_round')).toEqual(
    finding.course.map(({ round }) => [round, percentilesAfter(round)[2] / 100]),
  )
  expect(finding.figuresKept).toBeNull()
})

test('with more amounts than are kept, shares stay exact and percentiles say how they round', () => {
  const watched = watch('game=craps&money=123457&goal=345679&rounds=60&runs=30000&setup=fraction,9')
  const { finding, percentilesAfter } = watched
  expectExactCounts(watched)
  expect(finding.figuresKept).toBeGreaterThanOrEqual(3)
  for (const { round, money } of finding.course) {
    percentilesAfter(round).forEach((exact, index) => {
      expect(money[index]).toBeLessThanOrEqual(exact)
      expect(exact - money[index]).toBeLessThan(10 ** (String(exact).length - finding.figuresKept))
      expect(money[index] >= 345_679_00).toBe(exact >= 345_679_00)
    })
  }
})
