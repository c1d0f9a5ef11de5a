// @vitest-environment happy-dom
import { mount } from '@vue/test-utils'
import { describe, expect, test, vi } from 'vitest'
import { h } from 'vue'
import { EDITS, LOSING, paying, SETTLE, when } from '../../test-support/edits'
import { bet, cards, rolls } from '../../test-support/play'
import { editedTable } from '../../test-support/statements'
import { MODULES } from '../../test-support/tables'
import { editing as cardEditing } from './cards/editing'
import { editing as casino } from './casino-craps/editing'
import { editing as craps } from './craps/editing'
import { changedGame } from './edited-game'

/** A table on a changed chart, and all that its page says now. */
async function open(editing, change, input) {
  const played = await editedTable(editing, change, input)
  await vi.dynamicImportSettled()
  const { game, table, now, say } = played
  function textOf(part, props) {
    const { element } = mount(() => h('div', h(part, props)))
    for (const cell of element.querySelectorAll('th, td, p, li, dt, dd')) cell.before(' ')
    return element.textContent.replace(/\s+/g, ' ')
  }
  return {
    ...played,
    view: () => textOf(game.view, { snapshot: now(), send() {}, message: say() }),
    coach: () => textOf(game.coach, { snapshot: now(), ledger: table.ledger.value }),
    help: textOf(game.help),
    history: () => table.ledger.value.history.map(game.describeRound),
  }
}
const rolling = (change, ...totals) => open(craps, change, { listed: rolls(...totals) })

describe('at craps', () => {
  test('where the Point loses and a 7 wins, nothing speaks of making it', async () => {
    const { help, say, view, coach, history } = await rolling(
      ({ 'later-roll': { always } }) => {
        ;[always[0].guard, always[1].guard] = [always[1].guard, always[0].guard]
      },
      6,
      7,
    )
    expect(help).toContain('Roll Total: 7 Rolls so far: 1 to 4 You get 1.5× the stake.')
    expect(help).toContain(
      'Total: 11 or the Point Money afterwards: $1 or more You lose the stake.',
    )
    say('dice.roll')
    expect(coach()).toContain('Chance of winning')
    expect(say('dice.roll')).toMatch(/^Roll: You rolled 7\. You get \$15, and gain \$5\./)
    expect([help + view(), history()]).toEqual([
      expect.not.stringMatching(/Point made/),
      ['Won: 6, 7'],
    ])
  })

  test('cashing out is told as that press, and the coach weighs it against rolling on', async () => {
    const { say, coach, view, history } = await rolling(EDITS.cashOut(0.5, 'isBetValid'), 4)
    say('dice.roll')
    expect(coach()).toContain(
      'Chance of making 4 27.27% Expected return on $10 $5 The best move is New Game.',
    )
    expect(view()).not.toContain('forfeit')
    expect(say('game.new')).toMatch(/^New Game: You get \$5 back\. You can press/)
    expect(history()).toEqual(['Part back: 4'])
  })

  test('a timer that takes the stake is named before it does, and after', async () => {
    const { say, help } = await rolling(({ point }) => (point.after = { 3000: [LOSING] }), 6)
    expect(say('dice.roll')).toContain('A timer of 3 s is running.')
    expect(say('xstate.after.3000.craps.point')).toMatch(/^After 3 s: You lose \$10\./)
    expect(help).toContain('Wait 3 s Money afterwards: $1 or more You lose the stake.')
  })

  test('a first roll that rolls again is no Point', async () => {
    const guard = { type: 'isTotal', params: { totals: [2, 3, 12] } }
    const { say, help } = await rolling(
      (states) => states['first-roll'].always.unshift({ guard, target: 'before-roll.come-out' }),
      3,
    )
    expect(help).toContain('Total: 2, 3 or 12 The bet is staked. It goes to “come-out”.')
    expect(say('dice.roll')).toBe(
      'Roll: $10 is staked. You rolled 3. You can press Roll or New Game.',
    )
  })

  test('a last try that pays 4 is in the rules and the payments, and no longer game is', async () => {
    const { help, view } = await rolling((states) => {
      const guard = {
        type: 'and',
        params: { guards: ['isPointMade', when('context.rolls.length === 3')] },
      }
      EDITS.lostAfter(3)(states)
      states['later-roll'].always.unshift({ guard, ...paying(4) })
    })
    expect(help).toContain('Total: the Point Rolls so far: 2 You get 4× the stake.')
    expect(view()).toContain('Roll 1 3× Roll 2 1.5× Roll 3 4× ')
  })

  test('the pay table names each roll once, with a range where it can pay in several ways', async () => {
    const { view, game } = await rolling((states) => {
      const guard = {
        type: 'and',
        params: { guards: ['isPointMade', when('context.point === 2')] },
      }
      states['later-roll'].always.unshift({ guard, ...paying(4) })
      EDITS.cashOut(0.5)(states)
    })
    expect(view()).toContain(
      'Roll 1 3× Rolls 2–5 1.5–4× Rolls 6–9 2–4× Rolls 10+ 4–5× No roll 0.5×',
    )
    expect(game.setup.cases['Roll 2: 4×']).toEqual({ dice: '11,11' })
  })

  test('a chart that is changed in machines/ gives no standard reason for a button that is off', async () => {
    const { controls } = await changedGame(MODULES.craps)
    expect([...new Set(controls().map(({ whyBlocked }) => whyBlocked))]).toEqual([
      'That guard does not pass now.',
    ])
  })

  test('a field of the chart’s own is named when it changes, and typing leaves the news on show', async () => {
    const { say, help } = await rolling(EDITS.lives(1), 6, 7)
    expect(say('dice.roll', 'dice.roll', bet('5'))).toMatch(
      /^Roll: You rolled 7\. “lives” is now 0\./,
    )
    expect(help).toContain('Total: 7 lives: 1 “lives” becomes context.lives - 1.')
  })

  test('a chart that cannot be worked through is credited with no rule', async () => {
    const { help, view, coach } = await rolling(({ point }) =>
      point.on['dice.roll'][0].actions.push('roll'),
    )
    for (const text of [help, coach()]) expect(text).toContain('more than once on one press')
    expect(view()).not.toContain('×')
  })

  test.each([
    [
      'has no game.new of its own at a Point',
      ({ point }) => delete point.on['game.new'],
      ['Forfeited: 6'],
    ],
    ['sets no Point', (states) => delete states['first-roll'].always[2].actions, []],
  ])('the history agrees with the money where the chart %s', async (_, change, lines) => {
    const { say, now, table, history } = await rolling(change, 6)
    say('dice.roll', 'game.new')
    const { money, stake } = now().context
    expect([history(), table.ledger.value.totals.net]).toEqual([lines, money + stake - 500_00])
  })
})

