import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forEveryStep, MODELS, rolls, SEEDED, leaf, start } from '../test-support/play'
import { worthOf } from '../src/games/casino-craps/rules'
import { ALL_SPOTS } from '../src/games/casino-craps/spots'
import { RULE_CHOICES, USUAL_RULES } from '../src/games/casino-craps/table-rules'
import { casinoCrapsChart } from './casino-craps'

const ROLL = 'dice.roll'
const chip = (spot, dollars = 5) => ({ type: 'chip.place', spot, chip: dollars * 100 })
const remove = (spot) => ({ type: 'bet.remove', spot })
const reduce = (spot, dollars) => ({ type: 'bet.reduce', spot, amount: dollars * 100 })
const turn = (spot, isOn) => ({ type: 'bet.turn', spot, isOn })
const spread = (name, dollars) => ({ type: 'numbers.place', spread: name, unit: dollars * 100 })
const table = (totals, money = 1000_00, rules = {}) =>
  start(casinoCrapsChart, {
    input: { listed: rolls(...totals), money, rules: { ...USUAL_RULES, ...rules } },
  }).send
const layout = ({ context }) =>
  Object.fromEntries(context.bets.map(({ spot, stake }) => [spot, stake / 100]))
const openOf = (snapshot, pattern) =>
  ALL_SPOTS.map(({ id }) => id).filter((id) => pattern.test(id) && snapshot.can(chip(id)))

test('the state of play opens and closes the line bets and their odds', () => {
  const send = table([6, 9])
  expect(openOf(send(), /pass|come/)).toEqual(['pass', 'dont-pass'])
  expect(openOf(send(chip('pass'), ROLL), /pass|come/)).toEqual(['pass-odds', 'come', 'dont-come'])
  expect(openOf(send(chip('dont-come'), ROLL), /come.*\d/)).toEqual(['dont-come-odds-9'])
  expect(send({ type: 'spot.explain', spot: 'pass' }).context.message).toMatchObject({
    why: 'needs-come-out',
  })
})

test.each([
  ['pass', 4, 3],
  ['pass', 9, 4],
  ['pass', 8, 5],
  ['dont-pass', 4, 6],
  ['dont-pass', 6, 6],
])(
  '%s on %i takes %i × odds, and refuses more with the spot still open',
  (line, point, multiple) => {
    const send = table([point])
    const full = send(chip(line), ROLL, ...Array(multiple).fill(chip(`${line}-odds`)))
    expect(full.can(chip(`${line}-odds`, 1))).toBe(true)
    expect(send(chip(`${line}-odds`, 1)).context).toEqual({
      ...full.context,
      message: { code: 'refused-limit', spot: `${line}-odds`, limit: multiple * 500 },
    })
  },
)

test('a chip that is more than the money is refused, and a made-up chip or spot is ignored', () => {
  const send = table([], 4_00)
  const refused = send(chip('field'))
  expect(refused.context).toMatchObject({
    money: 4_00,
    bets: [],
    message: { code: 'refused-money' },
  })
  expect(
    send(chip('field', -5), chip('field', 2.5), chip('nowhere', 1), remove('nowhere'), ROLL),
  ).toBe(refused)
})

test('a contract bet stays, and a Don’t bet comes down with its odds', () => {
  const send = table([6])
  send(
    chip('pass'),
    chip('dont-pass'),
    ROLL,
    chip('pass-odds'),
    chip('dont-pass-odds'),
    chip('come'),
  )
  expect(layout(send(remove('pass'), remove('dont-pass')))).toEqual({
    pass: 5,
    'pass-odds': 5,
    come: 5,
  })
  expect(layout(send('bets.clear'))).toEqual({ pass: 5 })
  expect(send().context.money).toBe(995_00)
})

test('Undo reverses each move in turn, back to the last roll', () => {
  const send = table([6, 8])
  const steps = [send(chip('pass'), chip('place-8'), ROLL, ROLL)]
  for (const move of [
    'winners.press',
    chip('field'),
    remove('place-8'),
    'odds.full',
    spread('inside', 5),
    reduce('place-9', 2),
    turn('place-6', true),
    'bets.clear',
  ])
    steps.push(send(move))
  expect(new Set(steps.map(({ context }) => JSON.stringify(context.bets))).size).toBe(steps.length)
  const held = ({ context }) => [context.money, new Set(context.bets)]
  for (const before of steps.slice(0, -1).reverse())
    expect(held(send('chip.undo'))).toEqual(held(before))
  expect(send().can({ type: 'chip.undo' })).toBe(false)
})

