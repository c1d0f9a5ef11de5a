import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import { FULL_DECK } from '../games/cards/card'
import { rollDice } from './dice'
import { randomFrom, shuffleTop } from './random'
import { generatorFromSeed } from './seed'

const seeded = (seed) => randomFrom(generatorFromSeed(seed))

function chiSquare(cells, draws) {
  const counts = new Map()
  for (const draw of draws) counts.set(draw, (counts.get(draw) ?? 0) + 1)
  expect(counts.size).toBe(cells)
  const expected = draws.length / cells
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0)
}

// Each bound is the 99.9th percentile of the statistic for a fair source.

test('the 36 rolls are equally likely', () => {
  const random = seeded('dice')
  expect(
    chiSquare(
      36,
      Array.from({ length: 72_000 }, () => rollDice(random).join()),
    ),
  ).toBeLessThan(66.6)
})

test('first rolls from the seeds 0, 1, 2… show no pattern', () => {
  expect(
    chiSquare(
      36,
      Array.from({ length: 3600 }, (_, seed) => rollDice(seeded(String(seed))).join()),
    ),
  ).toBeLessThan(66.6)
})

test('every card is equally likely in every place', () => {
  const random = seeded('shuffle')
  const draws = Array.from({ length: 5200 }, () =>
    shuffleTop([...FULL_DECK], random).map((card, place) => card + place),
  )
  // Rows and columns have fixed sums, which leaves 51² degrees of freedom and scales by 52/51.
  expect((chiSquare(52 * 52, draws.flat()) * 51) / 52).toBeLessThan(2830)
})

test('the 24 orders of four cards are equally likely', () => {
  const random = seeded('orders')
  expect(
    chiSquare(
      24,
      Array.from({ length: 24_000 }, () => shuffleTop([1, 2, 3, 4], random).join()),
    ),
  ).toBeLessThan(49.7)
})

test('a shuffle stopped at eight has the top of the whole one', () => {
  const top = (count) => shuffleTop([...FULL_DECK], seeded('top'), count).slice(0, 8)
  expect(top(8)).toEqual(top(52))
})

test('a seed is the first half of its SHA-256', () => {
  const digest = createHash('sha256').update('måndag 🎲').digest()
  expect(generatorFromSeed('måndag 🎲')).toEqual(
    [0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)),
  )
})
