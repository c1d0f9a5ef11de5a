import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseQuery } from '../../core/address'
import { writePlans } from '../../games/casino-craps/strategy/link'
import { toCsv } from './csv'
import { checkExperiment } from './experiment'
import { gameNamed, loadLabGames } from './games'
import { jobRunner } from './jobs'
import { labQuery, parseLabLink } from './link'
import { simulate, simulateWith } from './simulate'
import { Tally } from './tally'

const games = await loadLabGames()
const casino = gameNamed(games, 'casino-craps')
const [TWO_POINTS] = JSON.parse(
  readFileSync('src/tools/strategy/fixtures/v1.json', 'utf8'),
).strategies
const formOf = (link) => parseLabLink(games, parseQuery(link)).value
const experimentOf = (link) => checkExperiment(formOf(link)).value
const find = (link) => simulate(casino, experimentOf(`game=casino-craps&${link}`)).findings[0]

// These figures are those of the six strategies as they were written in code. Never edit them.
test.each(
  Object.entries(JSON.parse(readFileSync('src/tools/lab/fixtures/casino-links.json', 'utf8'))),
)('%s gives the figures that it always has', (link, figures) => {
  const [{ ruin, goal, measuredReturn, exactReturn, rounds, rolls, course }] = simulate(
    casino,
    experimentOf(link),
  ).findings
  expect([
    ruin.value,
    goal.value,
    measuredReturn.value,
    measuredReturn.high,
    exactReturn,
    rounds,
    rolls,
    ...course.at(-1).money,
  ]).toEqual(figures)
})

test('the report is the same for any number of workers, in whatever order they answer', async () => {
  const experiment = experimentOf(
    'game=casino-craps&money=1000000000&rounds=60&runs=200&setup=inside-press,flat,999999&setup=pass,fraction,.5',
  )
  const helper = (index) => {
    const work = jobRunner(casino, experiment)
    return async (job) => {
      for (let wait = 0; wait < 7 * index; wait++) await null
      return structuredClone(work(job))
    }
  }
  const alone = simulate(casino, experiment)
  for (const count of [2, 5])
    expect(
      await simulateWith(
        Array.from({ length: count }, (_, index) => helper(index)),
        experiment,
      ),
    ).toEqual(alone)
})

test('tallies that had to round merge into what one tally would hold', () => {
  const [whole, merged, ...parts] = Array.from({ length: 4 }, () => new Tally([5000]))
  for (let run = 0; run < 40_000; run++)
    for (const tally of [whole, parts[Number(run > 30_000)]]) tally.add(run * 37)
  for (const part of parts.reverse()) merged.merge(part.entries)
  expect(merged.entries).toEqual(whole.entries)
  expect(merged.figuresKept).not.toBe(null)
})

test('a round can be a shooter, who rolls 1671/196 times on average', () => {
  const { rounds, shooters, rolls } = find(
    'count=shooters&money=1000000&rounds=100&runs=200&setup=place-6-8,flat,6',
  )
  expect([rounds, shooters]).toEqual([20_000, 20_000])
  expect(rolls / shooters).toBeCloseTo(1671 / 196, 0)
})

test('drawdown is the furthest fall from a peak', () => {
  const { drawdown, course } = find('rounds=11&runs=1&seed=fall&setup=iron-cross,flat,10')
  const money = course.map((after) => after.money[2])
  const falls = money.map((now, index) => Math.max(...money.slice(0, index + 1)) - now)
  expect(drawdown.median).toBe(Math.max(...falls))
  expect(drawdown.median).toBeGreaterThan(0)
})

test('table rules reach the exact return, and a player under the minimum is ruined', () => {
  expect(find('runs=1&odds=10&setup=pass-odds,flat,10').exactReturn).toBeCloseTo(
    1 - 7 / 495 / (1 + 20 / 3),
    10,
  )
  expect(find('money=24&runs=3&minimum=25&setup=pass,flat,10')).toMatchObject({
    ruin: { value: 1 },
    rolls: 0,
  })
})

const planOf = (...bets) =>
  writePlans([{ id: 'mine', initial: 'a', states: [{ name: 'a', meta: { bets } }] }])
const PASS_AND_HARD = planOf({ bet: 'pass', units: 1 }, { bet: 'hard-8', units: 1 })

