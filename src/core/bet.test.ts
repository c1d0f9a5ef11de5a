import { expect, test } from 'vitest'
import { parseBet } from './bet'
import { formatGain, formatMoney } from './money'

test.each([
  ...['25', ' 25 ', '$25', '$ 25', '025', '+25', '25.00', '25.0', '２５'].map((text) => [
    text,
    2500,
  ]),
  ...['1,000', '1 000', '1\u202f000', '1000'].map((text) => [text, 100_000]),
])('%j is a bet of %i cents', (text, value) => {
  expect(parseBet(text, 100_000)).toEqual({ ok: true, value })
})

test.each([
  ['', 'empty'],
  ['  ', 'empty'],
  ['0', 'zero'],
  ['-20', 'negative'],
  ['2.5', 'fraction'],
  ['2,5', 'grouping'],
  ['10,00', 'grouping'],
  ['12abc', 'not-a-number'],
  ['$$5', 'not-a-number'],
  ['1e2', 'exponent'],
  ['0x10', 'hexadecimal'],
  ['Infinity', 'infinite'],
  ['1.000', 'ambiguous'],
  ['101', 'over-money'],
  ['9'.repeat(64), 'over-money'],
  ['0'.repeat(64) + '1', 'too-long'],
])('%j is refused as %s', (text, cause) => {
  expect(parseBet(text, 100_50)).toEqual({ ok: false, problem: { cause, most: 100_00 } })
})

test('the table limit holds however much money there is', () => {
  expect(parseBet('1,000,000', 5e10).ok).toBe(true)
  expect(parseBet('1,000,001', 5e10).problem).toEqual({ cause: 'over-limit', most: 1e8 })
})

test('amounts show cents only when there are some', () => {
  expect([0, 5, 100_00, 1000_00, 502_50, -7_50].map(formatMoney)).toEqual([
    '$0',
    '$0.05',
    '$100',
    '$1,000',
    '$502.50',
    '−$7.50',
  ])
  expect([5_00, 0, -0.2].map(formatGain)).toEqual(['+$5', '$0', '$0'])
})
