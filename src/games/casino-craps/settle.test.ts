import { expect, test } from 'vitest'
import { settleAsUsual } from './settle'
import { USUAL_RULES as rules } from './table-rules'

const roll = (faces) => [Math.floor(faces / 10), faces % 10]

// spot, stake, point, dice, result, gain, and where the stake is afterwards
test.each([
  ['pass', 1000, null, 34, 'won', 1000, null],
  ['pass', 1000, null, 66, 'lost', -1000, null],
  ['pass', 1000, null, 24, null, 0, 'pass'],
  ['pass', 1000, 6, 56, null, 0, 'pass'],
  ['pass', 1000, 6, 33, 'won', 1000, null],
  ['dont-pass', 1000, null, 66, 'pushed', 0, null],
  ['dont-pass', 1000, null, 12, 'won', 1000, null],
  ['dont-pass', 1000, 4, 16, 'won', 1000, null],
  ['pass-odds', 500, 5, 14, 'won', 750, null],
  ['dont-pass-odds', 100, 5, 16, 'won', 66, null],
  ['come', 500, 6, 45, 'moved', 0, 'come-9'],
  ['come', 500, 6, 33, 'moved', 0, 'come-6'],
  ['come', 500, 6, 34, 'won', 500, null],
  ['dont-come', 500, 6, 66, 'pushed', 0, null],
  ['dont-come', 500, 6, 13, 'moved', 0, 'dont-come-4'],
  ['come-9', 500, null, 34, 'lost', -500, null],
  ['come-9', 500, null, 45, 'won', 500, null],
  ['come-odds-9', 1000, null, 34, 'returned', 0, null],
  ['come-odds-9', 1000, null, 45, 'returned', 0, null],
  ['come-odds-9', 1000, 4, 45, 'won', 1500, null],
  ['dont-come-odds-4', 1000, null, 34, 'won', 500, null],
  ['dont-come-odds-4', 1000, null, 22, 'lost', -1000, null],
  ['place-6', 500, 4, 24, 'won', 583, 'place-6'],
  ['place-6', 500, null, 34, null, 0, 'place-6'],
  ['buy-4', 100, 6, 22, 'won', 195, 'buy-4'],
  ['buy-4', 100, null, 22, null, 0, 'buy-4'],
  // 66.67 less 5% is 63.33; rounding before the commission would give 62.
  ['lay-5', 100, null, 34, 'won', 63, 'lay-5'],
  ['hard-8', 100, 5, 44, 'won', 900, 'hard-8'],
  ['hard-8', 100, 5, 53, 'lost', -100, null],
  ['hard-8', 100, null, 53, null, 0, 'hard-8'],
  ['field', 100, null, 66, 'won', 200, null],
  ['field', 100, null, 23, 'lost', -100, null],
  ['two', 100, null, 11, 'won', 3000, null],
  ['horn', 400, null, 66, 'won', 2700, null],
  ['horn', 400, null, 56, 'won', 1200, null],
  ['world', 500, null, 11, 'won', 2600, null],
  ['world', 500, null, 21, 'won', 1100, null],
  ['world', 500, null, 34, 'pushed', 0, null],
  ['c-and-e', 200, null, 65, 'won', 1400, null],
  ['hop-1-4', 100, 6, 41, 'won', 1500, null],
  ['hop-1-4', 100, 6, 23, 'lost', -100, null],
  ['hop-3-3', 100, null, 33, 'won', 3000, null],
  ['big-8', 500, null, 34, 'lost', -500, null],
  ['put-4', 500, null, 13, 'won', 500, null],
  ['put-odds-4', 500, null, 13, 'returned', 0, null],
  ['small', 100, null, 34, 'lost', -100, null],
  ['fire', 100, null, 34, null, 0, 'fire'],
])('%s of %i with point %s, on %i: %s', (spot, stake, point, dice, result, net, rests) => {
  const after = settleAsUsual({ point, bets: [{ spot, stake }], rules }, roll(dice))
  expect(after.items).toEqual(result ? [{ spot, stake, result, net }] : [])
  expect(after.bets).toEqual(rests ? [{ spot: rests, stake }] : [])
  expect(after.paid).toBe(net + (rests ? 0 : stake))
})

test('a Come bet moves into the box that another has just won and left', () => {
  const bets = [
    { spot: 'come', stake: 100 },
    { spot: 'come-8', stake: 500 },
  ]
  expect(settleAsUsual({ point: 4, bets, rules }, [4, 4])).toMatchObject({
    bets: [{ spot: 'come-8', stake: 100 }],
    paid: 1000,
  })
})

test.each([
  ['small', [2, 3, 4, 5], null, 24, 30],
  ['all', [2, 3, 4, 5, 6, 8, 9, 10, 11], 4, 66, 150],
  ['fire', [4, 5, 6], 8, 34, -1],
  ['fire', [4, 5, 6, 8], 8, 34, 24],
  ['fire', [4, 5, 6, 8, 9], 8, 34, 249],
  ['fire', [4, 5, 6, 8, 9], 10, 46, 999],
])('%s with %j, on point %s and %i, gains %i times its stake', (spot, hits, point, dice, times) => {
  const after = settleAsUsual({ point, bets: [{ spot, stake: 200, hits }], rules }, roll(dice))
  expect([after.items[0].net, after.bets]).toEqual([times * 200, []])
})

test('Fire counts a point only when it is made, and only once', () => {
  const bets = [{ spot: 'fire', stake: 100, hits: [6] }]
  const hitsAfter = (point, dice) => settleAsUsual({ point, bets, rules }, roll(dice)).bets[0].hits
  expect([hitsAfter(null, 13), hitsAfter(6, 13), hitsAfter(6, 33), hitsAfter(4, 13)]).toEqual([
    [6],
    [6],
    [6],
    [4, 6],
  ])
})
