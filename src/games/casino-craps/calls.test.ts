import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { casinoCrapsChart } from '../../../machines/casino-craps'
import { chartAfter, reviewAfter } from '../../../test-support/edits'
import { rolls, start } from '../../../test-support/play'
import { TOTALS } from '../../core/dice'
import { reviewChart } from '../../tools/editor/review'
import { editing } from './editing'
import { lastCall } from './rules'
import { usualCall } from './calls'
import { BOXES } from './terms'
import { describeRound } from './ui/history'

const chip = (spot) => ({ type: 'chip.place', spot, chip: 10_00 })
const totalsOf = (state, branch) => state.always[branch].guard.params.totals
const table = (change, ...totals) =>
  start(chartAfter(editing, change), { input: { listed: rolls(...totals) } })

test('the standard chart makes the calls that the lab and the coach reckon on', () => {
  for (const point of [null, ...BOXES])
    for (const total of TOTALS) {
      const totals = point ? [point, total] : [total]
      const { send } = start(casinoCrapsChart, { input: { listed: rolls(...totals), pass: 100 } })
      expect(lastCall(send(...totals.map(() => 'dice.roll')).context)).toBe(
        usualCall(point, rolls(total)[0]),
      )
    }
})

test('a 12 that the chart calls a natural wins on Pass, loses on Don’t Pass, and is told so', () => {
  const { send, reports } = table((states) => totalsOf(states['come-out-roll'], 0).push(12), 12)
  send(chip('pass'), chip('dont-pass'), chip('field'), 'dice.roll')
  expect(describeRound(reports[0].round)).toBe(
    'Rolled 12, a natural. Pass Line won $10. Don’t Pass lost $10. Field won $20.',
  )
})

test('an 11 that the chart calls out takes the line and its odds, and the puck comes off', () => {
  const { send } = table((states) => totalsOf(states['point-roll'], 1).push(11), 6, 11)
  const { context } = send(
    chip('pass'),
    'dice.roll',
    chip('pass-odds'),
    chip('place-8'),
    'dice.roll',
  )
  expect(context).toMatchObject({
    point: null,
    bets: [{ spot: 'place-8' }],
    money: 970_00,
    shooter: { hand: { rolls: 0 } },
  })
})

test('the states open the line and the Come bets', () => {
  const { send } = table((states) => (states['come-out'].entry[1].params.bets = ['come']))
  expect(['pass', 'come'].map((spot) => send().can(chip(spot)))).toEqual([false, true])
  expect(send({ type: 'spot.explain', spot: 'pass' }).context.message.why).toBe('shut')
})

test('a Pass bet that has its point must stay, even where the line is still open', () => {
  const { send } = table((states) => states.point.entry[1].params.bets.push('line'), 6)
  const on = send(chip('pass'), 'dice.roll')
  expect([on.can(chip('pass')), on.can({ type: 'bet.remove', spot: 'pass' })]).toEqual([
    true,
    false,
  ])
})

test('a chart that never ends the game for want of money is played', () => {
  const { value } = reviewAfter(editing, (states) => delete states['taking-bets'].always)
  expect(value?.unreachable).toEqual(['broke'])
})

test('a text from before there were tags plays with its point renamed', () => {
  const text = readFileSync('src/tools/editor/fixtures/0.2.casino-craps.txt', 'utf8')
  const renamed = text.replace(/(?<=\.|^ +)point(?='|: \{)/gm, 'numbered')
  expect(reviewChart(editing, renamed).value?.states).toHaveProperty(['taking-bets.numbered'])
})

test.each([
  [
    'a puck that moves to another number',
    (states) =>
      states['point-roll'].always.splice(2, 0, {
        guard: { type: 'isTotal', params: { totals: [8] } },
        target: 'taking-bets.point',
        actions: [{ type: 'settle', params: { call: 'roll-on' } }, 'puckOff', 'reportRound'],
      }),
    'the puck has moved to 8, though the call left the point at 4',
  ],
  [
    'no craps numbers',
    (states) => states['come-out-roll'].always.splice(1, 1),
    'no box for a point of 2',
  ],
  ['a puck that stays on', (states) => delete states['come-out'].entry, 'the puck is still on'],
  [
    'a point that goes back to the come-out',
    (states) => (states['come-out-roll'].always[2].target = 'taking-bets.come-out'),
    'the puck is off',
  ],
  ['a roll with no call', (states) => states['point-roll'].always.pop(), 'has not made the call'],
  [
    'a natural on a point',
    (states) => (states['point-roll'].always[1].actions[0].params.call = 'natural'),
    'a call for the come-out',
  ],
])('%s cannot be honoured, and is refused with its line and its reason', (_, change, reason) => {
  expect(reviewAfter(editing, change).problem).toMatch(
    new RegExp(`^Line \\d+: .*${reason}.* It happens after: `),
  )
})

test('a refusal names the roll that cannot be honoured', () => {
  const noTwelve = (states) => totalsOf(states['come-out-roll'], 1).pop()
  expect(reviewAfter(editing, noTwelve).problem).toMatch(/after: Pass Line, Roll \(12 comes\)\.$/)
})
