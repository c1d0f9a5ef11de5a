// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { describe, expect, test } from 'vitest'
import { all, chartAfter } from '../../test-support/edits'
import { bet, cards, rolls, start } from '../../test-support/play'
import { editing as cardEditing } from './cards/editing'
import { messageText as cardsText } from './cards/ui/wording'
import { editing } from './craps/editing'
import CrapsCoach from './craps/ui/CrapsCoach.vue'
import CrapsHelp from './craps/ui/CrapsHelp.vue'
import CrapsTable from './craps/ui/CrapsTable.vue'
import { describeRound } from './craps/ui/history'
import { messageText as crapsText } from './craps/ui/wording'

const paying = (pays) => ({
  target: 'ended.won',
  actions: [{ type: 'payWin', params: { pays } }, 'reportRound'],
})

/** All that an edited craps table says after these rolls, and then these presses. */
function wordsAfter(change, totals, { presses = [], money } = {}) {
  const chart = chartAfter(editing, change)
  const { send, reports } = start(chart, { input: { listed: rolls(...totals), money } })
  const snapshot = send(...totals.map(() => 'dice.roll'), ...presses)
  const textOf = (view, props) => mount(view, { props }).text().replace(/\s+/g, ' ')
  return {
    table: textOf(CrapsTable, { snapshot, send }),
    help: textOf(CrapsHelp, { chart }),
    coach: textOf(CrapsCoach, { snapshot, ledger: { history: [] } }),
    history: reports.map(({ round }) => describeRound(chart, round)),
  }
}

describe('at craps', () => {
  test('the standard chart tells of its forfeit and its tiers', () => {
    const { table, help, coach } = wordsAfter(all(), [4])
    expect(table).toContain('New Game forfeits $10')
    expect(help).toContain(
      'set the Point. Pressing New Game while a Point is on forfeits the stake.',
    )
    expect(coach).toContain('counting the pay tiers. A Point is always worth rolling out')
  })

  test('a roll that only gives the stake back is a push, and is nowhere called a win', () => {
    const guard = { type: 'isTotal', params: { totals: [12] } }
    const push = (states) => states['first-roll'].always.unshift({ guard, ...paying(1) })
    expect(wordsAfter(push, []).table).toContain('A 7 or 11 wins at once.')
    const { table, help, history } = wordsAfter(push, [12])
    expect(table).toContain('You get $10 back (1×)')
    expect(table).toContain('You rolled 12. You get $10 back.')
    expect(table).toContain('Push 1×')
    expect(help).toContain('7 or 11 is a Natural, and wins. A first roll of 12 pushes.')
    expect(history).toEqual(['Push: 12'])
  })

  test('giving up for half the stake is neither a forfeit nor a Natural', () => {
    const surrender = ({ point }) => (point.on['game.new'] = [paying(0.5)])
    const { table, help, coach } = wordsAfter(surrender, [4])
    expect(table + help + coach).not.toMatch(/forfeit/)
    const after = wordsAfter(surrender, [4], { presses: ['game.new'] })
    expect(after.table).toContain('You rolled 4. You get $5 back.')
    expect(after.history).toEqual(['Part back: 4'])
  })

  test('with one try at the Point, no longer game is offered', () => {
    const once = ({ 'later-roll': { always } }) => (always[3] = { ...always[2], guard: undefined })
    const { table, help } = wordsAfter(once, [4])
    expect(help).toContain('Roll once more. Your Point wins; any other total loses.')
    expect(table).toContain('the next roll decides the game')
    expect(table).not.toContain('5–8 rolls')
  })

  test('the help does not pass over a Point that moves', () => {
    const moving = (states) => (states['later-roll'].always[3].actions = ['setPoint'])
    expect(wordsAfter(moving, []).help).toContain('The chart has the rest of the rules.')
  })

  test('a chart that cannot be worked through is credited with no rule', () => {
    const twice = ({ point }) => point.on['dice.roll'][0].actions.push('roll')
    const { table, help } = wordsAfter(twice, [])
    expect(table).toContain('Unlike casino craps: one bet.')
    expect(help).not.toContain('What a win pays')
  })

  test('a fresh account is promised only where New Game gives one', () => {
    const lastDollars = (change) => wordsAfter(change, [4, 7], { money: 10_00 }).table
    expect(lastDollars(all())).toContain('Game over: New Game gives you a fresh account.')
    expect(lastDollars(({ broke }) => delete broke.on)).toContain('That loses. Game over.')
  })
})

test('at cards, a game that ends with money left does not ask for another bet', () => {
  const chart = chartAfter(cardEditing, ({ settling }) => delete settling.always[0].guard)
  const { send } = start(chart, { input: { stacks: [cards('KS QS JS 2H 3H 4H')] } })
  expect(cardsText(send(bet('10'), 'round.start', 'round.result'))).toMatch(
    /^You win \$10 .* Game over\. Press New Game\.$/,
  )
})

test('at cards, a Replace button that replaces nothing is not offered', () => {
  const settle = { target: '#cards.settling', actions: ['settle', 'reportRound'] }
  const chart = chartAfter(cardEditing, ({ dealt }) => (dealt.on = { '*': [settle] }))
  expect(cardsText(start(chart).send(bet('10'), 'round.start'))).toBe('Now press Result.')
})

test('at cards, two replacements that are forced are not "up to two"', () => {
  const chart = chartAfter(cardEditing, (states) => {
    states['replaced-twice'].on = states['in-round'].on
    states['replaced-twice'].on['round.result'][0].target = '#cards.settling'
    delete states['in-round'].on
  })
  const { send } = start(chart)
  expect(cardsText(send(bet('10'), 'round.start'))).toBe('Replace two cards.')
  expect(cardsText(send({ type: 'card.replace', position: 1 }))).toMatch(/ Replace one more\.$/)
})

test('at craps, where only a timer rolls, the player is not told to', () => {
  const chart = chartAfter(editing, ({ point }) => {
    point.after = { 1000: point.on['dice.roll'] }
    delete point.on['dice.roll']
  })
  const { send } = start(chart, { input: { listed: rolls(4, 5) } })
  expect(crapsText(send('dice.roll', 'xstate.after.1000.craps.point'))).toBe(
    'You rolled 5. That is 1 roll without your 4.',
  )
})