test('the exact return is that of the stakes that go down', () => {
  const exact = (link, plan = PASS_AND_HARD) =>
    find(`runs=1&rounds=1&${link}&plan=${plan}`).exactReturn
  // Each Pass bet lasts 392/165 rolls after its come-out, and 11 in 36 of those settle a Hard 8.
  const hards = (392 / 165) * (11 / 36)
  const mixed = (pass, hard) => 1 - ((pass * 7) / 495 + (hard * hards) / 11) / (pass + hard * hards)
  expect(exact('minimum=25&setup=mine,flat,10')).toBeCloseTo(mixed(25, 10), 9)
  expect(mixed(25, 10).toFixed(4)).toBe('0.9686')
  expect(exact('minimum=25&setup=mine,flat,40')).toBeCloseTo(mixed(40, 40), 9)
  const half = planOf({ bet: 'pass', units: 1 }, { bet: 'hard-8', units: 0.5 })
  expect(exact('setup=mine,flat,3', half)).toBeCloseTo(mixed(3, 1), 9)
  // The limit on one spot holds the odds, which two Pass bets in three take, to single odds.
  expect(exact('setup=pass-odds,flat,1000000')).toBeCloseTo(1 - 7 / 495 / (1 + 2 / 3), 9)
})

test('whether a strategy bets in the long run does not depend on the size of its bets', () => {
  const once = (units) => ({
    id: 'mine',
    initial: 'a',
    states: [
      {
        name: 'a',
        meta: { bets: [{ bet: 'two', units }] },
        on: [{ event: 'won.two', target: 'b' }],
      },
      { name: 'b' },
    ],
  })
  const link = 'runs=1&rounds=1&watch=yes&setup=mine,flat'
  for (const units of [1, 1_000_000])
    expect(find(`${link},1&plan=${writePlans([once(units)])}`).whyNoExact).toContain('bets nothing')
  const tiny = planOf({ bet: 'pass', units: 0.000001 })
  expect(find(`${link},1000000&plan=${tiny}`).exactReturn).toBeCloseTo(1 - 7 / 495, 9)
})

test('with a unit that changes, there is no exact return if the minimum can change it', () => {
  const exact = (setup) =>
    find(`runs=1&rounds=1&minimum=25&setup=${setup}&plan=${PASS_AND_HARD}`).exactReturn
  expect([exact('mine,martingale,10'), exact('mine,fraction,5')]).toEqual([null, null])
  expect(exact('mine,martingale,25')).toBeCloseTo(0.9536, 4)
  expect(exact('pass,martingale,10')).toBeCloseTo(1 - 7 / 495, 9)
})

test('a run that cannot pay for any bet that is due is ruined, and not stuck', () => {
  const plan = planOf({ bet: 'pass', units: 1 }, { bet: 'hard-8', units: 1, when: 'point' })
  expect(find(`money=20&minimum=25&runs=3&setup=mine,flat,10&plan=${plan}`)).toMatchObject({
    ruin: { value: 1 },
    stuck: 0,
  })
})

test('the CSV starts with a byte order mark, so that Excel reads a name in any alphabet', () => {
  const plan = writePlans([{ ...TWO_POINTS, id: 'Два очка' }])
  const link = `game=casino-craps&runs=1&setup=Два очка,flat,5&plan=${plan}`
  expect(toCsv(simulate(casino, experimentOf(link)))).toMatch(
    /^\ufeffsetup,.*\r\n1,casino-craps,Два очка,/,
  )
})

test('a link carries a strategy of one’s own, which has no exact return if it stops', () => {
  const link = `game=casino-craps&runs=20&field=triple&setup=Two points,flat,5&plan=${writePlans([TWO_POINTS])}`
  expect(experimentOf(labQuery(casino, formOf(link)))).toEqual(experimentOf(link))
  const report = simulate(casino, experimentOf(link))
  expect(report.findings[0]).toMatchObject({ exactReturn: null, whyNoExact: expect.any(String) })
  expect(report.findings[0].rounds).toBeLessThan(20 * 200)
  expect(toCsv(report)).toContain('count=rolls&field=triple')
})

test('.5 is half of one per cent', () => {
  expect(experimentOf('setup=never,fresh,fraction,.5').setups[0].amount).toBe(0.005)
})

test('a run ends, and is counted, where the table needs a bet that the strategy does not make', () => {
  const bets = [{ bet: 'place-6', units: 1, when: 'point' }]
  const plan = writePlans([{ id: 'wait', initial: 'a', states: { a: { meta: { bets } } } }])
  const link = `runs=5&rounds=9&setup=wait,flat,6&plan=${plan}`
  expect(find(link)).toMatchObject({ stuck: 5, rolls: 0, exactReturn: null })
  expect(find(`${link}&watch=yes`)).toMatchObject({ stuck: 0, rolls: 45 })
})