describe('at cards', () => {
  const dealt = (change) => open(cardEditing, change, { stacks: [cards('KS QS JS 2H 3H 4H')] })
  const noResult = (states) => delete states['in-round'].on

  test('where a timer settles the round, nothing says to press Result', async () => {
    const { say, help, coach } = await dealt(
      (states) => (noResult(states), (states['in-round'].after = { 5000: [SETTLE] })),
    )
    expect(say(bet('10'), 'round.start')).toBe(
      'Start: The cards are dealt for $10. You can press Replace Card. A timer of 5 s is running.',
    )
    expect([coach(), help]).toEqual([
      expect.stringContaining('Stand means: Wait 5 s.'),
      expect.not.stringContaining('Result'),
    ])
    expect(say('xstate.after.5000.cards.in-round')).toMatch(/^After 5 s: You win \$10 by rule 1/)
  })

  test('a round of none or two replacements cannot be stood on after one', async () => {
    const { say, coach } = await dealt(
      (states) => (states['replaced-once'].on['round.result'] = [{ actions: [] }]),
    )
    expect(say(bet('10'), 'round.start')).not.toContain('up to two')
    expect(say({ type: 'card.replace', position: 1 })).toMatch(/You can press Replace Card\.$/)
    expect(coach()).toContain('You cannot stand yet.')
  })

  test('the coach says how a third card comes to be replaced', async () => {
    const { say, coach } = await open(cardEditing, EDITS.dealtAgain, {
      stacks: [cards('2S 3S 4S KH QH JH 5C')],
    })
    say(bet('10'), 'round.start', { type: 'card.replace', position: 1 })
    expect(coach()).toContain('Replace 2 means: Replace Card 1, then Replace Card 2.')
  })
})

test('at the casino, a seven-out of 7 or 11 is in the rules, and no price is called true', async () => {
  const { help, view } = await open(casino, (states) =>
    states['point-roll'].always[1].guard.params.totals.push(11),
  )
  expect(help).toContain('Total: 7 or 11 Money afterwards: $1 or more The shooter is out')
  expect(help + view()).not.toMatch(/true (price|odds)|real odds/)
})
