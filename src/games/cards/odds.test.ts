import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cards, SEEDED } from '../../../test-support/play'
import { FULL_DECK, without } from './card'
import { verdictOf } from './deal'
import { advise } from './odds'
import { POLICIES, winChance } from './policies'
import { reviewCardsRound } from './review'

const chances = (knowledge) =>
  advise({ seen: [], moves: [], ...knowledge }).map(({ chance }) => chance.toFixed(6))

test.each([
  ['KS QH JD', '0.995441 0.959759 0.959759 0.959759'],
  ['KS QH 5D', '0.947080 0.795898 0.795898 0.951115'],
  ['KS 4H 5D', '0.834021 0.447739 0.778987 0.776080'],
  ['2S 3H 4D', '0.379722 0.418973 0.411953 0.403562'],
])('%s from a fresh deck', (hand, expected) => {
  expect(chances({ opening: cards(hand) }).join(' ')).toBe(expected)
})

test('a discard counts as seen, and its place cannot be replaced again', () => {
  expect(chances({ opening: cards('KS 4H 5D'), moves: [{ position: 3, card: '2C' }] })).toEqual([
    '0.702359',
    '0.322948',
    '0.692324',
  ])
})

test('with every special card seen, 2 3 4 stands and wins 90.04%', () => {
  const [stand] = advise({
    seen: FULL_DECK.filter((card) => /[JQK]/.test(card)),
    opening: cards('2S 3H 4D'),
    moves: [],
  })
  expect(stand.isBest).toBe(true)
  expect((100 * stand.chance).toFixed(2)).toBe('90.04')
})

test('never replacing and best play have their exact chances, and the rule of thumb lies between', () => {
  const [never, thumb, best] = [POLICIES.never, POLICIES.thumb, POLICIES.best].map(winChance)
  expect(never.toFraction()).toBe('1224364/2544815')
  expect(best.toFraction()).toBe('8573542171/13169417625')
  expect(thumb.gt(never) && thumb.lt(best)).toBe(true)
})

const mean = (items, value) => items.reduce((sum, item) => sum + value(item), 0) / items.length

/** Deals out real cards one by one, sharing nothing with the search but the verdict. */
function bruteForce(opening, moves, unseen) {
  const stand = mean(unseen, (a) =>
    mean(without(unseen, [a]), (b) =>
      mean(without(unseen, [a, b]), (c) =>
        Number(verdictOf({ opening, moves, dealer: [a, b, c] }).winner === 'player'),
      ),
    ),
  )
  const open = moves.length < 2 ? [1, 2, 3].filter((place) => moves[0]?.position !== place) : []
  const draw = (position) =>
    mean(unseen, (card) =>
      Math.max(...bruteForce(opening, [...moves, { position, card }], without(unseen, [card]))),
    )
  return [stand, ...open.map(draw)]
}

test('near the end of a deck, the advice equals a brute-force count', () => {
  const lastCards = fc.shuffledSubarray([...FULL_DECK], { minLength: 8, maxLength: 10 })
  fc.assert(
    fc.property(lastCards, (deck) => {
      const opening = deck.slice(0, 3)
      const expected = bruteForce(opening, [], deck.slice(3)).map((chance) =>
        expect.closeTo(chance, 10),
      )
      expect(
        advise({ seen: without(FULL_DECK, deck), opening, moves: [] }).map(({ chance }) => chance),
      ).toEqual(expected)
    }),
    { ...SEEDED, numRuns: 25 },
  )
})

test('a review prices each misplay, and does not count a forced stand', () => {
  const round = { seen: [], opening: cards('KS 4H 5D'), dealer: cards('2S 2H 2D'), stake: 10_000 }
  const review = reviewCardsRound({ ...round, moves: [{ position: 3, card: '2C' }] })
  expect(review).toMatchObject({ decisions: 2, bestMoves: 1 })
  expect(review.cost).toBeCloseTo(20_000 * (0.834021 - 0.77608), 1)
  expect(review.expected).toBeCloseTo(10_000 * (2 * 0.702359 - 1), 1)
  expect(
    reviewCardsRound({
      ...round,
      moves: [
        { position: 3, card: '2C' },
        { position: 1, card: '9C' },
      ],
    }),
  ).toMatchObject({ decisions: 2, bestMoves: 0 })
})
