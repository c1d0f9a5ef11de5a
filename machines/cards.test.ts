import { describe, expect, test } from 'vitest'
import { bet, cards, forEveryStep, leaf, start } from '../test-support/play'
import { FULL_DECK } from '../src/games/cards/card'
import { cardsUsed, playerHand, verdictOf } from '../src/games/cards/deal'
import { generatorFromSeed } from '../src/core/seed'
import { cardsChart } from './cards'

const WIN = cards('KS QS 2S JH 4H 5H 3C 4C')
const LOSE = cards('2S 3S 4S KH QH JH 3C 4C')
const play = (input = {}) => start(cardsChart, { input })
const seeded = (seed, more = {}) => play({ generator: generatorFromSeed(seed), ...more })
const replace = (position) => ({ type: 'card.replace', position })
const dealt = (snapshot) => cardsUsed(snapshot.context.deal).join(' ')

const CONTROLS = {
  B: bet('1'),
  S: { type: 'round.start' },
  1: replace(1),
  2: replace(2),
  3: replace(3),
  R: { type: 'round.result' },
  N: { type: 'game.new' },
  F: { type: 'deck.option', fresh: true },
}

test.each([
  ['idle', 'BSNF', []],
  ['betting', 'BSNF', [bet('x')]],
  ['dealt', '123R', [bet('10'), 'round.start']],
  ['replaced-once', '13R', [bet('10'), 'round.start', replace(2)]],
  ['replaced-twice', 'R', [bet('10'), 'round.start', replace(2), replace(1)]],
  ['evaluated', 'BSNF', [bet('10'), 'round.start', 'round.result']],
  ['game-over', 'NF', [bet('100'), 'round.start', 'round.result']],
])('%s allows %s, and ignores the rest', (state, allowed, events) => {
  const { send } = play({ stacks: [LOSE] })
  const snapshot = send(...events)
  expect(snapshot.value).toEqual(leaf(state))
  for (const [key, event] of Object.entries(CONTROLS)) {
    expect(snapshot.can(event), key).toBe(allowed.includes(key))
    if (!allowed.includes(key)) expect(send(event)).toBe(snapshot)
  }
})

test('a bad bet changes nothing but the message', () => {
  const { send } = play()
  const before = send(bet('101'))
  const after = send('round.start')
  expect(after.value).toEqual(leaf('betting'))
  expect(after.context).toEqual({
    ...before.context,
    message: { code: 'refused', refusal: { cause: 'over-money', most: 10_000 } },
  })
})

test('an edit leaves the hands and the result on the table', () => {
  const { send } = play({ stacks: [WIN] })
  const { deal, verdict } = send(bet('10'), 'round.start', 'round.result').context
  expect(send(bet(''))).toMatchObject({
    value: leaf('idle'),
    context: { deal, verdict, message: { code: 'settled' } },
  })
})

test('settling emits one record, with the cards seen before', () => {
  const { send, reports } = play({ stacks: [WIN], deck: FULL_DECK.filter((card) => card !== '9D') })
  send(bet('10'), 'round.start', replace(3), 'round.result', 'round.result')
  const round = {
    stake: 1000,
    net: 1000,
    money: 11_000,
    seen: ['9D'],
    opening: WIN.slice(0, 3),
    dealer: WIN.slice(3, 6),
    moves: [{ position: 3, card: '3C' }],
  }
  expect(reports).toEqual([{ type: 'round.settled', round }])
})

describe('the deck', () => {
  test.each([
    [8, 2, false],
    [7, 46, true],
  ])('with %i cards left, Start leaves %i', (left, after, reshuffled) => {
    const { context } = play({ deck: FULL_DECK.slice(0, left) }).send(bet('1'), 'round.start')
    expect(context.deck).toHaveLength(after)
    expect(context.message).toEqual({ code: 'dealt', reshuffled })
  })

  test('the house option moves no card, and survives New Game', () => {
    const { send } = play()
    const { deck } = send(bet('1'), 'round.start', 'round.result').context
    expect(send(CONTROLS.F).context.deck).toBe(deck)
    expect(send('game.new').context).toMatchObject({
      fresh: true,
      money: 10_000,
      betText: '',
      deal: null,
    })
  })

  test('each list tops a fresh deck, New Game does not rewind, and the last deck plays on', () => {
    const { send } = play({ stacks: [WIN, [...LOSE, ...cards('5C 6C 7C 8C')]] })
    send(bet('1'), 'round.start', 'round.result', 'game.new')
    expect(dealt(send(bet('1'), 'round.start'))).toBe('2S 3S 4S KH QH JH')
    expect(dealt(send('round.result', 'round.start'))).toBe('3C 4C 5C 6C 7C 8C')
  })

  test('with a fresh deck, round N depends only on the seed and N', () => {
    const third = (...between) =>
      dealt(
        seeded('monday', { fresh: true }).send(
          bet('1'),
          'round.start',
          ...between,
          bet('1'),
          'round.start',
          'round.result',
          'round.start',
        ),
      )
    expect(third(replace(1), replace(3), 'round.result', 'game.new', 'game.new')).toBe(
      third('round.result'),
    )
  })

  // Released links rely on these. A change here breaks them: fix the code, not the test.
  test('the seed “monday” deals what it always has', () => {
    const { send } = seeded('monday')
    const deals = [
      dealt(send(bet('1'), 'round.start', replace(1))),
      dealt(send('round.result', 'round.start')),
      dealt(send('round.result', 'game.new', bet('1'), 'round.start')),
    ]
    expect(deals).toMatchInlineSnapshot(`
      [
        "AS 9D 3C 5S TH QH 8D",
        "QD AD KH 9S 7D JS",
        "5C 6D TD JS 3H 3S",
      ]
    `)
  })
})

describe('over random presses', () => {
  test('money changes only by the rules, and is never negative', () => {
    forEveryStep('cards', ({ before, event, after }) => {
      const { money, stake, deal } = before.context
      let expected = money
      if (before.can(event) && event.type === 'game.new') expected = 10_000
      if (before.can(event) && event.type === 'round.result')
        expected += verdictOf(deal).winner === 'player' ? stake : -stake
      expect(after.context.money).toBe(expected)
      expect(expected).toBeGreaterThanOrEqual(0)
    })
  })

  test('no card appears twice, there is never a third replacement, and the deck never runs out', () => {
    let reshuffles = 0
    forEveryStep('cards', ({ after: { status, context } }) => {
      expect(status).toBe('active')
      if (!context.deal) return
      const all = [...cardsUsed(context.deal), ...context.deck]
      expect(new Set(all).size).toBe(all.length)
      expect(playerHand(context.deal).filter((card) => FULL_DECK.includes(card))).toHaveLength(3)
      expect(context.deal.moves.length).toBeLessThanOrEqual(2)
      reshuffles += Number(context.message.reshuffled === true)
    })
    expect(reshuffles).toBeGreaterThan(0)
  })

  test('an event that is not allowed changes nothing', () => {
    forEveryStep('cards', ({ before, event, after }) => {
      if (!before.can(event)) expect(after).toBe(before)
    })
  })
})
