import { expect, test } from 'vitest'
import { settle } from './settle'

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
])('%s of %i with point %s, on %i: %s', (spot, stake, point, dice, result, net, rests) => {
  const after = settle({ point, bets: [{ spot, stake }] }, roll(dice))
  expect(after.items).toEqual(result ? [{ spot, stake, result, net }] : [])
  expect(after.bets).toEqual(rests ? [{ spot: rests, stake }] : [])
  expect(after.paid).toBe(net + (rests ? 0 : stake))
})

test('a Come bet moves into the box that another has just won and left', () => {
  const bets = [
    { spot: 'come', stake: 100 },
    { spot: 'come-8', stake: 500 },
  ]
  expect(settle({ point: 4, bets }, [4, 4])).toMatchObject({
    bets: [{ spot: 'come-8', stake: 100 }],
    paid: 1000,
  })
})
