// A guard that is overridden with `provide` decides, and the actions and the message follow it.
import { describe, expect, test } from 'vitest'
import { cardsBet, cardsChart, cardsMessage, crapsBet, crapsChart, crapsMessage } from '.'
import { bet, rolls, start } from '../test-support/play'

const LOSING_HAND = ['2S', '3S', '4S', 'KH', 'QH', 'JH']

describe.each([
  {
    chart: cardsChart,
    input: { money: 100_00, stacks: [LOSING_HAND] },
    opening: 'round.start',
    losing: ['round.result'],
    typedBet: cardsBet,
    message: cardsMessage,
  },
  {
    chart: crapsChart,
    input: { money: 100_00, listed: rolls(4, 7) },
    opening: 'game.new',
    losing: ['dice.roll', 'dice.roll'],
    typedBet: crapsBet,
    message: crapsMessage,
  },
])('$chart.id', ({ chart, input, opening, losing, typedBet, message }) => {
  const sendWith = (guards) => start(chart.provide({ guards }), { input }).send

  test.each([
    ['500', 500_00, '500'],
    ['2,000,000', 2_000_000_00, '2,000,000'],
    ['$2.50', 2_50, '$2.50'],
    ['ten', 1_00, '1'],
    ['', 1_00, '1'],
    ['0', 1_00, '1'],
    ['-5', 1_00, '1'],
    ['Infinity', 1_00, '1'],
  ])('a looser isBetValid plays “%s” for %i cents', (text, stake, betText) => {
    const send = sendWith({ isBetValid: () => true })
    expect(send(bet(text), opening).context).toMatchObject({ stake, betText })
    const lost = send(...losing)
    expect(lost).toMatchObject({ status: 'active', context: { money: 100_00 - stake } })
    expect(message(lost).includes('Game over')).toBe(stake > 100_00)
  })

  test('a tighter isBetValid refuses with a reason, and a standard fault keeps its own', () => {
    const send = sendWith({ isBetValid: ({ context }) => typedBet(context).value >= 5_00 })
    const refused = send(bet('2'), opening)
    expect(message(refused)).toBe('A house rule does not allow that bet.')
    expect(refused.context).toMatchObject({ money: 100_00, stake: 0 })
    expect(message(send(bet('ten'), opening))).toContain('not a number')
    expect(send(bet('5'), opening).context.stake).toBe(5_00)
  })

  test('a player who may go into debt is not told that the game is over, or to bet under $0', () => {
    const send = sendWith({ isBetValid: () => true, isOutOfMoney: () => false })
    expect(message(send(bet('500'), opening, ...losing))).not.toMatch(/Game over|−/)
  })

  test('a tighter isOutOfMoney ends the game, and the message says so', () => {
    const send = sendWith({ isOutOfMoney: ({ context }) => context.money < 95_00 })
    expect(message(send(bet('10'), opening, ...losing))).toContain('Game over')
  })
})
