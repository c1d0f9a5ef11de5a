import { expect, test } from 'vitest'
import { EMPTY_LEDGER, enter } from '../core/ledger'
import { summaryOf } from './summary'

const round = (net, money) => ({
  type: 'round.settled',
  round: { stake: Math.abs(net), net, money },
})

test('a game is summed up from its last fresh money, and its peak may be where it began', () => {
  const reports = [round(400, 500), { type: 'money.reset' }, round(-40, 60), round(-60, 0)]
  expect(summaryOf(reports.reduce(enter, EMPTY_LEDGER))).toMatchObject({
    count: 2,
    peak: 100,
    isAtLeast: false,
  })
})

test('a game longer than the history is counted whole, or said to be at least that long', () => {
  const long = Array(1200).fill(round(0, 100))
  expect(summaryOf(long.reduce(enter, EMPTY_LEDGER))).toMatchObject({
    count: 1200,
    isAtLeast: false,
  })
  const second = [round(0, 100), { type: 'money.reset' }, ...long].reduce(enter, EMPTY_LEDGER)
  expect(summaryOf(second)).toMatchObject({ count: 1000, isAtLeast: true })
})
