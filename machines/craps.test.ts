import { expect, test } from 'vitest'
import { bet, forEveryStep, rolls, leaf, start } from '../test-support/play'
import { generatorFromSeed } from '../src/core/seed'
import { crapsChart } from './craps'

function played(totals, input = {}, ...first) {
  const game = start(crapsChart, { input: { listed: rolls(...totals), ...input } })
  game.send(...first, ...totals.map(() => 'dice.roll'))
  return game
}

const sixAfter = (count) => [6, ...Array(count - 1).fill(5), 6]

test.each([
  [[7], 'won', 520],
  [[11], 'won', 520],
  [[2], 'point', 490],
  [[3], 'point', 490],
  [[12], 'point', 490],
  [[4, 7], 'lost', 490],
  [[4, 11], 'lost', 490],
  [[12, 12], 'won', 505],
  [sixAfter(3), 'won', 505],
  [sixAfter(4), 'won', 505],
  [sixAfter(5), 'won', 510],
  [sixAfter(8), 'won', 510],
  [sixAfter(9), 'won', 540],
])('%j ends in %s with $%i', (totals, value, dollars) => {
  expect(played(totals).send()).toMatchObject({
    value: leaf(value),
    context: { money: dollars * 100 },
  })
})

test('a $5 bet at 1.5 × pays $7.50', () => {
  expect(played([4, 4], {}, bet('5')).send().context.money).toBe(502_50)
})

test.each([[[7]], [[4, 7]]])('after %j, Roll changes only the message', (totals) => {
  const { send } = played(totals)
  const { context } = send()
  expect(send('dice.roll').context).toEqual({ ...context, message: { code: 'start-new-game' } })
})

test('New Game with a Point on forfeits, and reports a lost round', () => {
  const { send, reports } = played([4])
  expect(send('game.new')).toMatchObject({
    value: leaf('come-out'),
    context: { money: 480_00, point: null, rolls: [] },
  })
  expect(reports).toEqual([
    { type: 'round.settled', round: { stake: 1000, net: -1000, money: 490_00, rolls: rolls(4) } },
  ])
})

test('a bad bet forfeits nothing', () => {
  const { send, reports } = played([4])
  expect(send(bet('491'), 'game.new')).toMatchObject({
    value: leaf('point'),
    context: { stake: 1000, message: { refusal: { most: 490_00 } } },
  })
  expect(reports).toEqual([])
})

test('in come-out the stake comes back, and counts towards the next', () => {
  const { send } = played([])
  expect(send('game.new', bet('501'), 'dice.roll').context.message.refusal.most).toBe(500_00)
  expect(send(bet('500'), 'game.new')).toMatchObject({
    value: leaf('come-out'),
    context: { money: 0, stake: 500_00 },
  })
})

test('under a dollar is broke, and New Game then ignores the field', () => {
  const { send } = played([4, 7], { money: 150 }, bet('1'))
  expect(send()).toMatchObject({ value: leaf('broke'), context: { money: 50 } })
  expect(send(bet('x'), 'game.new')).toMatchObject({
    value: leaf('idle'),
    context: { money: 500_00, betText: '10' },
  })
})

// Released links rely on these. A change here breaks them: fix the code, not the test.
test('the seed “monday” rolls what it always has', () => {
  const { send } = start(crapsChart, { input: { generator: generatorFromSeed('monday') } })
  expect(
    Array.from({ length: 8 }, () => send('game.new', 'dice.roll').context.dice.join('')).join(),
  ).toMatchInlineSnapshot(`"11,22,11,44,16,51,51,65"`)
})

test('over random presses, money changes only by the rounds reported, and is never negative', () => {
  forEveryStep('craps', ({ before, event, after, reports }) => {
    const worth = ({ context }) => context.money + context.stake
    const [report] = reports
    expect(worth(after)).toBe(
      report?.type === 'money.reset' ? 500_00 : worth(before) + (report?.round.net ?? 0),
    )
    if (report?.round) expect([-1, 0.5, 1, 2, 4]).toContain(report.round.net / report.round.stake)
    expect(after.context.money).toBeGreaterThanOrEqual(0)
    expect(after.can({ type: 'account.reset' })).toBe(after.context.stake === 0)
    if (!before.can(event)) expect(after).toBe(before)
  })
})
