import { expect, test } from 'vitest'
import { forEveryStep, rolls, start } from '../test-support/play'
import { worthOf } from '../src/games/casino-craps/rules'
import { ALL_SPOTS } from '../src/games/casino-craps/spots'
import { casinoCrapsMachine } from './casino-craps'

const ROLL = 'dice.roll'
const chip = (spot, dollars = 5) => ({ type: 'chip.place', spot, chip: dollars * 100 })
const remove = (spot) => ({ type: 'bet.remove', spot })
const table = (totals, money = 1000_00) =>
  start(casinoCrapsMachine, { input: { listed: rolls(...totals), money } }).send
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
    send(chip('field', -5), chip('field', 2), chip('nowhere', 1), remove('nowhere'), ROLL),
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

test('Undo takes back only chips placed since the last roll and still on the table', () => {
  const send = table([6])
  send(chip('place-8'), ROLL, chip('place-8', 1), chip('field'), remove('field'))
  expect(layout(send('chip.undo'))).toEqual({ 'place-8': 5 })
  expect(send().can({ type: 'chip.undo' })).toBe(false)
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
  expect(send(chip('pass', 1), ROLL).value).toBe('point')
  expect(openOf(send(ROLL), /./)).toEqual([])
  expect(send().value).toBe('broke')
  expect(send('account.reset')).toMatchObject({ value: 'come-out', context: { money: 1000_00 } })
})

test('over random bets and rolls, the money plus the stakes changes only by the itemised results', () => {
  const results = new Set()
  forEveryStep('casino-craps', ({ before, event, after, reports: [report] }) => {
    const items = report?.round?.items ?? []
    const expected = items.reduce((sum, { net }) => sum + net, worthOf(before.context))
    expect(worthOf(after.context)).toBe(report?.type === 'money.reset' ? 1000_00 : expected)
    expect(Number.isInteger(after.context.money) && after.context.money >= 0).toBe(true)
    expect(Object.keys(layout(after))).toHaveLength(after.context.bets.length)
    if (!before.can(event)) expect(after).toBe(before)
    for (const { result } of items) results.add(result)
  })
  expect([...results].sort()).toEqual(['lost', 'moved', 'pushed', 'returned', 'won'])
})