test.each([
  ['inside', 15, { 'place-5': 15, 'place-6': 18, 'place-8': 18, 'place-9': 15 }],
  ['outside', 5, { 'place-4': 5, 'place-5': 5, 'place-9': 5, 'place-10': 5 }],
  [
    'across',
    5,
    { 'place-4': 5, 'place-5': 5, 'place-6': 6, 'place-8': 6, 'place-9': 5, 'place-10': 5 },
  ],
  ['inside', 7, {}],
])('%s at a unit of $%i is one event', (name, unit, bets) => {
  expect(layout(table([])(spread(name, unit)))).toEqual(bets)
})

test.each([
  ['345', 6, 25, 30],
  ['1', 4, 5, 10],
  ['2', 5, 10, 15],
  ['10', 8, 50, 60],
  ['100', 9, 500, 750],
])('at %s odds on a point of %i, $5 takes $%i and lays $%i', (odds, point, taken, laid) => {
  const send = table([point], 5000_00, { odds })
  expect(layout(send(chip('pass'), chip('dont-pass'), ROLL, 'odds.full'))).toMatchObject({
    'pass-odds': taken,
    'dont-pass-odds': laid,
  })
  expect(send().can({ type: 'odds.full' })).toBe(false)
})

test('Press doubles a winner out of its win, in proper units, and only once', () => {
  const send = table([4, 6, 9])
  send(spread('inside', 5), chip('field', 1), ROLL, ROLL, 'winners.press')
  expect([layout(send())['place-6'], send().can({ type: 'winners.press' })]).toEqual([12, false])
  expect(layout(send(chip('field'), ROLL, { type: 'winners.press', spot: 'field' }))).toMatchObject(
    { field: 10, 'place-9': 5 },
  )
})

test('taking part of a Don’t bet down trims its odds, and part of a contract bet must stay', () => {
  const send = table([4])
  send(
    chip('pass'),
    chip('dont-pass'),
    ROLL,
    'odds.full',
    reduce('pass', 1),
    reduce('dont-pass', 3),
  )
  expect(layout(send())).toMatchObject({ pass: 5, 'dont-pass': 2, 'dont-pass-odds': 12 })
})

test('a bet that is turned on works on the come-out, and one that is turned off does not', () => {
  const send = table([7])
  send(chip('place-4'), chip('place-5'), chip('lay-4'), turn('place-4', true), turn('lay-4', false))
  expect(layout(send(ROLL))).toEqual({ 'place-5': 5, 'lay-4': 5 })
  expect(send().context.money).toBe(985_00)
})

test('commission up front goes down with the bet, comes back with it, and is lost with it', () => {
  const send = table([6, 4, 7], 100_00, { commission: 'upfront' })
  const money = (...events) => send(...events).context.money / 100
  expect([money(chip('buy-4', 25)), money(remove('buy-4')), money('chip.undo')]).toEqual([
    73.75, 100, 73.75,
  ])
  expect([money(ROLL, ROLL), money(ROLL)]).toEqual([122.5, 122.5])
  expect(send().context.last.items[0].net).toBe(-26_25)
})

test('a first chip is raised to the minimum, but not in the centre', () => {
  const send = table([], 100_00, { minimum: 15 })
  expect(layout(send(chip('pass'), chip('pass'), chip('horn', 1), reduce('pass', 6)))).toEqual({
    pass: 20,
    horn: 1,
  })
})

test('the rules change only while nothing is staked, and may let the dice roll with no bet', () => {
  const [send, watching] = [
    table([6]),
    { type: 'rules.set', rules: { ...USUAL_RULES, watch: 'yes' } },
  ]
  expect([
    send().can({ type: ROLL }),
    send().can({ ...watching, rules: { watch: 'yes' } }),
  ]).toEqual([false, false])
  expect(send(watching, ROLL).value).toEqual(leaf('point'))
  expect(send(chip('field')).can(watching)).toBe(false)
  expect(send('bets.clear', 'account.reset').context.rules.watch).toBe('yes')
})

