import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseQuery } from '../../core/address'
import { attempt } from '../../core/attempt'
import { readStrategy, writePlans } from '../../games/casino-craps/strategy/link'
import { SHIPPED } from '../../games/casino-craps/strategy/shipped'
import { warningsFor } from '../../games/casino-craps/strategy/warnings'
import { print } from '../statechart/print'
import { toStatelyText } from '../statechart/stately-text'
import { checkRecord } from '../../table/record-store'
import { draftOf, formFaultText, fromTable, strategyOf } from './draft'
import { machineOf } from './machine'
import { STRATEGIES } from './saved'
import { readStrategyText } from './text'

const [SAVED] = checkRecord(
  STRATEGIES,
  JSON.parse(readFileSync('src/tools/strategy/fixtures/v1.json', 'utf8')),
).value.strategies
const chart = (states) => ({ id: 'mine', initial: 'a', states })
const keeping = (...bets) => ({ meta: { bets } })

test.each([...SHIPPED.map(({ strategy }) => strategy), SAVED])(
  '$id comes back whole from the form, its text and the copy for Stately',
  (strategy) => {
    expect(strategyOf(draftOf(strategy)).value).toEqual(strategy)
    for (const text of [
      print(strategy),
      JSON.stringify(strategy),
      toStatelyText(machineOf(strategy)),
    ])
      expect(readStrategyText(text)).toEqual({ ok: true, value: strategy })
    expect([warningsFor(strategy), strategy.description.length > 0]).toEqual([[], true])
  },
)

test.each([
  ["a: { on: { 'seven.out': 'b' } }", 'Line 3: “states.a.on.seven.out” leads to “b”'],
  ["a: { on: { sevenOut: 'a' } }", 'is not an event'],
  ["a: { meta: { bets: [{ bet: 'roulette', units: 1 }] } }", 'must name a bet'],
  ["a: { meta: { bets: [{ bet: 'pass', units: 'full' }] } }", 'is not odds'],
  ["a: { meta: { bets: [{ bet: 'pass', units: unit() }] } }", 'Line 3: this is code'],
  ["a: { on: { 'seven.out': { target: 'a', guard: 'isHot' } } }", 'no guard'],
  ['a: { after: {} }', 'does not belong'],
])('%s is refused, with its cause', (states, cause) => {
  expect(
    readStrategyText(`{ id: 'mine', initial: 'a',\n states: {\n${states} } }`).problem,
  ).toContain(cause)
})

test('the form names a fault in its own words', () => {
  const draft = draftOf(SAVED)
  draft.stages[0].bets[3].units = 'lots'
  expect(formFaultText(strategyOf(draft).problem)).toMatch(
    /^In “first”, bet 4’s units must be a number/,
  )
})

test('a stage that cannot be reached, and a bet that can never be placed, are pointed out', () => {
  const a = {
    ...keeping({ bet: 'pass', units: 1, when: 'point' }, { bet: 'come-odds', units: 'full' }),
    on: { 'won.pass': 'b' },
  }
  expect(warningsFor(chart({ a, b: {} }))).toEqual([
    'The stage “b” cannot be reached.',
    expect.stringContaining('Pass Line can never be placed'),
    expect.stringContaining('Come odds can never be placed: no stage makes the Come bet'),
    expect.stringContaining('won.pass can never fire'),
  ])
})

test('so is a stage that waits for its own bet, or for an event that another always beats', () => {
  const on = { 'won.pass': 'b', 'hits.1': 'a', 'hits.2': 'c' }
  const a = { ...keeping({ bet: 'field', units: 1 }), on }
  expect(warningsFor(chart({ a, b: keeping({ bet: 'pass', units: 1 }), c: {} }))).toEqual([
    'The stage “b” cannot be reached.',
    'The stage “c” cannot be reached.',
    expect.stringContaining('won.pass can never fire'),
    expect.stringContaining('hits.1 is always taken first'),
  ])
})

test('a stage may have the name of a field that Stately adds', () => {
  const strategy = { id: 'mine', initial: 'entry', states: { entry: {}, on: {} } }
  expect(readStrategyText(print(strategy)).value).toEqual(strategy)
})

test('a strategy can start from the bets on the table', () => {
  const bets = Object.entries({
    pass: 10,
    'come-5': 10,
    'come-9': 10,
    'come-odds-9': 20,
    'place-6': 12,
  })
  expect(
    fromTable(
      bets.map(([spot, dollars]) => ({ spot, stake: dollars * 100 })),
      10_00,
    ).states.betting,
  ).toEqual(
    keeping(
      { bet: 'pass', units: 1 },
      { bet: 'come', units: 1, upTo: 2 },
      { bet: 'come-odds', units: 2 },
      { bet: 'place-6', units: 1.2 },
    ),
  )
})

test('a link names a strategy and its unit, or says what is wrong', () => {
  const read = (text) => attempt(() => readStrategy(parseQuery(text), []))
  expect(read(`strategy=Two points,25&plan=${writePlans([SAVED])}`).value).toEqual({
    strategy: SAVED,
    unit: 25_00,
  })
  expect(
    ['strategy=nope,5', 'strategy=pass,0', 'strategy=pass&plan=abc'].map(
      (text) => read(text).problem,
    ),
  ).toEqual([
    expect.stringContaining('names “nope”'),
    expect.stringContaining('from 1 to 1,000'),
    expect.stringContaining('cut short'),
  ])
})

test('the manual’s example is a sound strategy', () => {
  const [, text] = /```js\n([^`]*)```/.exec(readFileSync('docs/strategies.md', 'utf8'))
  const strategy = readStrategyText(text).value
  expect(Object.keys(strategy.states)).toEqual(['pressing', 'collecting', 'done'])
  expect(warningsFor(strategy)).toEqual([])
})
