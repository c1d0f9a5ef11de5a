import { expect, test } from 'vitest'
import { ALL_SPOTS } from './spots'
import { USUAL_RULES } from './table-rules'
import { BOXES } from './terms'
import { ALL_ROLLS } from '../../core/dice'
import { meanReturn } from '../../core/payouts'
import { houseEdge, payoutsOf, prospectsOf } from './odds'
import { exactReturn } from './strategy/exact-return'
import { findStrategy } from './strategy/shipped'

const byBox = (kind, [four, five, six]) => ({
  [`${kind}-4`]: four,
  [`${kind}-10`]: four,
  [`${kind}-5`]: five,
  [`${kind}-9`]: five,
  [`${kind}-6`]: six,
  [`${kind}-8`]: six,
})

test('the edges derived from the settle function are the published ones, for every bet', () => {
  const placed = ALL_SPOTS.filter(({ opens }) => !/travelled|seven|shooter/.test(opens))
  expect(Object.fromEntries(placed.map(({ id }) => [id, houseEdge(id).toFraction()]))).toEqual({
    pass: '7/495',
    come: '7/495',
    'dont-pass': '3/220',
    'dont-come': '3/220',
    'pass-odds': '0',
    'dont-pass-odds': '0',
    ...byBox('come-odds', ['0', '0', '0']),
    ...byBox('dont-come-odds', ['0', '0', '0']),
    ...byBox('place', ['1/15', '1/25', '1/66']),
    ...byBox('buy', ['1/60', '1/50', '1/44']),
    ...byBox('lay', ['1/60', '1/50', '1/44']),
    field: '1/18',
    'hard-4': '1/9',
    'hard-10': '1/9',
    'hard-6': '1/11',
    'hard-8': '1/11',
    'any-seven': '1/6',
    'any-craps': '1/9',
    three: '1/9',
    eleven: '1/9',
    two: '5/36',
    twelve: '5/36',
    horn: '1/8',
    world: '2/15',
    'c-and-e': '1/9',
    'big-6': '1/11',
    'big-8': '1/11',
    ...byBox('put', ['1/3', '1/5', '1/11']),
    ...byBox('put-odds', ['0', '0', '0']),
    ...Object.fromEntries(
      ALL_ROLLS.filter(([a, b]) => a <= b).map(([a, b]) => [
        `hop-${a}-${b}`,
        a === b ? '5/36' : '1/9',
      ]),
    ),
  })
})

test('so are those of the bets that gather', () => {
  const percents = ['small', 'tall', 'all', 'fire'].map((id) =>
    houseEdge(id).mul(100).valueOf().toFixed(2),
  )
  expect(percents).toEqual(['18.30', '18.30', '20.61', '20.76'])
})

test('a triple Field and commission up front change theirs', () => {
  const rules = { ...USUAL_RULES, field: 'triple', commission: 'upfront' }
  const expected = {
    field: '1/36',
    ...byBox('buy', ['1/21', '1/21', '1/21']),
    ...byBox('lay', ['1/41', '1/31', '1/25']),
  }
  for (const [id, edge] of Object.entries(expected))
    expect(houseEdge(id, rules).toFraction(), id).toBe(edge)
})

test('a hop splits its total by faces', () => {
  const layout = { point: 4, rules: USUAL_RULES, bets: [{ spot: 'hop-1-4', stake: 100 }] }
  expect(
    prospectsOf(layout)
      .filter(({ total }) => total === 5)
      .map(({ way, net }) => [way, net]),
  ).toEqual([
    ['2-3', -100],
    ['1-4', 1500],
  ])
})

test.each(BOXES)('line odds are fair on a point of %i', (point) => {
  expect(meanReturn(payoutsOf('pass-odds', USUAL_RULES, point)).toFraction()).toBe('1')
  expect(meanReturn(payoutsOf('dont-pass-odds', USUAL_RULES, point)).toFraction()).toBe('1')
})

test('a hardway splits its total into two prospects', () => {
  const prospects = prospectsOf({
    point: 5,
    rules: USUAL_RULES,
    bets: [
      { spot: 'hard-8', stake: 100 },
      { spot: 'pass', stake: 500 },
    ],
  })
  expect(prospects.filter(({ net }) => net)).toEqual([
    { total: 5, way: 'any', rolls: 4, net: 500 },
    { total: 7, way: 'any', rolls: 6, net: -600 },
    { total: 8, way: 'hard', rolls: 1, net: 900 },
    { total: 8, way: 'easy', rolls: 4, net: -100 },
  ])
})

// Odds add to what is staked and nothing to what is lost: 25/9 of a Pass bet, and 4 of a Don't.
// Iron Cross, in 36 rolls with a point on, plays out 36 Fields, 10 Place 5s and 22 Place 6s and 8s.
test.each([
  ['pass', 7 / 495],
  ['pass-come', 7 / 495],
  ['pass-odds', 7 / 495 / (1 + 25 / 9)],
  ['dont-pass-odds', 3 / 220 / 5],
  ['place-6-8', 1 / 66],
  ['iron-cross', (36 / 18 + 10 / 25 + 22 / 66) / 68],
])('%s loses %f of each dollar played out', (play, edge) => {
  expect(exactReturn(findStrategy(play), USUAL_RULES, 10_00).value).toBeCloseTo(1 - edge, 10)
})
