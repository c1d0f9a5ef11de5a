import { expect, test } from 'vitest'
import { rolls } from '../../../test-support/play'
import { normalRange, tallyRolls } from '../../core/fairness'
import { chanceOfWinning, kellyFraction, meanReturn } from '../../core/payouts'
import { analysis } from './analysis.build'
import { crapsFigures } from './odds'
import { landingOf, reviewCrapsRound } from './stages'

const solution = analysis.solution.value

test('a whole game has its exact figures', () => {
  const { payouts, meanRolls } = crapsFigures(solution)
  expect(chanceOfWinning(payouts).toFraction()).toBe('26981/57915')
  expect(meanRolls.toFraction()).toBe('21902/6435')
  expect(payouts.slice(0, 4).map(({ chance }) => chance.valueOf().toFixed(6))).toEqual([
    '0.222222',
    '0.195671',
    '0.038225',
    '0.009755',
  ])
  expect(meanReturn(payouts).valueOf()).toBeCloseTo(1.085397, 6)
  expect(kellyFraction(payouts)).toBeCloseTo(0.0541, 4)
})

test('a Point’s chance stays put while its return climbs through the tiers', () => {
  const { stages } = solution
  const after = (misses) =>
    rolls(6, ...Array(misses).fill(5)).reduce(
      (stage, dice) => stages[landingOf(stage, dice).next],
      stages[0],
    ).best
  const counts = [0, 3, 4, 8, 40]
  for (const count of counts) expect(after(count).chance).toBeCloseTo(5 / 13, 12)
  expect(after(8).returns).toBeCloseTo(25 / 13, 12)
  // After seven misses, only the very next roll pays 2 × and not 5 ×.
  expect(after(7).returns).toBeCloseTo((5 / 36) * 2 + (23 / 36) * (25 / 13), 12)
})

test('a forfeit costs what the stake was still worth', () => {
  expect(
    reviewCrapsRound(solution, {
      stake: 1300,
      net: -1300,
      rolls: rolls(6, 5, 5, 5, 5, 5, 5, 5, 5),
    }),
  ).toMatchObject({
    expected: -1300,
    cost: expect.closeTo(2500),
  })
  expect(reviewCrapsRound(solution, { stake: 1000, net: -1000, rolls: rolls(6, 7) })).toMatchObject(
    {
      expected: expect.closeTo(85.397),
      cost: 0,
    },
  )
})

test('the normal range is the central 95% of the binomial distribution', () => {
  expect(normalRange(100, 0.5)).toEqual([40, 60])
  expect(normalRange(10_000, 0.5)).toEqual([4902, 5098])
  expect(normalRange(0, 0.5)).toEqual([0, 0])
  expect(tallyRolls(rolls(7, 7, 2, 3, 4, 5))[5]).toEqual({
    total: 7,
    count: 2,
    expected: 1,
    low: 0,
    high: 3,
  })
})
