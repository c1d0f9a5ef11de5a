import { expect, test } from 'vitest'
import { bet, cards, forEveryStep, rolls, start } from '../../../test-support/play'
import { MODULES } from '../../../test-support/tables'
import { changesBetween, showValue } from './changes'

/** The timeline's lines for the last of these events. */
function linesAfter(id, input, ...events) {
  const { chart, conceal, fieldWords } = MODULES[id]
  const { send } = start(chart, { input })
  const [before, after] = [send(...events.slice(0, -1)), send(events.at(-1))]
  return changesBetween(conceal(before.context), conceal(after.context), fieldWords).map(
    ({ path, from, to }) => `${path}: ${from} → ${to}`.replaceAll('\ufe0e', ''),
  )
}

test('a change names its path, and leaves out what a long list kept', () => {
  const [before, after] = [
    { a: { b: 1, c: [1] }, d: [1, 2, 3, 4] },
    { a: { b: 2, c: [1] }, d: [1, 2, 3, 4, 5] },
  ]
  expect(changesBetween(before, after)).toEqual([
    { path: 'a.b', from: '1', to: '2' },
    { path: 'd', from: '…', to: '… 5' },
  ])
})

test('a change that a reader could not see is left out', () => {
  const [before, after] = [
    { most: null, moves: [], price: 101 },
    { reshuffled: false, moves: null, price: 102 },
  ]
  expect(changesBetween(before, after, { price: () => 'about $1' })).toEqual([])
  expect(changesBetween({ isOn: true }, { isOn: false })).toHaveLength(1)
})

test('cards are shown by rank and suit, and money in dollars', () => {
  const input = { stacks: [cards('2S 3H TD KC QS JH')] }
  expect(linesAfter('cards', input, bet('5'), 'round.start')).toContain(
    'deal: none → opening 2♠ 3♥ 10♦; dealer face down; moves none',
  )
  expect(linesAfter('cards', input, bet('5'), 'round.start', 'round.result')).toEqual(
    expect.arrayContaining(['money: $100 → $95', 'deal.dealer: face down → K♣ Q♠ J♥']),
  )
})

test('dice are shown by their faces, and bets by their spots', () => {
  expect(linesAfter('craps', { listed: [[1, 3]] }, 'dice.roll')).toEqual(
    expect.arrayContaining(['money: $500 → $490', 'dice: none → 1 + 3']),
  )
  const chip = { type: 'chip.place', spot: 'pass', chip: 500 }
  expect(linesAfter('casino-craps', { listed: rolls(2) }, chip, 'dice.roll')).toContain(
    'bets: $5 on Pass Line → none',
  )
})

test.each(Object.entries(MODULES))(
  '%s: through random play, no context or control shows cents or JSON',
  (id, { conceal, controls, fieldWords }) => {
    const raw = new Set()
    forEveryStep(
      id,
      ({ after: { context } }) => {
        const events = controls(context).map(({ event }) => ({ ...event }))
        for (const [field, value] of [conceal(context), ...events].flatMap(Object.entries)) {
          const text = showValue(value, fieldWords, field).replace(/“[^]*”|\$[\d,.]+|\d+×/g, '')
          if (/\d{3}|[{}[\]"]|undefined|NaN/.test(text)) raw.add(`${field}: ${text}`)
        }
      },
      5,
    )
    expect([...raw]).toEqual([])
  },
)