test('the bets that gather open after a 7 or for a new shooter, and the shooter’s hand is counted', () => {
  const send = table([6, 6, 7, 4, 7], 100_00, { watch: 'yes' })
  const open = [send(), ...Array.from({ length: 5 }, () => send(ROLL))].map((now) =>
    openOf(now, /^(all|fire)$/).join(),
  )
  expect(open).toEqual(['all,fire', '', '', 'all', '', 'all,fire'])
  expect(send().context.shooter).toMatchObject({
    hand: { rolls: 0 },
    best: { rolls: 5, points: 1 },
  })
})

test('Repeat tops up open spots and names those it skipped', () => {
  const send = table([6, 7])
  send(chip('pass'), ROLL, chip('pass-odds'), chip('field', 25), ROLL, chip('field'))
  const repeated = send('bets.repeat')
  expect(layout(repeated)).toEqual({ pass: 5, field: 25 })
  expect(repeated.context.message).toEqual({
    code: 'repeated',
    amount: 25_00,
    skipped: ['pass-odds'],
  })
})

test('Repeat and Press put back a Put bet with its odds', () => {
  const send = table([4, 6])
  send(chip('pass'), ROLL, chip('put-6'), chip('put-odds-6', 25), ROLL)
  const repeated = send('bets.repeat')
  expect(layout(repeated)).toEqual({ pass: 5, 'put-6': 5, 'put-odds-6': 25 })
  expect(repeated.context.message).toEqual({ code: 'repeated', amount: 30_00, skipped: [] })
  send('chip.undo', 'chip.undo')
  expect(layout(send('winners.press'))).toEqual({ pass: 5, 'put-6': 10, 'put-odds-6': 50 })
})

test('Repeat changes nothing if the money does not cover it', () => {
  const send = table([7], 15_00)
  const { context } = send(chip('field'), chip('two'), ROLL)
  expect(send('bets.repeat').context).toEqual({
    ...context,
    message: { code: 'refused-money', amount: 10_00 },
  })
})

test('broke means under $1 in all', () => {
  const send = table([6, 7], 1_50)
  expect(send(chip('pass', 1), ROLL).value).toEqual(leaf('point'))
  expect(openOf(send(ROLL), /./)).toEqual([])
  expect(send().value).toEqual(leaf('broke'))
  expect(send('account.reset')).toMatchObject({
    value: leaf('come-out'),
    context: { money: 1000_00 },
  })
})

function expectMoneyToAddUp({ before, event, after, reports: [report] }) {
  const items = report?.round?.items ?? []
  const expected = items.reduce((sum, { net }) => sum + net, worthOf(before.context))
  expect(worthOf(after.context)).toBe(report?.type === 'money.reset' ? 1000_00 : expected)
  expect(Number.isInteger(after.context.money) && after.context.money >= 0).toBe(true)
  expect(Object.keys(layout(after))).toHaveLength(after.context.bets.length)
  if (!before.can(event)) expect(after).toBe(before)
  return items
}

test('over random bets and rolls, the money plus the stakes changes only by the itemised results', () => {
  const results = new Set()
  forEveryStep('casino-craps', (step) =>
    expectMoneyToAddUp(step).forEach(({ result }) => results.add(result)),
  )
  expect([...results].sort()).toEqual(['lost', 'moved', 'pushed', 'returned', 'won'])
})

test('so it does under every combination of rules', () => {
  const combinations = Object.entries({ ...RULE_CHOICES, minimum: { 1: '', 15: '' } }).reduce(
    (all, [name, values]) =>
      all.flatMap((rules) => Object.keys(values).map((value) => ({ ...rules, [name]: value }))),
    [{}],
  )
  const { input, events } = MODELS['casino-craps']
  const games = fc.sample(fc.tuple(input, events), { ...SEEDED, numRuns: combinations.length })
  expect(combinations).toHaveLength(112)
  games.forEach(([setup, presses], index) => {
    const rules = { ...combinations[index], minimum: Number(combinations[index].minimum) }
    const { send, reports } = start(casinoCrapsChart, {
      input: { ...setup, money: 2000_00, rules },
    })
    for (const event of presses.filter(({ type }) => type !== 'rules.set'))
      expectMoneyToAddUp({ before: send(), event, after: send(event), reports: reports.splice(0) })
  })
})
