import { expect, test } from 'vitest'
import {
  dealingFault,
  messageFault,
  moneyFault,
  repeatFault,
  winnerFault,
} from '../cypress/marking/card-faults'
import { namesIn } from '../cypress/marking/card-rules'
import { diceFault, outcomeFault, payoutFault, pointFault } from '../cypress/marking/craps-faults'
import { saysOpposite } from '../cypress/marking/words'

function round(cards, change, more) {
  const [player, dealer] = cards.split(' v ').map(namesIn)
  const money = { bet: 1, before: 100, after: 100 + change }
  return { number: 7, dealt: player, drawn: [], player, dealer, ...money, message: 'Over', ...more }
}

const WIN = 'KS,KH,2D v JC,4S,5H'

test('a misjudged round is quoted, against the rule that decides it', () => {
  expect(winnerFault([round(WIN, 1)], 1, [])).toBe(undefined)
  expect(winnerFault([round(WIN, -1)], 2, [])).toBe(undefined)
  expect(winnerFault([round(WIN, -1)], 1, [])).toEqual({
    expected: 'A win for the player, by rule 1',
    seen: 'Round 7: King of spades, King of hearts, 2 of diamonds against Jack of clubs, 4 of spades, 5 of hearts. A bet of $1 took $100 to $99. Message: “Over”',
  })
})

test.each([
  ['KS,KH,9D v JC,QS,5H', -1, 2, [1], false],
  ['2S,3H,4D v 2C,2H,4H', -1, 2, [1], true],
  ['9S,4H,2D v AC,2H,2C', 1, 3, [2], false],
  ['2S,3H,4D v 4C,3S,2H', 1, 3, [1, 2], true],
])(
  '%s, paid %i, with rule %i after the loss of %j, is a second mistake: %s',
  (cards, change, rule, lost, isOne) => {
    expect(winnerFault([round(cards, change)], rule, [])).toBeDefined()
    expect(Boolean(winnerFault([round(cards, change)], rule, lost))).toBe(isOne)
  },
)

test('a deck that runs out is F1’s loss, but a game that never dealt well is not', () => {
  expect(dealingFault([round(WIN, 0, { stuckAt: 'Result' })]).seen).toContain(
    'Round 7: Result could not',
  )
  expect(dealingFault([round('KS,KH v JC,4S,5H', 1)])).toBeDefined()
  expect(dealingFault([round(WIN, 0, { stuckAt: 'Start', number: 2 })])).toBe(undefined)
})

test('shuffled rounds show a wrong amount, a repeated card and a shared message', () => {
  const loss = round('2S,3H,4D v JC,4S,5H', -1)
  expect([moneyFault([round(WIN, 1), loss]), repeatFault([loss]), messageFault([loss])]).toEqual([
    undefined,
    undefined,
    undefined,
  ])
  expect(moneyFault([round(WIN, 2)]).seen).toContain('$100 to $102')
  expect(repeatFault([round(WIN, 1, { drawn: namesIn('JC') })])).toBeDefined()
  expect(messageFault([round(WIN, 1), loss])).toBeDefined()
})

test.each([
  ['loss', 'You win!', true],
  ['loss', 'Congratulations! You’ve won $5.', true],
  ['loss', 'WIN', true],
  ['win', 'Sorry, you lost this round', true],
  ['win', 'The dealer wins', true],
  ['win', 'Winner: dealer', true],
  ['win', 'Nicely done.', false],
  ['win', 'You win $5 by rule 3: the dealer lost', false],
  ['loss', 'You did not win', false],
  ['loss', 'Maybe you win next time', false],
  ['loss', 'You won’t get that back', false],
  ['loss', 'You win nothing', false],
  ['loss', 'Too bad. You won 3 of 5 rounds', false],
  ['loss', 'Perdu', false],
])('for a %s, “%s” plainly says the opposite: %s', (outcome, text, isOpposite) => {
  expect(saysOpposite(outcome, text)).toBe(isOpposite)
})

const game = (totals, change, bet) => ({ totals, bet, before: 500, after: 500 + change })
const FOUR_ROLLS = [6, 4, 4, 4, 6]

test.each([
  [
    'a fixed bet',
    [game([6, 7], -10), game([7], 30), game(FOUR_ROLLS, 15), game(FOUR_ROLLS, 20)],
    false,
  ],
  ['the stake in the payout', [game([7], 40, 20), game([6, 6], 10, 20)], false],
  ['both readings at once', [game([7], 40, 20), game([6, 6], 30, 20)], true],
  ['a typed bet that is ignored', [game([6, 7], -10, 20)], true],
  ['a free loss', [game([6, 7], 0)], true],
])('the bonus with %s', (_, games, isWrong) => {
  expect(Boolean(payoutFault(games))).toBe(isWrong)
})

test('random games show dice that only double, a Point that moves and a 2 that loses', () => {
  const doubles = Array.from({ length: 12 }, (_, at) => ({ faces: [(at % 6) + 1, (at % 6) + 1] }))
  expect(diceFault([{ rolls: doubles }]).seen).toBe('Only doubles in 12 rolls')
  expect(pointFault([{ rolls: [{ totals: [6, 9], point: 'Point 9' }] }]).seen).toBe(
    '“Point 9” after 6, 9',
  )
  const rolls = [
    { totals: [6, 7], outcome: 'Lost $5' },
    { totals: [2], outcome: 'Lost $10' },
  ]
  expect(outcomeFault(rolls).expected).toContain('an open game after 2 to differ')
})
