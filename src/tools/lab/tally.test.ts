import { expect, test } from 'vitest'
import { between, randomFrom } from '../../core/random'
import { generatorFromSeed } from '../../core/seed'
import { Tally, TALLY_LIMIT } from './tally'

test('amounts of every size fit in bounded memory, with three figures at the least', () => {
  const random = randomFrom(generatorFromSeed('tally'))
  const tally = new Tally([])
  let most = 0
  for (let run = 0; run < 300_000; run++) {
    tally.add(between(random, 0, 10 ** between(random, 1, 15)))
    most = Math.max(most, tally.counts.size)
  }
  expect(most).toBeLessThanOrEqual(TALLY_LIMIT)
  expect(tally.figuresKept).toBe(3)
})

test('rounding starts past the limit, and leaves an amount that reached a mark at that mark', () => {
  const tally = new Tally([1_015_993])
  for (let cents = 0; cents < TALLY_LIMIT; cents++) tally.add(1_000_000 + cents)
  expect([tally.figuresKept, ...tally.percentiles([0, 50])]).toEqual([null, 1_000_000, 1_007_999])
  tally.add(7)
  expect(tally.figuresKept).toBe(6)
  expect(tally.percentiles([0, 50, 100])).toEqual([7, 1_007_990, 1_015_993])
})
