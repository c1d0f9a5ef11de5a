import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../../../test-support/play'
import { parseQuery } from '../../core/address'
import { attempt } from '../../core/attempt'
import { toBase64 } from '../../core/base64'
import { checkStrategy } from '../../games/casino-craps/strategy/chart'
import { readPlans, readStrategy, writePlans } from '../../games/casino-craps/strategy/link'
import { ENTERING } from '../../games/casino-craps/strategy/progress'
import { SHIPPED } from '../../games/casino-craps/strategy/shipped'
import { planTurn } from '../../games/casino-craps/strategy/turn'
import { warningsFor } from '../../games/casino-craps/strategy/warnings'
import { USUAL_RULES } from '../../games/casino-craps/table-rules'
import { print } from '../statechart/print'
import { definitionOf, toStatelyText } from '../statechart/stately-text'
import { checkRecord } from '../../table/store/record-format'
import { draftOf, formFaultText, strategyOf } from './draft'
import { fromTable } from './from-table'
import { machineOf, textOf } from './machine'
import { STRATEGIES } from './saved'
import { readStrategyText } from './text'

const fixture = (version) =>
  JSON.parse(readFileSync(`src/tools/strategy/fixtures/v${version}.json`, 'utf8'))
const [SAVED] = checkRecord(STRATEGIES, fixture(1)).value.strategies
const LATEST = checkRecord(STRATEGIES, fixture(2)).value.strategies
const chart = (states) => checkStrategy({ id: 'mine', initial: 'a', states }).value
const withSortedKeys = (data) =>
  JSON.stringify(data, (_, part) =>
    part?.constructor === Object
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  )
const readPlan = (json) => readPlans({ plan: toBase64(new TextEncoder().encode(json)) })[0]
const keeping = (...bets) => ({ meta: { bets } })

test.each([...SHIPPED.map(({ strategy }) => strategy), ...LATEST])(
  '$id comes back whole from the form, its text, its link and the copy for Stately, with keys sorted or not',
  (strategy) => {
    expect(strategyOf(draftOf(strategy)).value).toEqual(strategy)
    for (const text of [
      textOf(strategy),
      withSortedKeys(strategy),
      withSortedKeys(definitionOf(machineOf(strategy))),
      toStatelyText(machineOf(strategy)),
    ])
      expect(readStrategyText(text)).toEqual({ ok: true, value: strategy })
    expect(readPlan(withSortedKeys(strategy))).toEqual(strategy)
    expect([warningsFor(strategy), strategy.description.length > 0]).toEqual([[], true])
  },
)

test('the stored strategies are the same, to the letter, after their keys were sorted', () => {
  const read = checkRecord(STRATEGIES, JSON.parse(withSortedKeys(fixture(2)))).value
  expect(JSON.stringify(read)).toBe(JSON.stringify({ ...fixture(2), version: 3, keys: {} }))
})

test('a record or a link of version 1 is read in the order written', () => {
  const read = checkRecord(STRATEGIES, fixture(1)).value
  expect(read).toEqual({
    version: 3,
    keys: {},
    strategies: [LATEST.find(({ id }) => id === 'Two points')],
  })
  const on = { 'profit.10': 'z', 'point.made': { target: 'a' } }
  const json = JSON.stringify({ id: 'old', initial: 'z', states: { z: { on }, a: {} } })
  expect(readPlan(json).states).toEqual([
    {
      name: 'z',
      on: [
        { event: 'profit.10', target: 'z' },
        { event: 'point.made', target: 'a' },
      ],
    },
    { name: 'a' },
  ])
  expect(checkRecord(STRATEGIES, { ...fixture(2), version: 4 }).problem).toBe('newer')
  expect(checkRecord(STRATEGIES, { version: 2, strategies: [{}] }).problem).toBe('damaged')
})

test('a transition that Stately’s editor has added comes last, and one that it deleted is forgotten', () => {
  const on = { 'hits.1': 'a', 'point.set': 'a', 'seven.out': 'a' }
  const [stage] = chart({ a: { meta: { order: ['seven.out', 'hits.9', 'point.set'] }, on } }).states
  expect(stage.on.map(({ event }) => event)).toEqual(['seven.out', 'point.set', 'hits.1'])
})

test('an export of Stately’s editor is read', () => {
  const text = `import { createMachine } from 'xstate'
    export const machine = createMachine({
      context: {}, id: 'mine', initial: 'a', meta: { gitHubUrl: '' },
      states: {
        a: {
          entry: [{ type: 'Field × 1' }], exit: { type: 'log' }, tags: ['hot'], type: 'atomic', states: {},
          meta: { bets: [{ bet: 'field', units: 1 }] },
          on: {
            'seven.out': [{ target: 'a', actions: [], internal: false, meta: {} }],
            'point.made': { target: ['#mine.b'], reenter: true, description: 'Made' },
            'hits.2': ['#last'],
          },
        },
        b: { id: 'last', type: 'final', meta: {}, invoke: [] },
      },
      schema: { events: {} as { type: 'seven.out' } },
      tsTypes: {} as import('./machine.typegen').Typegen0,
      predictableActionArguments: true,
      preserveActionOrder: true,
    }, { actions: { 'Field × 1': () => {} } })`
  const on = { 'seven.out': 'a', 'point.made': 'b', 'hits.2': 'b' }
  expect(readStrategyText(text)).toEqual({
    ok: true,
    value: chart({ a: { ...keeping({ bet: 'field', units: 1 }), on }, b: { type: 'final' } }),
  })
})

test.each([
  ["a: { on: { 'seven.out': [{ target: 'a', cond: 'isHot' }] } }", 'no guard'],
  ["a: { on: { 'seven.out': ['a', 'a'] } }", '“states.a.on.seven.out” is there twice'],
  ["a: { on: { 'seven.out': [{ actions: [] }] } }", 'seven.out.target” must be a name'],
  [
    "a: { on: [\n{ event: 'hits.0', target: 'a' }] }",
    'Line 4: “states.a.on.hits.0” is not an event',
  ],
  ["a: { on: [{ target: 'a' }] }", '“states.a.on.0.event” is missing'],
  ["a: { meta: { bets: [], order: 'hits.1' } }", '“states.a.meta.order”'],
  ['a: {}, constructor: {}', 'JavaScript keeps for itself'],
  ["a: { on: { 'seven.out': 'b' } }", 'Line 3: “states.a.on.seven.out” leads to “b”'],
  ["a: { on: { sevenOut: 'a' } }", 'is not an event'],
  ["a: { meta: { bets: [{ bet: 'roulette', units: 1 }] } }", 'must name a bet'],
  ["a: { meta: { bets: [{ bet: 'pass', units: 'full' }] } }", 'is not odds'],
  ["a: { meta: { bets: [{ bet: 'pass', units: unit() }] } }", 'Line 3: this is code'],
  ["a: { on: { 'seven.out': { target: 'a', guard: 'isHot' } } }", 'no guard'],
  ["a: { meta: { bets: [{ bet: 'pass', units: 1, comeOut: 'off' }] } }", 'cannot be turned'],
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
  expect(readStrategyText(print(strategy)).value.states).toEqual([
    { name: 'entry' },
    { name: 'on' },
  ])
})

const tableWith = (dollars, turned = []) => ({
  point: 4,
  rules: USUAL_RULES,
  bets: Object.entries(dollars).map(([spot, stake]) => ({
    spot,
    stake: stake * 100,
    ...(turned.includes(spot) && { isTurned: true }),
  })),
})
const betsFrom = (table, unit = 10_00) =>
  strategyOf(draftOf(fromTable(table, unit))).value.states[0].meta.bets

test('a strategy can start from the bets on the table', () => {
  const table = tableWith({
    pass: 10,
    'come-5': 10,
    'come-9': 10,
    'come-odds-9': 20,
    'place-6': 12,
  })
  expect(betsFrom(table)).toEqual([
    { bet: 'pass', units: 1 },
    { bet: 'come', units: 1, upTo: 2 },
    { bet: 'come-odds', units: 2 },
    { bet: 'place-6', units: 1.2 },
  ])
})

test('it keeps full odds, and bets that were turned on or off', () => {
  const dollars = {
    pass: 10,
    'pass-odds': 30,
    'come-5': 10,
    'come-odds-5': 40,
    'come-6': 10,
    'come-odds-6': 50,
    'lay-4': 20,
  }
  expect(betsFrom(tableWith(dollars, ['come-odds-5', 'come-odds-6', 'lay-4']))).toEqual([
    { bet: 'pass', units: 1 },
    { bet: 'pass-odds', units: 'full' },
    { bet: 'come', units: 1, upTo: 2 },
    { bet: 'come-odds', units: 'full', comeOut: 'on' },
    { bet: 'lay-4', units: 2, comeOut: 'off' },
  ])
})

test('odds that differ from number to number are kept for each number', () => {
  const table = tableWith({ 'come-5': 10, 'come-odds-5': 40, 'come-6': 10, 'come-odds-6': 10 })
  expect(betsFrom(table).map(({ bet, units }) => `${bet} ${units}`)).toEqual([
    'come 1',
    'come-odds-4 full',
    'come-odds-5 full',
    'come-odds-6 1',
    'come-odds-8 full',
    'come-odds-9 full',
    'come-odds-10 full',
  ])
})

test('at any unit, it puts down the very stakes that were on the table', () => {
  const dollars = fc.oneof(fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 1_000_000 }))
  fc.assert(
    fc.property(dollars, dollars, (stake, unit) => {
      const table = { ...tableWith({ 'place-6': stake }, ['place-6']), fresh: null }
      const strategy = checkStrategy(fromTable(table, unit * 100)).value
      const purse = { unit: unit * 100, money: Infinity }
      const plan = planTurn(strategy, strategy.states[0], ENTERING, { ...table, bets: [] }, purse)
      expect(plan.table.bets).toEqual(table.bets)
    }),
    SEEDED,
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
    expect.stringContaining('from 1 to 1,000,000'),
    expect.stringContaining('cut short'),
  ])
})

test('the manual’s example is a sound strategy', () => {
  const [, text] = /```js\n([^`]*)```/.exec(readFileSync('docs/strategies.md', 'utf8'))
  const strategy = readStrategyText(text).value
  expect(strategy.states.map(({ name }) => name)).toEqual(['pressing', 'collecting', 'done'])
  expect(warningsFor(strategy)).toEqual([])
})
